/* What the numbers on show say about the unknown cells, without the geometry of a board. Positions
 * and the no-guess check both put their questions in this form. */
#pragma once

#include <glib.h>

/* A clue is one open number: exactly `mines` of its unknown neighbours are mines. In an impossible
 * position, `mines` may be negative or more than `n_cells`. */
typedef struct {
  guint32 cells[8];
  int n_cells, mines;
} PgClue;

/* The unknown cells that are in no clue make up the *interior*, and need no index. */
typedef struct {
  PgClue *clues;
  guint n_clues;
  guint n_cells;   /* The indexes of cells are below this. */
  guint n_unknown; /* All the unknown cells, with the interior. */
  gboolean has_total;
  int mines; /* With a total, how many of the unknown cells are mines. */
} PgClues;

/* The clues that one cell is in. */
typedef struct {
  guint32 clues[8];
  int n_clues;
} PgCellClues;

/* Returns a new array with an entry for each cell. */
PgCellClues *pg_clues_index_by_cell(const PgClues *clues);

/* Takes `cell`, which must be in `clue`, out of it, now that it is known to be a mine or safe. */
static inline void
pg_clue_remove_cell(PgClue *clue, guint32 cell, gboolean is_mine)
{
  int i = 0;

  while (clue->cells[i] != cell)
    i++;
  clue->cells[i] = clue->cells[--clue->n_cells];
  clue->mines -= is_mine;
}

/* Numbers the cells of `clues` from 0 in the order in which they occur, and sets `n_cells`. Returns
 * what each cell was called before, as a guint32. */
GArray *pg_clues_renumber(PgClues *clues);
