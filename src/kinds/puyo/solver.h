/* The chain that a field sets off. */
#pragma once

#include "kinds/puyo/puyo.h"

typedef struct {
  guint chains;
  gint64 score;
  gint64 garbage;     /* The garbage that is sent to the opponent. */
  gboolean all_clear; /* Something popped and nothing is left. */
} PgPuyoOutcome;

/* Uses bitboards where the field fits them. `final` may be NULL; otherwise it receives the field
 * that is left. Returns FALSE only when cancelled. */
gboolean pg_puyo_solve(const PgPuzzle *puzzle, PgPuyoOutcome *outcome, PgGrid **final,
                       GCancellable *cancellable);
/* Finds only the length of the chain, which is quicker. */
gboolean pg_puyo_count_chains(const PgPuzzle *puzzle, guint *chains, GCancellable *cancellable);
