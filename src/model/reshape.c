#include "model/reshape.h"

#include "base/error.h"
#include "base/words.h"
#include "model/kind.h"
#include "model/shapes.h"
#include "model/transforms.h"

#include <glib/gi18n.h>

static PgPuzzle *
take_cells(const PgPuzzle *before, const PgGrid *cells, const PgReshape *reshape)
{
  return pg_puzzle_with_grid(before, cells);
}

const PgShaper *
pg_shaper_for_kind(const PgKind *kind)
{
  static const PgShaper plain = {
      .board_ops = ~(1U << PG_RESHAPE_SWAP | 1U << PG_RESHAPE_RULES),
      .n_colors = 1,
      .usual_colors = 1,
      .usual_percent = 50,
      .usual_row_edge = PG_EDGE_END,
      .follow = take_cells,
  };

  return kind->shaper != NULL ? kind->shaper : &plain;
}

int
pg_reshape_min_height(const PgPuzzle *puzzle, gconstpointer rules)
{
  const PgShaper *shaper = pg_shaper_for_kind(puzzle->kind);

  return shaper->min_height != NULL ? shaper->min_height(puzzle, rules) : 1;
}

gboolean
pg_reshape_suits(const PgKind *kind, PgReshapeOp op, gboolean on_selection)
{
  const PgShaper *shaper = pg_shaper_for_kind(kind);

  return ((shaper->board_ops | (on_selection ? shaper->selection_only_ops : 0)) & 1U << op) != 0;
}

gboolean
pg_reshape_sets_frame(PgReshapeOp op)
{
  return op == PG_RESHAPE_RESIZE || op == PG_RESHAPE_RULES;
}

static PgGrid *
rotate(const PgGrid *grid, gboolean clockwise)
{
  g_autoptr(PgGrid) transposed = pg_cells_transpose(grid);

  return clockwise ? pg_cells_mirror(transposed) : pg_cells_flip(transposed);
}

static PgGrid *
reshape_cells(const PgGrid *grid, const PgReshape *reshape)
{
  switch (reshape->op) {
  case PG_RESHAPE_MIRROR:
    return pg_cells_mirror(grid);
  case PG_RESHAPE_FLIP:
    return pg_cells_flip(grid);
  case PG_RESHAPE_ROTATE_RIGHT:
  case PG_RESHAPE_ROTATE_LEFT:
    return rotate(grid, reshape->op == PG_RESHAPE_ROTATE_RIGHT);
  case PG_RESHAPE_SHIFT_LEFT:
    return pg_cells_shift(grid, -1);
  case PG_RESHAPE_SHIFT_RIGHT:
    return pg_cells_shift(grid, 1);
  case PG_RESHAPE_CLEAR:
    return pg_grid_new(grid->width, grid->height, grid->depth);
  case PG_RESHAPE_SWAP:
    return pg_cells_swap(grid, reshape->colors[0], reshape->colors[1]);
  case PG_RESHAPE_RANDOM:
    return pg_cells_scatter(grid, reshape->percent, reshape->n_colors, reshape->seed);
  case PG_RESHAPE_RESIZE:
  case PG_RESHAPE_RULES:
    return pg_copy_cells(grid, reshape->frame);
  }
  g_assert_not_reached();
}

static gboolean
check_frame(const PgPuzzle *puzzle, const PgReshape *reshape, GError **error)
{
  PgRect frame = reshape->frame;
  int max = puzzle->kind->max_side;
  int min_height =
      pg_reshape_min_height(puzzle, reshape->op == PG_RESHAPE_RULES ? reshape->rules : NULL);

  if (pg_rect_is_empty(frame) || frame.width > max || frame.height > max)
    return pg_fail(error, PG_ERROR_LIMIT, 0, _("Each side of the board must have 1 to %s cells"),
                   pg_numeral(max).text);
  if (frame.height < min_height)
    return pg_fail(error, PG_ERROR_LIMIT, 0, _("A field needs a row that is not hidden"));
  return TRUE;
}

PgPuzzle *
pg_reshape_puzzle(const PgPuzzle *puzzle, const PgReshape *reshape, GError **error)
{
  if (pg_reshape_sets_frame(reshape->op) && !check_frame(puzzle, reshape, error))
    return NULL;

  g_autoptr(PgGrid) cells = reshape_cells(puzzle->grid, reshape);

  return pg_shaper_for_kind(puzzle->kind)->follow(puzzle, cells, reshape);
}

PgGrid *
pg_reshape_piece(const PgKind *kind, const PgGrid *piece, const PgReshape *reshape)
{
  g_assert(!pg_reshape_sets_frame(reshape->op));

  g_autoptr(PgPuzzle) before = pg_puzzle_new(kind, piece, NULL);
  g_autoptr(PgPuzzle) after = pg_reshape_puzzle(before, reshape, NULL);

  return pg_grid_ref(after->grid);
}

char *
pg_reshape_describe_losses(const PgPuzzle *before, const PgPuzzle *after)
{
  g_autoptr(GPtrArray) sentences = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  const PgShaper *shaper = pg_shaper_for_kind(before->kind);
  guint n_cut = pg_cells_count(before->grid) - pg_cells_count(after->grid);

  if (shaper->list_losses != NULL)
    shaper->list_losses(before, after, n_cut, sentences);
  return sentences->len > 0 ? g_strjoinv("\n", (char **)sentences->pdata) : NULL;
}

static int
frame_start(int old_length, int new_length, PgEdge edge)
{
  if (edge == PG_EDGE_END)
    return 0;
  return (old_length - new_length) / (edge == PG_EDGE_BOTH ? 2 : 1);
}

PgRect
pg_reshape_frame(const PgGrid *grid, int width, int height, PgEdge columns, PgEdge rows)
{
  return (PgRect){frame_start(grid->width, width, columns), frame_start(grid->height, height, rows),
                  width, height};
}
