/* A bound by columns. A puyo never leaves its column, and a group covers neighbouring columns, so
 * puyos with a column between them that lacks their colour can never pop together. */
#pragma once

#include "kinds/puyo/nazo/bounds.h"

/* Takes from `moves` those that leave the colours too far spread for the goal, wherever the `later`
 * supply is put. */
guint32 pg_nazo_keep_hopeful_moves(const PgPuyoBitboard *board, const PgPuyoTurn *pair,
                                   const PgNazoSupply *later, const PgPuyoGoal *goal,
                                   guint32 moves);
