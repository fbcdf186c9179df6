/* The PgSearches that set a Nazo puzzle's solutions beside its author's, which is the one that its
 * pairs carry. */
#pragma once

#include "model/search.h"

typedef enum {
  PG_LIKENESS_MINE,
  PG_LIKENESS_SHAPE, /* Other moves build the same field, with the same chain. */
  PG_LIKENESS_CHAIN, /* Another field pops the same colours and sizes in each round. */
  PG_LIKENESS_NONE,
  PG_N_LIKENESSES,
} PgLikeness;

/* For each likeness, the indices of the kept solutions that have it, as guints in rising order. */
typedef struct {
  GArray *indices[PG_N_LIKENESSES];
} PgSolutionGroups;

/* Its findings are a PgNazoSolutions. Its result is their PgSolutionGroups, or NULL if the search
 * is incomplete or the pairs carry no solution. */
extern const PgSearch pg_grouped_solutions_search;
/* Its argument is a PgRefineOptions, and its result a PgRefinement. */
extern const PgSearch pg_refine_search;

/* Whether `puzzle`, which may be NULL or of any kind, passes pg_refine_check(). */
gboolean pg_refine_suits(const PgPuzzle *puzzle);
