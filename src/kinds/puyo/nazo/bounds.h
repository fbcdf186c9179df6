/* Reasons to give up on a position. Each is a count that no play can beat. */
#pragma once

#include "kinds/puyo/nazo/position.h"

/* The pieces that some turns bring. */
typedef struct {
  guint16 colors;                      /* A bit for each colour in the whole puzzle. */
  guint16 puyos[PG_PUYO_N_COLORS + 1]; /* By colour. */
  int garbage;
} PgNazoSupply;

/* FALSE only if the goal cannot be met, wherever the supply is put. */
gboolean pg_nazo_is_within_reach(const PgNazoPosition *position, const PgNazoSupply *supply,
                                 const PgPuyoGoal *goal);

/* Takes from `moves` those that leave the colours too far spread for the goal, wherever the `later`
 * supply is put. */
guint32 pg_nazo_keep_feasible_moves(const PgPuyoBitboard *board, const PgPuyoTurn *pair,
                                    const PgNazoSupply *later, const PgPuyoGoal *goal,
                                    guint32 moves);
