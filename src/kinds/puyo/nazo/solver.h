/* Finds every solution of a Nazo puzzle. Each puzzle must pass pg_nazo_check_puzzle(). */
#pragma once

#include "base/search-limits.h"
#include "kinds/puyo/puyo.h"

enum {
  PG_NAZO_MAX_KEPT = 100000
};

/* Any thread may read the solutions while the solver adds to them. */
typedef struct PgNazoSolutions PgNazoSolutions;

PgNazoSolutions *pg_nazo_solutions_new(void);
void pg_nazo_solutions_free(PgNazoSolutions *solutions);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgNazoSolutions, pg_nazo_solutions_free)

/* Counts all solutions found, kept or not. A search ends incomplete if it reaches G_MAXINT64. */
guint64 pg_nazo_solutions_get_count(PgNazoSolutions *solutions);
guint pg_nazo_solutions_get_n_kept(PgNazoSolutions *solutions);
/* Whether the search has ended, and left nothing untried. */
gboolean pg_nazo_solutions_are_complete(PgNazoSolutions *solutions);
/* A new array with a PgPuyoMove for each turn, up to the one that meets the goal. Solutions stand
 * in the order found until the search ends. A complete search leaves the same ones in the same
 * order on any number of threads. */
GArray *pg_nazo_solutions_dup_moves(PgNazoSolutions *solutions, guint index);
/* Returns whether a solution with these PgPuyoMoves is kept, and if so sets `index`. */
gboolean pg_nazo_solutions_find(PgNazoSolutions *solutions, const GArray *moves, guint *index);

/* Fills `solutions`, which must be new. The moves that the puzzle's pairs carry are ignored. */
void pg_nazo_solve(const PgPuzzle *puzzle, const PgSearchLimits *limits,
                   PgNazoSolutions *solutions);
/* As pg_nazo_solve(), but stops once it has the solution that a complete search puts first. */
void pg_nazo_solve_first(const PgPuzzle *puzzle, const PgSearchLimits *limits,
                         PgNazoSolutions *solutions);

typedef enum {
  PG_NAZO_NONE,
  PG_NAZO_ONE,
  PG_NAZO_SEVERAL,
  PG_NAZO_UNKNOWN, /* The deadline passed. */
} PgNazoCount;

/* Searches on the calling thread, and stops at the second solution. */
PgNazoCount pg_nazo_count(const PgPuzzle *puzzle, const PgDeadline *deadline);

/* The puzzles with exactly one solution that come of dealing the same puyos into pairs in another
 * order. Drops stay where they are, and each pair carries its move of the solution. `complete` says
 * whether every order was tried. A pair and its reverse count as the same, so the puzzle's own
 * order is not among them either way round. */
GPtrArray *pg_nazo_reorder(const PgPuzzle *puzzle, const PgSearchLimits *limits,
                           gboolean *complete);
