/* The steps of a chain on a bitboard. They are inline so that each caller's loop keeps the board in
 * registers and pays only for what it measures. */
#pragma once

#include "kinds/puyo/bitboard.h"

/* The functions that tell pieces apart rely on these bit patterns. */
G_STATIC_ASSERT(PG_PUYO_N_COLORS == 0x9 && PG_PUYO_GARBAGE == 0xa && PG_PUYO_HARD == 0xb &&
                PG_PUYO_IRON == 0xc && PG_PUYO_WALL == 0xd && PG_PUYO_POINT == 0xe &&
                PG_PUYO_SUN == 0xf);

/* Unrolled, a loop over the planes keeps the board in registers. */
#define PG_UNROLLED _Pragma("GCC unroll 4")

static inline PgPlane
pg_find_occupied(const PgPuyoBitboard *board)
{
  return board->planes[0] | board->planes[1] | board->planes[2] | board->planes[3];
}

static inline PgPlane
pg_find_colored(const PgPuyoBitboard *board)
{
  return pg_find_occupied(board) & ~(board->planes[3] & (board->planes[2] | board->planes[1]));
}

/* Finds the pieces that a pop beside them can clear: garbage, hard, point and sun puyos. */
static inline PgPlane
pg_find_clearable(const PgPuyoBitboard *board)
{
  return board->planes[3] & board->planes[1];
}

static inline PgPlane
pg_find_pieces(const PgPuyoBitboard *board, PgCell piece)
{
  PgPlane cells = ~(PgPlane){0};

  PG_UNROLLED
  for (int i = 0; i < PG_PUYO_N_PLANES; i++)
    cells &= (piece >> i) & 1 ? board->planes[i] : ~board->planes[i];
  return cells;
}

static inline PgCell
pg_color_of(const PgPuyoBitboard *board, PgPlane group)
{
  PgCell color = 0;

  PG_UNROLLED
  for (int i = 0; i < PG_PUYO_N_PLANES; i++)
    color |= pg_plane_any(board->planes[i] & group) << i;
  return color;
}

/* Bit c is set if any of the puyos has colour c. */
static inline guint32
pg_find_colors(const PgPuyoBitboard *board, PgPlane puyos)
{
  guint32 colors = 0;

  while (pg_plane_any(puyos)) {
    PgCell color = pg_color_of(board, pg_plane_pick(puyos));

    colors |= 1U << color;
    puyos &= ~pg_find_pieces(board, color);
  }
  return colors;
}

/* A plane for each of a cell's four sides. */
typedef struct {
  PgPlane up, right, down, left;
} PgSides;

static inline PgPlane
pg_on_any_side(PgSides sides)
{
  return sides.up | sides.down | sides.right | sides.left;
}

static inline PgPlane
pg_on_two_sides(PgSides sides)
{
  return (sides.up & sides.down) | (sides.right & sides.left) |
         ((sides.up | sides.down) & (sides.right | sides.left));
}

static inline PgPlane
pg_on_three_sides(PgSides sides)
{
  return (sides.up & sides.down & (sides.right | sides.left)) |
         (sides.right & sides.left & (sides.up | sides.down));
}

/* For each side, the cells whose neighbour on that side is one of `cells`. */
static inline PgSides
pg_find_beside(PgPlane cells)
{
  return (PgSides){pg_plane_down(cells), pg_plane_left(cells), pg_plane_up(cells),
                   pg_plane_right(cells)};
}

/* For each side, finds the `puyos` whose neighbour there is equal to them in every plane. */
static inline PgSides
pg_find_joins(const PgPuyoBitboard *board, PgPlane puyos)
{
  PgPlane up = puyos & pg_plane_down(puyos);
  PgPlane right = puyos;

  PG_UNROLLED
  for (int i = 0; i < PG_PUYO_N_PLANES; i++) {
    up &= ~(board->planes[i] ^ pg_plane_down(board->planes[i]));
    right &= ~(board->planes[i] ^ pg_plane_left(board->planes[i]));
  }
  return (PgSides){up, right, pg_plane_up(up), pg_plane_right(right)};
}

