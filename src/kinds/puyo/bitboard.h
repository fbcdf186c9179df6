/* The fast solver, for fields of up to 8 x 16 without walls. It works on all cells and all colours
 * at once and allocates nothing; a board is a small value that a search can copy. */
#pragma once

#include "kinds/puyo/plane.h"
#include "kinds/puyo/score.h"

enum {
  PG_PUYO_N_PLANES = 4
};

/* Plane i holds the cells whose value has bit i set. */
typedef struct {
  PgPlane planes[PG_PUYO_N_PLANES];
} PgPuyoBitboard;

/* Returns FALSE when the field does not fit. */
gboolean pg_puyo_bitboard_load(PgPuyoBitboard *board, const PgGrid *grid);
PgGrid *pg_puyo_bitboard_to_grid(const PgPuyoBitboard *board, int width, int height);

/* Plays the whole chain on a field of `height` rows, and leaves what remains in `board`. */
PgPuyoOutcome pg_puyo_bitboard_run(PgPuyoBitboard *board, int height, PgPuyoRules rules);
/* Returns only the length of the chain, which is quicker. */
guint pg_puyo_bitboard_count_chains(const PgPuyoBitboard *board, int height, PgPuyoRules rules);
