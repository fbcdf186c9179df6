/* A board has eight images under turning and mirroring. Its canonical form is the least of them. */
#include "kinds/mines/mines.h"

static GBytes *
encode(const PgPuzzle *puzzle)
{
  const PgGrid *grid = puzzle->grid;
  GByteArray *bytes = g_byte_array_new();
  PgPoint start;

  if (!pg_mines_get_start(puzzle, &start))
    start = (PgPoint){-1, -1};

  int head[] = {grid->width, grid->height, start.x, start.y};

  g_byte_array_append(bytes, (const guint8 *)head, sizeof head);
  for (int y = 0; y < grid->height; y++)
    g_byte_array_append(bytes, pg_grid_row(grid, y), grid->stride);
  return g_byte_array_free_to_bytes(bytes);
}

GBytes *
pg_mines_canonical_form(const PgPuzzle *puzzle)
{
  /* Each of these edits leads to an image that has not been seen yet. */
  static const PgReshapeOp tour[] = {
      PG_RESHAPE_MIRROR, PG_RESHAPE_FLIP, PG_RESHAPE_MIRROR, PG_RESHAPE_ROTATE_RIGHT,
      PG_RESHAPE_MIRROR, PG_RESHAPE_FLIP, PG_RESHAPE_MIRROR,
  };
  g_autoptr(PgPuzzle) image = pg_puzzle_ref(puzzle);
  GBytes *least = encode(image);

  for (gsize i = 0; i < G_N_ELEMENTS(tour); i++) {
    g_autoptr(PgPuzzle) previous = image;

    image = pg_reshape_puzzle(previous, &(PgReshape){.op = tour[i]}, NULL);

    GBytes *form = encode(image);
    gboolean is_less = g_bytes_compare(form, least) < 0;

    g_bytes_unref(is_less ? least : form);
    least = is_less ? form : least;
  }
  return least;
}
