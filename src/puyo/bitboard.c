#include "puyo/bitboard.h"

#include <string.h>

/* The functions that tell pieces apart rely on these bit patterns. */
G_STATIC_ASSERT(PG_PUYO_N_COLORS == 0x9 && PG_PUYO_GARBAGE == 0xa && PG_PUYO_HARD == 0xb &&
                PG_PUYO_IRON == 0xc && PG_PUYO_WALL == 0xd && PG_PUYO_POINT == 0xe &&
                PG_PUYO_SUN == 0xf);

/* Unrolled, a loop over the planes keeps the board in registers. */
#define UNROLLED _Pragma("GCC unroll 4")

/* A grid pads its rows to eight bytes, which is just the width of a plane. */
typedef PgCell Row __attribute__((vector_size(PG_PLANE_WIDTH)));

static inline PgPlane
find_occupied(const PgPuyoBitboard *board)
{
  return board->planes[0] | board->planes[1] | board->planes[2] | board->planes[3];
}

static inline PgPlane
find_colored(const PgPuyoBitboard *board)
{
  return find_occupied(board) & ~(board->planes[3] & (board->planes[2] | board->planes[1]));
}

/* Garbage, hard, point and sun puyos. */
static inline PgPlane
find_clearable(const PgPuyoBitboard *board)
{
  return board->planes[3] & board->planes[1];
}

static inline PgPlane
find_pieces(const PgPuyoBitboard *board, PgCell piece)
{
  PgPlane cells = ~(PgPlane){0};

  UNROLLED
  for (int i = 0; i < PG_PUYO_N_PLANES; i++)
    cells &= (piece >> i) & 1 ? board->planes[i] : ~board->planes[i];
  return cells;
}

static inline PgCell
color_of(const PgPuyoBitboard *board, PgPlane group)
{
  PgCell color = 0;

  UNROLLED
  for (int i = 0; i < PG_PUYO_N_PLANES; i++)
    color |= pg_plane_any(board->planes[i] & group) << i;
  return color;
}

gboolean
pg_puyo_bitboard_load(PgPuyoBitboard *board, const PgGrid *grid)
{
  if (grid->width > PG_PLANE_WIDTH || grid->height > PG_PLANE_HEIGHT)
    return FALSE;

  PgPuyoBitboard loaded = {0};
  for (int y = 0; y < grid->height; y++) {
    Row row;
    memcpy(&row, pg_grid_row(grid, y), sizeof row);
    PgPlane cells = __builtin_convertvector(row, PgPlane);

    UNROLLED
    for (int i = 0; i < PG_PUYO_N_PLANES; i++)
      loaded.planes[i] = pg_plane_up(loaded.planes[i]) | ((cells >> i) & 1);
  }
  *board = loaded;
  return !pg_plane_any(find_pieces(&loaded, PG_PUYO_WALL));
}

PgGrid *
pg_puyo_bitboard_to_grid(const PgPuyoBitboard *board, int width, int height)
{
  PgGrid *grid = pg_grid_new(width, height, PG_GRID_BYTES);

  for (int y = 0; y < height; y++) {
    PgPlane cells = {0};

    UNROLLED
    for (int i = 0; i < PG_PUYO_N_PLANES; i++)
      cells |= ((board->planes[i] >> (height - 1 - y)) & 1) << i;

    Row row = __builtin_convertvector(cells, Row);
    memcpy(pg_grid_edit_row(grid, y), &row, sizeof row);
  }
  return grid;
}

/* A plane for each of a cell's four sides. */
typedef struct {
  PgPlane up, right, down, left;
} Sides;

static inline PgPlane
on_any_side(Sides sides)
{
  return sides.up | sides.down | sides.right | sides.left;
}

static inline PgPlane
on_two_sides(Sides sides)
{
  return (sides.up & sides.down) | (sides.right & sides.left) |
         ((sides.up | sides.down) & (sides.right | sides.left));
}

static inline PgPlane
on_three_sides(Sides sides)
{
  return (sides.up & sides.down & (sides.right | sides.left)) |
         (sides.right & sides.left & (sides.up | sides.down));
}

/* For each side, the cells whose neighbour on that side is one of `cells`. */
static inline Sides
find_beside(PgPlane cells)
{
  return (Sides){pg_plane_down(cells), pg_plane_left(cells), pg_plane_up(cells),
                 pg_plane_right(cells)};
}

/* For each side, the `puyos` whose neighbour there has their colour: no plane tells them apart. */
static inline Sides
find_joins(const PgPuyoBitboard *board, PgPlane puyos)
{
  PgPlane up = puyos & pg_plane_down(puyos);
  PgPlane right = puyos;

  UNROLLED
  for (int i = 0; i < PG_PUYO_N_PLANES; i++) {
    up &= ~(board->planes[i] ^ pg_plane_down(board->planes[i]));
    right &= ~(board->planes[i] ^ pg_plane_left(board->planes[i]));
  }
  return (Sides){up, right, pg_plane_up(up), pg_plane_right(right)};
}

