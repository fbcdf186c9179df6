/* Fields and checks that the Puyo tests share. */
#pragma once

#include "kinds/puyo/solver.h"
#include "support/support.h"

/* Red, then yellow, then green pop, for 1,000 points. */
#define THREE_CHAIN ".Y..../.YG.../RRYG../RRYGG."

/* From rows joined by "/". */
PgPuzzle *field_new(const char *rows, PgPuyoRules rules);

/* Each cell is one of the symbols of `palette`, which may repeat them to weigh them. */
PgGrid *field_random_grid(GRand *rand, int width, int height, const char *palette);

/* A field of the largest size whose chain has `*n_links` links of one group each. */
PgPuzzle *field_long_chain(int pop, guint *n_links);

/* Runs both solvers and asserts that they agree. `final` may be NULL. */
PgPuyoOutcome field_solve(const PgPuzzle *puzzle, PgGrid **final);

#define assert_grid(grid, expected)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *grid_rows = test_rows(&pg_puyo_kind, grid);                                   \
    g_assert_cmpstr(grid_rows, ==, expected);                                                      \
  }                                                                                                \
  G_STMT_END
