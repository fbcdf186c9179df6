#include "kinds/position/position.h"

#include "base/words.h"
#include "kinds/mines/mines.h"
#include "model/transforms.h"

#include <glib/gi18n.h>

/* The details of a position are its total, as an int. A position without a total has none. */

gboolean
pg_position_details_equal(gconstpointer a, gconstpointer b)
{
  return a == NULL || b == NULL ? a == b : *(const int *)a == *(const int *)b;
}

int
pg_position_get_total(const PgPuzzle *puzzle)
{
  g_assert(pg_is_position(puzzle));
  return puzzle->details != NULL ? *(const int *)puzzle->details : PG_NO_TOTAL;
}

PgPuzzle *
pg_position_with_total(const PgPuzzle *puzzle, int total)
{
  g_assert(pg_is_position(puzzle) && total >= PG_NO_TOTAL && total <= PG_POSITION_MAX_TOTAL);
  if (total == PG_NO_TOTAL)
    return pg_puzzle_with_details(puzzle, NULL);

  int *details = g_atomic_rc_box_dup(sizeof total, &total);
  PgPuzzle *counted = pg_puzzle_with_details(puzzle, details);

  g_atomic_rc_box_release(details);
  return counted;
}

PgPuzzle *
pg_position_new(const PgGrid *grid, int total)
{
  g_autoptr(PgPuzzle) puzzle = pg_puzzle_new(&pg_position_kind, grid, NULL);

  return pg_position_with_total(puzzle, total);
}

/* A mine that the scene shows is covered again, since a player would not see it. A wrong flag goes,
 * since a position counts every flag as a mine. */
PgPuzzle *
pg_position_take_scene(const PgScene *scene)
{
  const PgGrid *board = scene->puzzle->grid;
  g_autoptr(PgGrid) grid = pg_grid_new(board->width, board->height, PG_GRID_BYTES);
  g_autofree PgSpot *spots = g_new(PgSpot, board->width);

  for (int y = 0; y < board->height; y++) {
    PgCell *row = pg_grid_edit_row(grid, y);

    pg_scene_read(scene, 0, y, 1, board->width, spots);
    for (int x = 0; x < board->width; x++) {
      if ((spots[x].marks & PG_MARK_FLAGGED) && pg_grid_get(board, x, y) == PG_MINE)
        row[x] = PG_POSITION_FLAG;
      else if (!(spots[x].marks & PG_MARK_COVERED) && spots[x].cell != PG_MINE)
        row[x] = pg_position_cell_for(spots[x].mines_around);
    }
  }
  return pg_position_new(grid, (int)pg_cells_count(board));
}

static void
read_sketch(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  const PgCell *row = pg_grid_row(scene->puzzle->grid, y);

  for (int i = 0; i < count; i++)
    spots[i] = (PgSpot){.cell = row[x + i * stride]};
}

PgScene *
pg_position_sketch_new(const PgPuzzle *puzzle)
{
  static const PgSceneClass class = {.read = read_sketch};

  return pg_scene_new(sizeof(PgScene), &class, puzzle);
}

char *
pg_position_describe_total(const PgPuzzle *puzzle)
{
  int total = pg_position_get_total(puzzle), flags = 0;

  if (total == PG_NO_TOTAL)
    return NULL;
  for (int y = 0; y < puzzle->grid->height; y++) {
    const PgCell *row = pg_grid_row(puzzle->grid, y);

    for (int x = 0; x < puzzle->grid->width; x++)
      flags += row[x] == PG_POSITION_FLAG;
  }
  if (flags == 0 || flags > total)
    return g_strdup_printf(
        ngettext("There is %s mine in all.", "There are %s mines in all.", total),
        pg_numeral(total).text);
  return g_strdup_printf(ngettext("There is %s mine in all, and %s without a flag.",
                                  "There are %s mines in all, and %s without a flag.", total),
                         pg_numeral(total).text, pg_numeral(total - flags).text);
}
