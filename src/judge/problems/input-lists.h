/* The inputs of a check. */
#pragma once

#include "judge/problems/problem.h"

/* In the order of testing, and each once. They are the same for every program and computer. Of the
 * user's `own` puzzles, which may be NULL, it takes the legal ones. */
GPtrArray *pg_problem_list_inputs(const PgProblem *problem, const GPtrArray *own);
/* Tiny boards in order of size, among which shrinking looks for a smaller failure. */
GPtrArray *pg_problem_list_small_inputs(const PgProblem *problem);
