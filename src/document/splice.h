/* A splice is an edit as a value: it replaces some puzzles, and perhaps the document's title. */
#pragma once

#include "formats/file-usage.h"

typedef struct {
  GPtrArray *puzzles; /* The puzzles that this side has at the splice's position. */
  guint shown;        /* The index in the document of the puzzle in view. */
  char *title;        /* The document's title, as a GRefString; NULL if the edit keeps it. */
} PgSpliceSide;

typedef struct {
  guint position;
  PgSpliceSide before, after;
  int shift; /* For a move, how far from `position` the new puzzles are inserted. */
} PgSplice;

/* Returns what a collection that now uses `usage` would use after the splice. */
PgFileUsage pg_splice_usage_after(const PgSplice *splice, PgFileUsage usage);

void pg_splice_apply(const PgSplice *splice, PgCollection *collection);

/* Returns whether the puzzle at `shown` stays in view at the same index, edited or not. */
gboolean pg_splice_keeps_view(const PgSplice *splice, guint shown);
