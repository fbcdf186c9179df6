/* One puzzle of a PgPuzzleList, in the words that its row shows. The list keeps it up to date, and
 * it stays the same object while its puzzle is edited or moved. */
#pragma once

#include "model/puzzle.h"

#include <glib-object.h>

/* Properties: each field of PgPuzzleItemState, with a hyphen for an underscore; and
 * "spoken-figure", which a screen reader says in place of "figure". */
#define PG_TYPE_PUZZLE_ITEM (pg_puzzle_item_get_type())
G_DECLARE_FINAL_TYPE(PgPuzzleItem, pg_puzzle_item, PG, PUZZLE_ITEM, GObject)

/* No string is NULL. */
typedef struct {
  guint index; /* In the document. */
  const PgPuzzle *puzzle;
  const char *name;
  const char *figure; /* "5 chains"; "…" until it is known, and "" while it is hidden. */
  gboolean figure_is_answer;
  const char *detail;  /* The tags, or whatever explains the puzzle's place in the list. */
  gboolean is_extra;   /* The puzzle is a duplicate of one before it. */
  gboolean is_covered; /* A picture of the puzzle would give it away. */
} PgPuzzleItemState;

/* Copies `state`, and notifies what has changed. Only the list calls this. */
void pg_puzzle_item_set_state(PgPuzzleItem *self, const PgPuzzleItemState *state);
guint pg_puzzle_item_get_index(PgPuzzleItem *self);
const char *pg_puzzle_item_get_name(PgPuzzleItem *self);
