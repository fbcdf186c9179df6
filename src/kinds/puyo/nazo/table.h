/* Remembers how many solutions follow from a position, so that it is searched once however it is
 * reached. Threads share it. It may forget, but it compares whole positions and so never errs. */
#pragma once

#include "kinds/puyo/nazo/position.h"

/* The most entries, as a power of two. Each takes 64 bytes. */
typedef enum {
  PG_NAZO_TABLE_SMALL = 15,
  PG_NAZO_TABLE_LARGE = 20,
} PgNazoTableSize;

typedef struct {
  guint16 columns[PG_PUYO_N_PLANES][PG_PUYO_WIDTH];
  guint32 total;
  guint32 ending; /* Stands for the turns that are left, and is not 0. */
} PgNazoKey;

typedef struct PgNazoEntry PgNazoEntry;

/* NULL for a puzzle too short to gain by one. */
PgNazoTable *pg_nazo_table_new(const PgPuzzle *puzzle, PgNazoTableSize most);
void pg_nazo_table_free(PgNazoTable *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgNazoTable, pg_nazo_table_free)

/* Fills `key`, and returns the one entry that can hold it. At least two turns are left. */
PgNazoEntry *pg_nazo_table_locate(PgNazoTable *table, const PgNazoPosition *position,
                                  guint turns_left, guint32 ending, PgNazoKey *key);
gboolean pg_nazo_entry_read(PgNazoEntry *entry, const PgNazoKey *key, guint64 *count);
void pg_nazo_entry_write(PgNazoEntry *entry, const PgNazoKey *key, guint64 count);
