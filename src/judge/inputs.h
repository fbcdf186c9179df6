/* Legal inputs for a problem: see problem.h. */
#pragma once

#include "judge/problem.h"

typedef struct {
  char *name; /* Lower-case ASCII and hyphens, as in "all-mines". */
  GPtrArray *input;
} PgNamedInput;

/* An empty array that owns its PgNamedInputs. */
GPtrArray *pg_named_inputs_new(void);
/* Takes over `input`. */
void pg_named_inputs_add(GPtrArray *inputs, const char *name, GPtrArray *input);

GPtrArray *pg_inputs_sample(const PgProblem *problem);
/* These two return PgNamedInputs. The traps are small, and together catch every known mistake. */
GPtrArray *pg_inputs_traps(const PgProblem *problem);
GPtrArray *pg_inputs_largest(const PgProblem *problem, GRand *random);
/* Dense boards of small and middling size; several in one input, where the judge takes that. */
GPtrArray *pg_inputs_generate(const PgProblem *problem, GRand *random);