static inline PgPlane
find_joined_to(Sides joins, PgPlane cells)
{
  Sides beside = find_beside(cells);

  return (joins.up & beside.up) | (joins.down & beside.down) | (joins.right & beside.right) |
         (joins.left & beside.left);
}

/* The puyos in groups of at least MIN(size, 4), found without a flood fill. A group has three when
 * a puyo has two joins, and four when a puyo has three joins or two joined puyos have two each.
 * The rest of such a group is one step from those puyos. */
static inline PgPlane
find_groups(Sides joins, PgPlane puyos, int size)
{
  if (size <= 2)
    return size == 1 ? puyos : on_any_side(joins);

  PgPlane cores = on_two_sides(joins);
  if (size >= 4)
    cores = on_three_sides(joins) | (cores & find_joined_to(joins, cores));
  return cores | find_joined_to(joins, cores);
}

static inline PgPlane
flood(Sides joins, PgPlane start)
{
  PgPlane group = start;
  PgPlane frontier = start;

  do {
    frontier = find_joined_to(joins, frontier) & ~group;
    group |= frontier;
  } while (pg_plane_any(frontier));
  return group;
}

/* Returns the puyos that pop, and adds their groups to `tally`. */
static inline PgPlane
collect_groups(const PgPuyoBitboard *board, PgPlane visible, int pop, PgPuyoTally *tally)
{
  PgPlane puyos = find_colored(board) & visible;
  Sides joins = find_joins(board, puyos);
  PgPlane popping = find_groups(joins, puyos, pop);

  for (PgPlane rest = popping; pg_plane_any(rest);) {
    PgPlane group = rest;
    int size = pg_plane_count(rest);

    /* Usually too few are left to be two groups. */
    if (size >= 2 * MIN(pop, 4)) {
      group = flood(joins, pg_plane_pick(rest));
      size = pg_plane_count(group);
    }

    if (size >= pop)
      pg_puyo_tally_group(tally, color_of(board, group), size, pop);
    else
      popping &= ~group;
    rest &= ~group;
  }
  return popping;
}

/* Softens the hard puyos beside `popping`, and returns the pieces that go with it. */
static inline PgPlane
hit_neighbors(PgPuyoBitboard *board, PgPlane visible, PgPlane popping, PgPuyoTally *tally)
{
  Sides beside = find_beside(popping);
  PgPlane hit = on_any_side(beside) & find_clearable(board) & visible;

  if (!pg_plane_any(hit & ~find_pieces(board, PG_PUYO_GARBAGE)))
    return hit;

  PgPlane softened = hit & find_pieces(board, PG_PUYO_HARD) & ~on_two_sides(beside);
  tally->point_puyos = pg_plane_count(hit & find_pieces(board, PG_PUYO_POINT));
  tally->sun_puyos = pg_plane_count(hit & find_pieces(board, PG_PUYO_SUN));
  board->planes[0] &= ~softened;
  return hit & ~softened;
}

/* Takes the cells out, the lowest of every column at a time, and moves down what is above them. */
static inline void
close_gaps(PgPuyoBitboard *board, PgPlane gaps)
{
  while (pg_plane_any(gaps)) {
    PgPlane moving = gaps | -gaps; /* From the lowest gap up. */

    UNROLLED
    for (int i = 0; i < PG_PUYO_N_PLANES; i++)
      board->planes[i] ^= (board->planes[i] ^ pg_plane_down(board->planes[i])) & moving;
    gaps = pg_plane_down(gaps & (gaps - 1));
  }
}

/* The empty cells that have a piece somewhere above them. */
static inline PgPlane
find_gaps(const PgPuyoBitboard *board)
{
  PgPlane occupied = find_occupied(board);
  PgPlane shadow = occupied;

  UNROLLED
  for (int rows = 1; rows < PG_PLANE_HEIGHT; rows *= 2)
    shadow |= shadow >> rows;
  return shadow & ~occupied;
}

PgPuyoOutcome
pg_puyo_bitboard_run(PgPuyoBitboard *board, int height, PgPuyoRules rules)
{
  PgPuyoBitboard field = *board;
  PgPuyoOutcome outcome = {0};
  PgPlane visible = pg_plane_rows(MAX(height - rules.hidden_rows, 0));
  PgPlane gaps = find_gaps(&field);

  if (rules.fall_first) {
    close_gaps(&field, gaps);
    gaps = (PgPlane){0};
  }

  for (;;) {
    PgPuyoTally tally = {0};
    PgPlane popping = collect_groups(&field, visible, rules.pop, &tally);

    if (tally.puyos == 0)
      break;

    PgPlane cleared = hit_neighbors(&field, visible, popping, &tally);
    close_gaps(&field, gaps | popping | cleared);
    gaps = (PgPlane){0};
    pg_puyo_score_link(&outcome, &tally);
  }

  outcome.all_clear = outcome.chains > 0 && !pg_plane_any(find_occupied(&field));
  *board = field;
  return outcome;
}
