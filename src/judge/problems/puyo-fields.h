/* Puyo fields that are built so that a slip in one bound or direction changes the answer. These add
 * PgNamedInputs. */
#pragma once

#include "judge/problems/problem.h"

/* Fields of the judge's full height, in which the chain depends on each edge, on each corner, on
 * the longest fall and on the most groups at once; and fields in which nothing may pop. */
void pg_fields_add_edge_cases(const PgProblem *problem, GRand *random, GPtrArray *inputs);
/* Long chains of groups of four in Baekjoon's field. A puyo that is missed or misplaced ends one
 * early, so each tries a dozen shapes and falls. */
void pg_fields_add_chains(GPtrArray *inputs);
