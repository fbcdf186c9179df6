/* The parts of a frontier share no clue, but they do share the total of mines: the more one part
 * holds, the fewer are left for the others and for the interior. */
#pragma once

#include "kinds/mines/logic/layouts.h"

#include <float.h>

/* `values[i]` is how many layouts of one part have `fewest` + i mines. */
typedef struct {
  int fewest, length;
  double *values;
} PgMineCounts;

/* Replaces each count with its weight: the chance of any one of those layouts, given that the parts
 * and `n_interior` further cells hold `mines` in all. A weight is 0 only if it is impossible.
 * `interior_chance` stays as it is if there is no interior. */
PgLayoutsVerdict pg_mine_counts_weigh(PgMineCounts *parts, guint n_parts, int n_interior, int mines,
                                      const PgDeadline *deadline, double *interior_chance);

/* Returns the chance of a mine, which rounding never turns into a certainty. */
static inline double
pg_chance_from_weights(double safe, double mine)
{
  if (safe == 0 || mine == 0)
    return mine > 0;
  return CLAMP(mine / (safe + mine), DBL_MIN, 1 - DBL_EPSILON);
}
