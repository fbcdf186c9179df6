/* Judging what a program printed. */
#pragma once

#include "judge/problems/problem.h"
#include "judge/verdict.h"

/* Returns accepted, wrong answer or wrong format. `output` may hold any bytes. `hint`, if given,
 * gets a translated sentence on the format, or NULL. */
PgVerdict pg_output_judge(const PgProblem *problem, const GPtrArray *input, GBytes *output,
                          char **hint);
/* The number given for each case, as gint64s; NULL if the output does not have one for each. */
GArray *pg_output_read_answers(const PgProblem *problem, const GPtrArray *input, GBytes *output);
