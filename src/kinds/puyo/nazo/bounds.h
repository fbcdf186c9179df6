/* Upper bounds that let the solver skip positions from which no play can meet the goal. */
#pragma once

#include "kinds/puyo/nazo/position.h"

/* A supply is the pieces that the remaining turns bring. */
typedef struct {
  guint16 colors;                      /* A bit for each colour in the whole puzzle. */
  guint16 puyos[PG_PUYO_N_COLORS + 1]; /* How many puyos of each colour are to come. */
  int garbage;
} PgNazoSupply;

/* Returns FALSE only if there are too few puyos for the goal, wherever the supply is put. */
gboolean pg_nazo_is_within_reach(const PgNazoPosition *position, const PgNazoSupply *supply,
                                 const PgPuyoGoal *goal);

/* Returns `moves` without those that leave a colour spread over too many columns for the goal,
 * wherever the `later` supply is put. */
guint32 pg_nazo_keep_feasible_moves(const PgPuyoBitboard *board, const PgPuyoTurn *pair,
                                    const PgNazoSupply *later, const PgPuyoGoal *goal,
                                    guint32 moves);
