/* Where the inputs of a problem come from. */
#pragma once

#include "judge/problems/inputs.h"

enum {
  PG_MAX_STORED_CASES = 6
};

typedef struct {
  const char *name;
  const char *cases[PG_MAX_STORED_CASES]; /* Rows joined by "/". */
  int pop;                                /* Where the input names it. */
} PgStoredInput;

struct PgInputSource {
  PgStoredInput sample;
  /* The first is the smallest legal input. Ends with one that has no name. */
  const PgStoredInput *traps;
  /* These two add PgNamedInputs, and always get the same random numbers. */
  void (*add_constructed)(const PgProblem *problem, GRand *random, GPtrArray *inputs);
  void (*add_largest)(const PgJudge *judge, GRand *random, GPtrArray *inputs);
  GPtrArray *(*generate)(const PgJudge *judge, GRand *random);
  int random_inputs; /* How many of those the list has. */
};

extern const PgInputSource pg_mines_inputs, pg_boj_inputs, pg_mooyo_inputs;

/* An input of one case. Takes over `puzzle`. */
GPtrArray *pg_input_take(PgPuzzle *puzzle);
/* Both ends count. */
int pg_inputs_pick(GRand *random, int least, int most);
