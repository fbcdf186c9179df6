/* The catalogue of known mistakes: each is a plain solver with one thing changed. */
#pragma once

#include "judge/problems/problem.h"

typedef struct {
  const char *id;   /* "P1" */
  const char *name; /* "count-groups" */
  const PgKind *kind;
  /* Translate these with _(). */
  const char *title;
  const char *advice; /* What to look for in the program. */
  int variation;      /* For the kind's solver in mistakes-solvers.h. */
} PgMistake;

/* These end with NULL. The second is empty for a problem that has no catalogue. */
const PgMistake *const *pg_mistakes_of_kind(const PgKind *kind);
const PgMistake *const *pg_mistakes_of_problem(const PgProblem *problem);
/* By id or by name; NULL if there is none. */
const PgMistake *pg_mistake_find(const char *name);

/* What a program with this mistake answers. The puzzle is of the mistake's kind. */
gint64 pg_mistake_solve(const PgMistake *mistake, const PgPuzzle *puzzle);
/* Whether that answer is wrong. */
gboolean pg_mistake_shows(const PgMistake *mistake, const PgPuzzle *puzzle);
