#include "kinds/puyo/gravity.h"

PgPuyoColumns
pg_puyo_all_columns(const PgGrid *grid)
{
  g_assert(grid->width <= PG_PUYO_MAX_SIDE && grid->height <= PG_PUYO_MAX_SIDE);

  PgPuyoColumns columns = {.count = grid->width};

  for (int x = 0; x < grid->width; x++)
    columns.x[x] = (guint8)x;
  return columns;
}

/* Fills `falls` from the bottom up and returns how many there are. */
static int
find_falls(const PgGrid *grid, int x, PgPuyoFall falls[PG_PUYO_MAX_SIDE])
{
  int count = 0;
  int lowest_free = grid->height - 1;

  for (int y = grid->height - 1; y >= 0; y--) {
    PgCell cell = pg_grid_get(grid, x, y);

    if (cell == PG_PUYO_WALL) {
      lowest_free = y - 1;
    } else if (cell != PG_CELL_EMPTY) {
      if (y != lowest_free)
        falls[count++] = (PgPuyoFall){x, y, lowest_free};
      lowest_free--;
    }
  }
  return count;
}

void
pg_puyo_fall(PgGrid *grid, const PgPuyoColumns *columns)
{
  PgPuyoFall falls[PG_PUYO_MAX_SIDE];

  for (int column = 0; column < columns->count; column++) {
    int x = columns->x[column];
    int count = find_falls(grid, x, falls);

    for (int i = 0; i < count; i++) {
      pg_grid_set(grid, x, falls[i].to, pg_grid_get(grid, x, falls[i].from));
      pg_grid_set(grid, x, falls[i].from, PG_CELL_EMPTY);
    }
  }
}

GArray *
pg_puyo_list_falls(const PgGrid *grid)
{
  g_assert(grid->height <= PG_PUYO_MAX_SIDE);

  GArray *list = g_array_new(FALSE, FALSE, sizeof(PgPuyoFall));
  PgPuyoFall falls[PG_PUYO_MAX_SIDE];

  for (int x = 0; x < grid->width; x++)
    g_array_append_vals(list, falls, find_falls(grid, x, falls));
  return list;
}

guint
pg_puyo_count_floating(const PgGrid *grid)
{
  g_autoptr(GArray) falls = pg_puyo_list_falls(grid);

  return falls->len;
}

PgGrid *
pg_puyo_settle(const PgGrid *grid)
{
  PgGrid *settled = pg_grid_fork(grid);
  PgPuyoColumns columns = pg_puyo_all_columns(grid);

  pg_puyo_fall(settled, &columns);
  return settled;
}

static gboolean
can_move(const PgGrid *grid, int x, int y)
{
  return y >= 0 && pg_grid_get(grid, x, y) != PG_CELL_EMPTY &&
         pg_grid_get(grid, x, y) != PG_PUYO_WALL;
}

/* Inserting does nothing where that would push a piece off the field or into a wall. */
static void
insert_piece(PgGrid *grid, PgPoint cell, PgCell piece)
{
  int gap = cell.y;

  while (can_move(grid, cell.x, gap))
    gap--;
  if (gap < 0 || pg_grid_get(grid, cell.x, gap) != PG_CELL_EMPTY)
    return;
  for (int y = gap; y < cell.y; y++)
    pg_grid_set(grid, cell.x, y, pg_grid_get(grid, cell.x, y + 1));
  pg_grid_set(grid, cell.x, cell.y, piece);
}

static void
remove_piece(PgGrid *grid, PgPoint cell)
{
  int y = cell.y;

  for (; can_move(grid, cell.x, y - 1); y--)
    pg_grid_set(grid, cell.x, y, pg_grid_get(grid, cell.x, y - 1));
  pg_grid_set(grid, cell.x, y, PG_CELL_EMPTY);
}

const PgGravity pg_puyo_gravity = {pg_puyo_settle, insert_piece, remove_piece};
