/* Puyo fields that are built so that a mistake in one bound or direction changes the answer. These
 * functions add PgNamedInputs. */
#pragma once

#include "judge/problems/problem.h"

/* Fields of the judge's full height, in which the chain depends on each edge, on each corner, on
 * the longest fall and on the most groups at once; and fields in which nothing may pop. */
void pg_fields_add_edge_cases(const PgProblem *problem, GRand *random, GPtrArray *inputs);
/* Long chains of groups of four in Baekjoon's field. A missed or misplaced puyo ends such a chain
 * early, so each field tests a dozen shapes and falls. */
void pg_fields_add_chains(GPtrArray *inputs);
