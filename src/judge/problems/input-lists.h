/* The inputs of a check. */
#pragma once

#include "judge/problems/problem.h"

/* Returns distinct inputs in the order of testing, which is the same for every program and
 * computer. `own` has the user's puzzles, of which the legal ones are included, and may be NULL. */
GPtrArray *pg_problem_list_inputs(const PgProblem *problem, const GPtrArray *own);
/* Tiny boards in order of size, among which shrinking looks for a smaller failure. */
GPtrArray *pg_problem_list_small_inputs(const PgProblem *problem);
