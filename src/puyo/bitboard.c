#include "puyo/bitboard.h"

#include "puyo/kernel.h"

#include <string.h>

/* A grid pads its rows to eight bytes, which is just the width of a plane. */
typedef PgCell Row __attribute__((vector_size(PG_PLANE_WIDTH)));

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

    PG_UNROLLED
    for (int i = 0; i < PG_PUYO_N_PLANES; i++)
      loaded.planes[i] = pg_plane_up(loaded.planes[i]) | ((cells >> i) & 1);
  }
  *board = loaded;
  return !pg_plane_any(pg_find_pieces(&loaded, PG_PUYO_WALL));
}

PgGrid *
pg_puyo_bitboard_to_grid(const PgPuyoBitboard *board, int width, int height)
{
  PgGrid *grid = pg_grid_new(width, height, PG_GRID_BYTES);

  for (int y = 0; y < height; y++) {
    PgPlane cells = {0};

    PG_UNROLLED
    for (int i = 0; i < PG_PUYO_N_PLANES; i++)
      cells |= ((board->planes[i] >> (height - 1 - y)) & 1) << i;

    Row row = __builtin_convertvector(cells, Row);
    memcpy(pg_grid_edit_row(grid, y), &row, sizeof row);
  }
  return grid;
}

/* Returns the puyos that pop, and adds their groups to `tally`. */
static inline PgPlane
collect_groups(const PgPuyoBitboard *board, PgPlane visible, int pop, PgPuyoTally *tally)
{
  PgPlane puyos = pg_find_colored(board) & visible;
  PgSides joins = pg_find_joins(board, puyos);
  PgPlane popping = pg_find_groups(joins, puyos, pop);

  for (PgPlane rest = popping; pg_plane_any(rest);) {
    PgPlane group = rest;
    int size = pg_plane_count(rest);

    /* Usually too few are left to be two groups. */
    if (size >= 2 * MIN(pop, 4)) {
      group = pg_flood_group(joins, pg_plane_pick(rest));
      size = pg_plane_count(group);
    }

    if (size >= pop)
      pg_puyo_tally_group(tally, pg_color_of(board, group), size, pop);
    else
      popping &= ~group;
    rest &= ~group;
  }
  return popping;
}

static inline void
tally_cleared(const PgPuyoBitboard *board, PgPlane cleared, PgPuyoTally *tally)
{
  /* Of the pieces that a pop clears, only point and sun puyos are in this plane. */
  if (!pg_plane_any(cleared & board->planes[2]))
    return;

  tally->point_puyos = pg_plane_count(cleared & pg_find_pieces(board, PG_PUYO_POINT));
  tally->sun_puyos = pg_plane_count(cleared & pg_find_pieces(board, PG_PUYO_SUN));
}

PgPuyoOutcome
pg_puyo_bitboard_run(PgPuyoBitboard *board, int height, PgPuyoRules rules)
{
  PgPuyoBitboard field = *board;
  PgPuyoOutcome outcome = {0};
  PgPlane visible = pg_plane_rows(MAX(height - rules.hidden_rows, 0));
  PgPlane gaps = pg_find_gaps(&field);

  if (rules.fall_first) {
    pg_close_gaps(&field, gaps);
    gaps = (PgPlane){0};
  }

  for (;;) {
    PgPuyoTally tally = {0};
    PgPlane popping = collect_groups(&field, visible, rules.pop, &tally);

    if (tally.puyos == 0)
      break;

    PgPlane cleared = pg_hit_neighbors(&field, visible, popping);
    tally_cleared(&field, cleared, &tally);
    pg_close_gaps(&field, gaps | popping | cleared);
    gaps = (PgPlane){0};
    pg_puyo_score_link(&outcome, &tally);
  }

  outcome.all_clear = outcome.chains > 0 && !pg_plane_any(pg_find_occupied(&field));
  *board = field;
  return outcome;
}
