/* Finds the fewest clues that are enough to settle some cell, or to contradict each other. */
#pragma once

#include "kinds/mines/logic/layouts.h"

typedef enum {
  PG_CLUES_SETTLE_A_CELL,
  PG_CLUES_CONFLICT,
} PgCluesGoal;

typedef struct {
  const PgClues *clues; /* Their total takes part, if they have one. */
  const PgCellClues *index;
  PgCluesGoal goal;
  /* Without a total, the clues that are joined to this one reach the goal. With a total, all the
   * clues together do, and this is not used. */
  guint seed;
  const PgDeadline *deadline;
  /* The work that may still go into proving that no fewer clues would do. The search lowers it. */
  gint64 *work_left;
} PgCluesQuery;

/* Returns the indexes of the clues, as guint32. They are the fewest among the 64 nearest to the
 * seed, unless the work runs out or the deadline passes; they always reach the goal. */
GArray *pg_fewest_clues(const PgCluesQuery *query);
