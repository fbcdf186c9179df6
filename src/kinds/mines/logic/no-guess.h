/* Whether a board can be cleared without guessing. The player is a perfect logician: a cell may be
 * opened when it is safe in every layout that fits the numbers on show and the mine total. */
#pragma once

#include "base/search-limits.h"
#include "kinds/mines/logic/proof.h"

typedef struct {
  PgLogicVerdict verdict;
  gboolean has_start; /* FALSE only where every cell is a mine, or time ran out at once. */
  PgPoint start;
} PgNoGuess;

/* `start` is a safe cell. With NULL, looks for a start that works; if none does, names the one from
 * which logic gets furthest. When cancelled, the verdict is PG_LOGIC_UNKNOWN. */
PgNoGuess pg_mines_check_no_guess(const PgGrid *grid, const PgPoint *start,
                                  const PgSearchLimits *limits);

/* The deductions from the safe cell `start`, as far as they go. NULL only when cancelled. */
PgProof *pg_mines_prove(const PgGrid *grid, PgPoint start, const PgSearchLimits *limits);
