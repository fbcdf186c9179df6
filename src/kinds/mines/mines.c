#include "kinds/mines/mines.h"

/* A puzzle without a start has no details. */
typedef struct {
  PgPoint start;
} Details;

gboolean
pg_mines_details_equal(gconstpointer a, gconstpointer b)
{
  if (a == NULL || b == NULL)
    return a == b;
  return pg_point_equal(((const Details *)a)->start, ((const Details *)b)->start);
}

PgPuzzle *
pg_mines_new(int width, int height)
{
  g_assert(width <= PG_MINES_MAX_SIDE && height <= PG_MINES_MAX_SIDE);

  g_autoptr(PgGrid) grid = pg_grid_new(width, height, PG_GRID_BITS);

  return pg_puzzle_new(&pg_mines_kind, grid, NULL);
}

gboolean
pg_mines_get_start(const PgPuzzle *puzzle, PgPoint *start)
{
  g_assert(puzzle->kind == &pg_mines_kind);

  const Details *details = puzzle->details;

  /* The board may have shrunk since the start was chosen. */
  if (details == NULL || !pg_rect_contains(pg_grid_bounds(puzzle->grid), details->start))
    return FALSE;
  *start = details->start;
  return TRUE;
}

PgPuzzle *
pg_mines_with_start(const PgPuzzle *puzzle, const PgPoint *start)
{
  g_assert(puzzle->kind == &pg_mines_kind);
  if (start == NULL)
    return pg_puzzle_with_details(puzzle, NULL);
  g_assert(pg_rect_contains(pg_grid_bounds(puzzle->grid), *start));

  Details *details = g_atomic_rc_box_new(Details);
  details->start = *start;

  PgPuzzle *started = pg_puzzle_with_details(puzzle, details);
  g_atomic_rc_box_release(details);
  return started;
}
