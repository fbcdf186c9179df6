#include "core/shapes.h"

#include <math.h>

static int
count_moves(PgPoint from, PgPoint to)
{
  return MAX(ABS(to.x - from.x), ABS(to.y - from.y));
}

static PgPoint
point_after(PgPoint from, PgPoint to, int moves)
{
  double part = moves == 0 ? 0 : (double)moves / count_moves(from, to);

  return (PgPoint){from.x + (int)lround((to.x - from.x) * part),
                   from.y + (int)lround((to.y - from.y) * part)};
}

void
pg_draw_line(PgGrid *grid, PgPoint from, PgPoint to, PgCell cell)
{
  for (int moves = 0; moves <= count_moves(from, to); moves++) {
    PgPoint point = point_after(from, to, moves);

    if (pg_rect_contains(pg_grid_bounds(grid), point))
      pg_grid_set(grid, point.x, point.y, cell);
  }
}

gboolean
pg_line_enters(PgRect bounds, PgPoint from, PgPoint to, PgPoint *entry)
{
  for (int moves = 0; moves <= count_moves(from, to); moves++) {
    *entry = point_after(from, to, moves);
    if (pg_rect_contains(bounds, *entry))
      return TRUE;
  }
  return FALSE;
}