static inline PgPlane
pg_find_joined_to(PgSides joins, PgPlane cells)
{
  PgSides beside = pg_find_beside(cells);

  return (joins.up & beside.up) | (joins.down & beside.down) | (joins.right & beside.right) |
         (joins.left & beside.left);
}

/* Cores are puyos that prove a group of four or more: a fork has three joins, or two joined puyos
 * have two joins each. Every such group has cores, and the rest of the group is one step from them,
 * so no flood fill is needed. */
typedef struct {
  PgPlane forks;
  PgPlane lower, left; /* The lower or left one of two joined puyos. */
} PgCores;

static inline PgCores
pg_find_cores(PgSides joins)
{
  PgPlane twos = pg_on_two_sides(joins);

  return (PgCores){pg_on_three_sides(joins), twos & joins.up & pg_plane_down(twos),
                   twos & joins.right & pg_plane_left(twos)};
}

static inline gboolean
pg_any_cores(PgCores cores)
{
  return pg_plane_any(cores.forks | cores.lower | cores.left);
}

static inline PgPlane
pg_grow_cores(PgSides joins, PgCores cores)
{
  PgPlane cells = cores.forks | cores.lower | pg_plane_up(cores.lower) | cores.left |
                  pg_plane_right(cores.left);

  return cells | pg_find_joined_to(joins, cells);
}

/* Finds the puyos that are in groups of at least MIN(size, 4). */
static inline PgPlane
pg_find_groups(PgSides joins, PgPlane puyos, int size)
{
  if (size >= 4)
    return pg_grow_cores(joins, pg_find_cores(joins));
  if (size == 3)
    return pg_on_two_sides(joins) | pg_find_joined_to(joins, pg_on_two_sides(joins));
  return size == 1 ? puyos : pg_on_any_side(joins);
}

static inline PgPlane
pg_flood_group(PgSides joins, PgPlane start)
{
  PgPlane group = start;
  PgPlane before;

  /* As in pg_close_gaps(), several rounds share one test, since that branch is hard to predict. */
  do {
    PG_UNROLLED
    for (int round = 0; round < 2; round++) {
      before = group;
      group |= pg_find_joined_to(joins, group);
    }
  } while (pg_plane_any(group ^ before));
  return group;
}

/* Turns hard puyos beside `popping` into garbage, and returns the pieces that the pop clears. */
static inline PgPlane
pg_hit_neighbors(PgPuyoBitboard *board, PgPlane visible, PgPlane popping)
{
  PgSides beside = pg_find_beside(popping);
  PgPlane hit = pg_on_any_side(beside) & pg_find_clearable(board) & visible;

  if (!pg_plane_any(hit & ~pg_find_pieces(board, PG_PUYO_GARBAGE)))
    return hit;

  PgPlane softened = hit & pg_find_pieces(board, PG_PUYO_HARD) & ~pg_on_two_sides(beside);
  board->planes[0] &= ~softened;
  return hit & ~softened;
}

/* Removes `gaps`, the lowest of every column in each round, and moves down what is above them. Four
 * rounds are usually enough, and a needless round costs less than a mispredicted branch. */
static inline void
pg_close_gaps(PgPuyoBitboard *board, PgPlane gaps)
{
  PG_UNROLLED
  for (int i = 0; i < PG_PUYO_N_PLANES; i++)
    board->planes[i] &= ~gaps;

  do {
    PG_UNROLLED
    for (int round = 0; round < 4; round++) {
      PgPlane below = gaps - 1; /* The cells below the lowest gap, and the other gaps. */

      PG_UNROLLED
      for (int i = 0; i < PG_PUYO_N_PLANES; i++)
        board->planes[i] = pg_plane_down_except(board->planes[i], below);
      gaps = pg_plane_down(gaps & below);
    }
  } while (pg_plane_any(gaps));
}

/* The empty cells that have a piece somewhere above them. */
static inline PgPlane
pg_find_gaps(const PgPuyoBitboard *board)
{
  PgPlane occupied = pg_find_occupied(board);
  PgPlane shadow = occupied;

  PG_UNROLLED
  for (int rows = 1; rows < PG_PLANE_HEIGHT; rows *= 2)
    shadow |= shadow >> rows;
  return shadow & ~occupied;
}
