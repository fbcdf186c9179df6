/* Pairs and drops on a bitboard at rest. A set of moves has the bit of each move's number. */
#pragma once

#include "kinds/puyo/kernel.h"
#include "kinds/puyo/nazo/search.h"

enum {
  PG_NAZO_POP = 4,
  PG_NAZO_VISIBLE_ROWS = PG_PUYO_TSU_HEIGHT - 1,
};

/* The lowest empty cell of each column: in a full one, that is row 14. */
static inline PgPlane
pg_nazo_find_tops(const PgPuyoBitboard *board)
{
  return pg_find_occupied(board) + 1;
}

static inline gboolean
pg_nazo_is_dead(const PgPuyoBitboard *board)
{
  return pg_nazo_find_tops(board)[PG_NAZO_ENTRY_COLUMN] >= 1U << PG_NAZO_VISIBLE_ROWS;
}

/* A piece, ready to be painted on cells. */
static inline PgPuyoBitboard
pg_nazo_fill(PgCell piece)
{
  PgPuyoBitboard full;

  for (int i = 0; i < PG_PUYO_N_PLANES; i++)
    full.planes[i] = (piece >> i) & 1 ? pg_plane_rows(PG_PUYO_TSU_HEIGHT) : (PgPlane){0};
  return full;
}

/* `cells` are empty. Those above row 13 stay so, which throws their puyos away. */
static inline void
pg_nazo_paint(PgPuyoBitboard *board, const PgPuyoBitboard *fill, PgPlane cells)
{
  PG_UNROLLED
  for (int i = 0; i < PG_PUYO_N_PLANES; i++)
    board->planes[i] |= fill->planes[i] & cells;
}

/* Multiplies the tops to give the cell where a puyo lands: by 1 in its column, by 2 if it lands on
 * its partner, and by 0 elsewhere. */
typedef union {
  guint16 factors[PG_PLANE_WIDTH];
  PgPlane plane;
} PgNazoLanding;

/* For each move, the pivot's and the second puyo's. */
extern const PgNazoLanding pg_nazo_landings[PG_NAZO_MAX_MOVES][2];

/* Where a pair of two colours can be steered. */
guint32 pg_nazo_find_legal_moves(PgPlane tops);
/* Every move that pops something, in a field with no group of four. For a pair of one colour it may
 * include a few that do not. */
guint32 pg_nazo_find_popping_moves(const PgPuyoBitboard *board, const PgPuyoBitboard *pivot,
                                   const PgPuyoBitboard *second, gboolean one_color);
/* The cells that a drop fills. */
PgPlane pg_nazo_find_drop(PgPlane tops, const PgPuyoTurn *turn);
