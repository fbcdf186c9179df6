/* The selected puzzles of a PgPuzzleList, and the edits that act on them.
 *
 * Selecting a single puzzle shows it, and showing a puzzle selects it alone. The selection belongs
 * to the puzzles and not to their positions, so it outlasts sorting, and a search that lists
 * several of them. Only listed puzzles count, and if only one does, it is the puzzle in view. */
#pragma once

#include "studio/collection/list.h"

#include <gtk/gtk.h>

/* PgPuzzleSelection implements GtkSelectionModel. Its items are the PgListPlaces of the list.
 * Properties: "list", "n-selected". */
#define PG_TYPE_PUZZLE_SELECTION (pg_puzzle_selection_get_type())
G_DECLARE_FINAL_TYPE(PgPuzzleSelection, pg_puzzle_selection, PG, PUZZLE_SELECTION, GObject)

PgPuzzleSelection *pg_puzzle_selection_new(PgPuzzleList *list);
PgPuzzleList *pg_puzzle_selection_get_list(PgPuzzleSelection *self);

guint pg_puzzle_selection_count(PgPuzzleSelection *self);
/* Returns the document indexes of the selected puzzles as guints, in the order of the list. */
GArray *pg_puzzle_selection_dup_indexes(PgPuzzleSelection *self);

/* Selects the puzzle in view alone. */
void pg_puzzle_selection_reset(PgPuzzleSelection *self);
/* Selects all but the first puzzle of each group of duplicates. */
void pg_puzzle_selection_select_extras(PgPuzzleSelection *self);

/* The list must not be sorted for these two. */
/* Gathers the puzzles in the gap that has `gap` puzzles of the document before it. */
void pg_puzzle_selection_move_to(PgPuzzleSelection *self, guint gap);
/* Moves each puzzle past its neighbour, unless it is held up at the end. `step` is 1 or -1. */
void pg_puzzle_selection_move_by(PgPuzzleSelection *self, int step);
