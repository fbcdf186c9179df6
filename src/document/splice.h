/* A splice is an edit as a value: it takes some puzzles out of a collection, puts some in, and
 * perhaps changes the title. The other puzzles keep their order. */
#pragma once

#include "formats/file-usage.h"

#define PG_NO_INDEX G_MAXUINT

typedef struct {
  GArray *indexes;    /* Where this side's puzzles are in the document, as guints in any order. */
  GPtrArray *puzzles; /* The puzzle at each of `indexes`. A move leaves it empty on both sides. */
  guint shown;        /* The index in the document of the puzzle in view. */
  char *title;        /* The document's title, as a GRefString; NULL if the edit keeps it. */
} PgSpliceSide;

/* When the sides have equally many indexes, each puzzle of `before` becomes the one at the same
 * place in `after`: it is edited or moved. */
typedef struct {
  PgSpliceSide before, after;
} PgSplice;

/* Returns an array of the `count` guints from `first` on. */
GArray *pg_indexes_new(guint first, guint count);

/* Returns what a collection that now uses `usage` would use after the splice. */
PgFileUsage pg_splice_usage_after(const PgSplice *splice, PgFileUsage usage);

void pg_splice_apply(const PgSplice *splice, PgCollection *collection);

/* Returns whether every puzzle stays at its index, edited or not. */
gboolean pg_splice_is_in_place(const PgSplice *splice);
/* Returns the new index of each of the `length` puzzles that there were before the splice, or
 * PG_NO_INDEX for one that it deletes. */
guint *pg_splice_map_indexes(const PgSplice *splice, guint length);

/* Returns whether the puzzle at `shown` stays in view at the same index, edited or not. */
gboolean pg_splice_keeps_view(const PgSplice *splice, guint shown);
