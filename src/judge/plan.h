/* The inputs of a check, in the order of testing. */
#pragma once

#include "judge/problem.h"

typedef struct {
  const PgProblem *problem;
  GPtrArray *inputs;
  /* Where the random inputs start, then the tiny boards, then more random inputs. Only a quick
   * program gets to the last two. */
  guint first_dense, first_small, first_extra;
} PgPlan;

/* Of the user's `own` puzzles, which may be NULL, it takes the legal ones. */
void pg_plan_init(PgPlan *plan, const PgProblem *problem, const GPtrArray *own);
void pg_plan_clear(PgPlan *plan);
