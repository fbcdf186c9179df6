/* The orders in which a collection can be shown: sorted, or as groups of duplicates. Making one is
 * too slow for the main loop in a large collection. */
#pragma once

#include "base/progress.h"
#include "model/puzzle.h"

#include <gio/gio.h>

typedef enum {
  PG_SORT_DOCUMENT,
  PG_SORT_TITLE,
  PG_SORT_AUTHOR,
  PG_SORT_TAGS,
  PG_SORT_FIGURE,
  PG_SORT_SIZE,
} PgSortKey;

#define PG_TYPE_SORT_KEY (pg_sort_key_get_type())
GType pg_sort_key_get_type(void);

/* What a puzzle is in its group of duplicates. */
typedef enum {
  PG_DUPLICATE_NONE,
  PG_DUPLICATE_FIRST,
  PG_DUPLICATE_COPY,    /* It is the same problem as the first. */
  PG_DUPLICATE_VARIANT, /* It has only the canonical form of the first. */
} PgDuplicate;

typedef struct {
  guint index;
  PgDuplicate duplicate;
} PgPlace;

/* Returns whether an edit leaves a puzzle where `key` sorts it. */
gboolean pg_edit_keeps_place(PgSortKey key, const PgPuzzle *before, const PgPuzzle *after);

/* The next two functions return an array of PgPlace, or NULL when cancelled. */

/* Sorts texts as the locale does, with "Week 2" before "Week 10". Puzzles that lack the text come
 * last, and equals keep their order, `reversed` or not. PG_SORT_FIGURE needs a number in `ranks`
 * for each puzzle. */
GArray *pg_sort_puzzles(const GPtrArray *puzzles, const guint64 *ranks, PgSortKey key,
                        gboolean reversed, GCancellable *cancellable, PgProgress *progress);

/* Lists the puzzles that share their canonical form with another, a group at a time. The groups,
 * and the puzzles in each, are in the order of `puzzles`. */
GArray *pg_find_duplicates(const GPtrArray *puzzles, GCancellable *cancellable,
                           PgProgress *progress);
