/* An edit of a document, as a value: some puzzles give way to others, and perhaps so does the
 * title. */
#pragma once

#include "formats/file-usage.h"

typedef struct {
  GPtrArray *puzzles; /* Those from the splice's position on. */
  guint shown;        /* The index in the document of the puzzle in view. */
  char *title;        /* The document's, as a GRefString; NULL if the edit leaves it alone. */
} PgSpliceSide;

typedef struct {
  guint position;
  PgSpliceSide before, after;
  int shift; /* How far from `position` the new puzzles go in. It makes a splice a move. */
} PgSplice;

/* What a collection that uses `usage` would use after the splice. */
PgFileUsage pg_splice_usage_after(const PgSplice *splice, PgFileUsage usage);

void pg_splice_apply(const PgSplice *splice, PgCollection *collection);

/* Whether the puzzle at `shown` stays in view and where it is, either edited or left alone. */
gboolean pg_splice_keeps_view(const PgSplice *splice, guint shown);
