/* Judging what a program printed. */
#pragma once

#include "judge/problems/problem.h"

typedef enum {
  PG_OUTPUT_RIGHT,
  PG_OUTPUT_WRONG_ANSWER,
  PG_OUTPUT_WRONG_FORMAT,
} PgOutputMatch;

/* `output` is any bytes. `hint`, if given, gets a translated sentence on the format, or NULL. */
PgOutputMatch pg_output_judge(const PgProblem *problem, const GPtrArray *input, GBytes *output,
                              char **hint);
/* The number given for each case, as gint64s; NULL if the output does not have one for each. */
GArray *pg_output_read_answers(const PgProblem *problem, const GPtrArray *input, GBytes *output);
