/* The Minesweeper problems, and the tables that they point to. */
#pragma once

#include "judge/problems/problem.h"

extern const PgProblem pg_problem_swea, pg_problem_kickstart;
extern const PgShrinkRules pg_mines_shrink_rules;
extern const PgMistakeCatalogue pg_mines_mistakes;
