/* The editor's selection, and the piece that is lifted from it or pasted. */
#include "document/editor/editor-private.h"
#include "model/shapes.h"

/* What is left is a plain selection of the cells that the board shows. */
static void
forget_piece(PgEditor *self)
{
  g_clear_pointer(&self->piece.cells, pg_grid_unref);
  g_clear_pointer(&self->piece.under, pg_grid_unref);
  self->piece.floating = FALSE;
  self->selection = pg_editor_get_selection(self);
}

void
pg_editor_forget_selection(PgEditor *self)
{
  forget_piece(self);
  self->selection = (PgRect){0};
  pg_editor_show(self, NULL);
}

static void
lift(PgEditor *self)
{
  if (self->piece.cells != NULL)
    return;
  self->piece.cells = pg_copy_cells(self->drawing->grid, self->selection);
  self->piece.under = pg_grid_fork(self->drawing->grid);
  pg_fill_rect(self->piece.under, self->selection, PG_CELL_EMPTY);
}

/* For edits, which unlike moves apply to the selected cells just as they are shown. */
static gboolean
lift_afresh(PgEditor *self)
{
  pg_editor_end_stroke(self);
  if (!self->piece.floating)
    forget_piece(self);
  if (pg_rect_is_empty(self->selection))
    return FALSE;
  lift(self);
  return TRUE;
}

void
pg_editor_carry(PgEditor *self, PgPoint corner)
{
  g_autoptr(PgGrid) grid = NULL;
  const PgGrid *cells;

  lift(self);
  cells = self->piece.cells;
  grid = pg_grid_fork(self->piece.under);
  /* One cell stays on the board, to take hold of. */
  corner.x = CLAMP(corner.x, 1 - cells->width, grid->width - 1);
  corner.y = CLAMP(corner.y, 1 - cells->height, grid->height - 1);
  self->selection = (PgRect){corner.x, corner.y, cells->width, cells->height};
  self->anchor = corner;
  pg_paste_cells(grid, cells, corner);
  pg_editor_show(self, grid);
}

/* As near to `corner` as it fits, so that putting it down at once cuts off as little as can be. */
static void
carry_inside(PgEditor *self, PgPoint corner)
{
  PgRect board = pg_editor_get_bounds(self);

  pg_editor_carry(self, (PgPoint){MAX(MIN(corner.x, board.width - self->piece.cells->width), 0),
                                  MAX(MIN(corner.y, board.height - self->piece.cells->height), 0)});
}

void
pg_editor_put_down(PgEditor *self)
{
  self->piece.floating = FALSE;
  pg_editor_commit(self);
}

PgRect
pg_editor_get_selection(PgEditor *self)
{
  if (self->drawing == NULL)
    return (PgRect){0};
  return self->piece.floating ? self->selection
                              : pg_rect_intersect(self->selection, pg_editor_get_bounds(self));
}

gboolean
pg_editor_is_floating(PgEditor *self)
{
  return self->piece.floating;
}

void
pg_editor_select(PgEditor *self, PgRect cells)
{
  pg_editor_finish(self);
  self->selection = cells;
  self->anchor = (PgPoint){cells.x, cells.y};
  forget_piece(self);
  pg_editor_emit_changed(self);
}

void
pg_editor_stretch_selection(PgEditor *self, PgPoint cell)
{
  self->selection = pg_rect_between(self->anchor, cell);
  forget_piece(self);
}

PgGrid *
pg_editor_copy_selection(PgEditor *self)
{
  PgRect area = pg_editor_get_selection(self);

  if (self->piece.floating)
    return pg_grid_fork(self->piece.cells);
  return pg_rect_is_empty(area) ? NULL : pg_copy_cells(pg_editor_get_puzzle(self)->grid, area);
}

void
pg_editor_paste(PgEditor *self, const PgGrid *cells)
{
  PgPoint corner = self->cursor;

  pg_editor_finish(self);
  forget_piece(self);
  if (!pg_rect_is_empty(self->selection))
    corner = (PgPoint){self->selection.x, self->selection.y};
  self->piece = (PgPiece){pg_grid_ref(cells), pg_grid_ref(self->drawing->grid), TRUE};
  carry_inside(self, corner);
  pg_editor_move_cursor(self, self->anchor);
}

void
pg_editor_delete_selection(PgEditor *self)
{
  g_autoptr(PgGrid) under = lift_afresh(self) ? pg_grid_ref(self->piece.under) : NULL;

  if (under == NULL)
    return;
  pg_editor_forget_selection(self);
  pg_editor_show(self, under);
  pg_editor_commit(self);
}

void
pg_editor_move_selection(PgEditor *self, PgPoint offset)
{
  PgRect from;

  pg_editor_end_stroke(self);
  from = self->selection;
  if (pg_rect_is_empty(from))
    return;
  pg_editor_carry(self, (PgPoint){from.x + offset.x, from.y + offset.y});
  if (!self->piece.floating)
    pg_editor_put_down(self);
  pg_editor_move_cursor(self, (PgPoint){self->cursor.x + self->selection.x - from.x,
                                        self->cursor.y + self->selection.y - from.y});
}

gboolean
pg_editor_reshape_selection(PgEditor *self, PgReshapeFunc reshape, gpointer user_data)
{
  g_autoptr(PgGrid) old = NULL;
  PgPoint corner;

  if (!lift_afresh(self))
    return FALSE;
  corner = (PgPoint){self->selection.x, self->selection.y};
  old = self->piece.cells;
  self->piece.cells = reshape(old, user_data);
  if (pg_grid_same_size(old, self->piece.cells)) {
    pg_editor_carry(self, corner);
  } else {
    self->piece.floating = TRUE;
    carry_inside(self, corner);
  }
  if (self->piece.floating)
    pg_editor_emit_changed(self);
  else
    pg_editor_put_down(self);
  return TRUE;
}
