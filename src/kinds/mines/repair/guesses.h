/* Measures how far a board is from needing no guess, by playing it with lucky guesses wherever
 * logic is stuck. */
#pragma once

#include "kinds/mines/logic/knowledge.h"

typedef struct {
  guint guesses; /* Each stands for a mine that would have to be added or removed. */
  guint covered; /* The safe cells that are left at the first guess. */
  guint work;    /* The effort of the game, in units of one cell played without a guess. */
} PgGuessCount;

/* The count ends at `most` guesses, and means nothing once `deadline` has passed. Unless `trouble`
 * is NULL, it has a byte for each cell, which is set where logic stood before a guess. */
PgGuessCount pg_count_guesses(const PgGrid *grid, PgPoint start, guint most, guint8 *trouble,
                              const PgDeadline *deadline);

/* Whether the cell is unknown and beside a known one, or flagged and beside an unknown one. Adding
 * or removing the mine of such a cell may let stuck logic go on. */
gboolean pg_knowledge_is_at_edge(const PgKnowledge *knowledge, PgPoint cell);

/* Whether the cell is safe and still unknown. */
static inline gboolean
pg_knowledge_is_covered(const PgKnowledge *knowledge, PgPlace place)
{
  return (knowledge->squares[place].flags & (PG_SQUARE_KNOWN | PG_SQUARE_MINE)) == 0;
}
