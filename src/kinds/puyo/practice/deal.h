/* Endless pairs from a seed. As in Tsu, they come in shuffled bags with 64 puyos of each colour,
 * and the first two pairs have at most three colours. */
#pragma once

#include "kinds/puyo/puyo.h"

typedef struct {
  guint32 seed;
  guint n_colors;
  PgCell colors[PG_PUYO_N_COLORS];
} PgDeal;

/* The colours are red, green, blue and yellow. Any other colour of `field` takes the place of one
 * that `field` lacks, or else is added. */
PgDeal pg_deal_for_field(const PgGrid *field, guint32 seed);
/* Pairs count from 0. Any pair takes the same time to find. */
PgPuyoTurn pg_deal_get_pair(const PgDeal *deal, guint index);
