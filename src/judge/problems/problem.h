/* The judge problems that a program can be checked against, as a constant table. An input is a
 * GPtrArray that owns its PgPuzzles, one for each case. Everything here may run on any thread. */
#pragma once

#include "formats/judges.h"
#include "formats/text/write.h"

typedef struct PgInputSource PgInputSource;

typedef struct {
  const char *id;   /* As in `--problem`. */
  const char *name; /* Not translated. */
  const PgJudge *judge;
  PgWriter *write; /* Of its input. */
  const PgInputSource *inputs;
  double seconds; /* The judge's limits for a compiled program. */
  guint megabytes;
  const char *macro; /* What its judge defines beside ONLINE_JUDGE. May be NULL. */
  /* Its judge gives the input in STEM.in, and takes the output from STEM.out. May be NULL. */
  const char *file_stem;
} PgProblem;

/* Ends with NULL. */
const PgProblem *const *pg_problems_list(void);
/* NULL for an unknown id. */
const PgProblem *pg_problem_find(const char *id);
/* The problem that `puzzle` is most likely meant for. `favourite` wins a tie. Both may be NULL. */
const PgProblem *pg_problem_suggest(const PgPuzzle *puzzle, const PgProblem *favourite);
/* Its place in the list. */
guint pg_problem_get_index(const PgProblem *problem);

/* An input of one case. */
GPtrArray *pg_input_of(const PgPuzzle *board);

/* What a program reads, and what it should print. The input must be legal. */
char *pg_problem_write_input(const PgProblem *problem, const GPtrArray *input);
char *pg_problem_write_answer(const PgProblem *problem, const GPtrArray *input);
/* The puzzle under the judge's rules, padded to the judge's field; NULL if it cannot be a case. */
PgPuzzle *pg_problem_adopt(const PgProblem *problem, const PgPuzzle *puzzle);
/* Why a puzzle cannot be a case, in a translated sentence; NULL if it can. */
char *pg_problem_explain_refusal(const PgProblem *problem, const PgPuzzle *puzzle);
