/* The Puyo problems, and the tables that they point to. */
#pragma once

#include "judge/problems/problem.h"

extern const PgProblem pg_problem_boj, pg_problem_mooyo;
extern const PgShrinkRules pg_puyo_shrink_rules;
extern const PgMistakeCatalogue pg_puyo_mistakes;
