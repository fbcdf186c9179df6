/* A board has eight images under turning and mirroring. Its canonical form is the least of them. */
#include "kinds/mines/mines.h"

static GBytes *
encode(const PgPuzzle *puzzle, gint64 details)
{
  const PgGrid *grid = puzzle->grid;
  GByteArray *bytes = g_byte_array_new();
  gint64 head[] = {grid->width, grid->height, details};

  g_byte_array_append(bytes, (const guint8 *)head, sizeof head);
  for (int y = 0; y < grid->height; y++)
    g_byte_array_append(bytes, pg_grid_row(grid, y), grid->stride);
  return g_byte_array_free_to_bytes(bytes);
}

GBytes *
pg_mines_least_image(const PgPuzzle *puzzle, gint64 (*describe)(const PgPuzzle *image))
{
  /* Each of these edits leads to an image that has not been seen yet. */
  static const PgReshapeOp tour[] = {
      PG_RESHAPE_MIRROR, PG_RESHAPE_FLIP, PG_RESHAPE_MIRROR, PG_RESHAPE_ROTATE_RIGHT,
      PG_RESHAPE_MIRROR, PG_RESHAPE_FLIP, PG_RESHAPE_MIRROR,
  };
  g_autoptr(PgPuzzle) image = pg_puzzle_ref(puzzle);
  GBytes *least = encode(image, describe(image));

  for (gsize i = 0; i < G_N_ELEMENTS(tour); i++) {
    g_autoptr(PgPuzzle) previous = image;

    image = pg_reshape_puzzle(previous, &(PgReshape){.op = tour[i]}, NULL);

    GBytes *form = encode(image, describe(image));
    gboolean is_less = g_bytes_compare(form, least) < 0;

    g_bytes_unref(is_less ? least : form);
    least = is_less ? form : least;
  }
  return least;
}

static gint64
locate_start(const PgPuzzle *puzzle)
{
  PgPoint start;

  return pg_mines_get_start(puzzle, &start) ? start.y * puzzle->grid->width + start.x : -1;
}

GBytes *
pg_mines_canonical_form(const PgPuzzle *puzzle)
{
  return pg_mines_least_image(puzzle, locate_start);
}
