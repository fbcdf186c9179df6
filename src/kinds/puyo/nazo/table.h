/* A transposition table, which remembers how many solutions follow from a position, so that each
 * position is searched once. Threads share the table. It may forget, but it compares whole
 * positions and so is never wrong. */
#pragma once

#include "kinds/puyo/nazo/position.h"

/* The most entries that a table has, as a power of two. An entry takes 64 bytes. */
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

/* Returns NULL for a puzzle that is too short to gain from a table. */
PgNazoTable *pg_nazo_table_new(const PgPuzzle *puzzle, PgNazoTableSize most);
void pg_nazo_table_free(PgNazoTable *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgNazoTable, pg_nazo_table_free)

/* Fills `key`, and returns the one entry that can hold it. `turns_left` must be at least 2. */
PgNazoEntry *pg_nazo_table_locate(PgNazoTable *table, const PgNazoPosition *position,
                                  guint turns_left, guint32 ending, PgNazoKey *key);
gboolean pg_nazo_entry_read(PgNazoEntry *entry, const PgNazoKey *key, guint64 *count);
void pg_nazo_entry_write(PgNazoEntry *entry, const PgNazoKey *key, guint64 count);
