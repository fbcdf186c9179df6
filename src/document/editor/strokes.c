/* The editor's strokes, from the pointer or the keyboard. One draws, picks, selects or drags. */
#include "document/editor/editor-private.h"
#include "model/shapes.h"

static void
follow_drawing(PgEditor *self, PgPoint cell)
{
  PgStroke *stroke = &self->stroke;
  gboolean leaves_trail = stroke->tool == PG_TOOL_BRUSH;
  PgPoint from = leaves_trail ? stroke->last : stroke->first;
  PgGrid *grid =
      pg_grid_fork(leaves_trail && stroke->canvas != NULL ? stroke->canvas : self->drawing->grid);
  PgPoint entry;

  /* Where cells are only on or off, a stroke that starts on one switches them off. */
  if (stroke->toggles && pg_line_enters(pg_grid_bounds(grid), stroke->last, cell, &entry)) {
    stroke->toggles = FALSE;
    if (pg_grid_get(self->drawing->grid, entry.x, entry.y) == stroke->ink)
      stroke->ink = PG_CELL_EMPTY;
  }
  pg_tool_draw(stroke->tool, grid, from, cell, stroke->ink, pg_editor_get_symmetry(self));
  g_clear_pointer(&stroke->canvas, pg_grid_unref);
  stroke->canvas = grid;
  pg_editor_show(self, grid);
  pg_editor_apply_gravity(self);
}

static void
end_drawing(PgEditor *self)
{
  self->can_join = TRUE;
  self->joint = self->cursor;
  pg_editor_commit(self);
}

static void
follow_picking(PgEditor *self, PgPoint cell)
{
  if (pg_rect_contains(pg_editor_get_bounds(self), cell))
    pg_editor_get_tool_state(self)->brush = pg_grid_get(self->drawing->grid, cell.x, cell.y);
}

static void
end_picking(PgEditor *self)
{
  pg_editor_set_brush(self, pg_editor_get_brush(self));
}

static void
follow_dragging(PgEditor *self, PgPoint cell)
{
  const PgStroke *stroke = &self->stroke;

  pg_editor_carry(self, (PgPoint){stroke->old_selection.x + cell.x - stroke->first.x,
                                  stroke->old_selection.y + cell.y - stroke->first.y});
}

static void
end_dragging(PgEditor *self)
{
  if (!self->piece.floating)
    pg_editor_put_down(self);
}

static void
follow(PgEditor *self, PgPoint cell)
{
  PgStroke *stroke = &self->stroke;
  PgPoint entry;

  stroke->entered |= pg_line_enters(pg_editor_get_bounds(self), stroke->last, cell, &entry);
  stroke->follow(self, cell);
  stroke->last = cell;
  pg_editor_move_cursor(self, stroke->entered ? cell : self->cursor);
}

static void
prepare_drawing(PgEditor *self, PgTool tool, PgStrokeFlags flags)
{
  PgStroke *stroke = &self->stroke;
  const PgGrid *grid = self->drawing->grid;
  gboolean erases = flags & PG_STROKE_ERASE;

  if (erases && tool == PG_TOOL_INSERT)
    tool = PG_TOOL_REMOVE;
  else if (pg_tool_info(tool)->draw == NULL)
    tool = PG_TOOL_BRUSH;
  pg_editor_forget_selection(self);
  stroke->old_selection = self->selection;
  stroke->follow = follow_drawing;
  stroke->end = end_drawing;
  stroke->tool = tool;
  stroke->ink = erases ? PG_CELL_EMPTY : pg_editor_get_brush(self);
  stroke->toggles = grid->depth == PG_GRID_BITS;

  if ((flags & PG_STROKE_JOIN) && self->can_join &&
      (tool == PG_TOOL_BRUSH || tool == PG_TOOL_LINE)) {
    stroke->tool = PG_TOOL_LINE;
    stroke->first = self->joint;
    /* The line goes on setting, or clearing, as the stroke before it did. */
    if (stroke->toggles && pg_rect_contains(pg_grid_bounds(grid), self->joint) &&
        pg_grid_get(grid, self->joint.x, self->joint.y) == PG_CELL_EMPTY)
      stroke->ink = PG_CELL_EMPTY;
    stroke->toggles = FALSE;
  }
}

void
pg_editor_begin_stroke(PgEditor *self, PgPoint cell, PgStrokeFlags flags)
{
  PgStroke *stroke = &self->stroke;
  PgTool tool = pg_editor_get_tool(self);
  gboolean grabs;

  pg_editor_cancel_stroke(self);
  grabs = flags == PG_STROKE_PAINT && pg_rect_contains(self->selection, cell);
  if (self->piece.floating && !grabs) {
    pg_editor_select(self, (PgRect){0});
    return;
  }
  *stroke = (PgStroke){.first = cell,
                       .last = cell,
                       .old_brush = pg_editor_get_brush(self),
                       .old_selection = self->selection};
  if (grabs && (self->piece.floating || tool == PG_TOOL_SELECT)) {
    stroke->follow = follow_dragging;
    stroke->end = end_dragging;
  } else if ((flags & PG_STROKE_ERASE) || pg_tool_info(tool)->draw != NULL) {
    prepare_drawing(self, tool, flags);
  } else if (tool == PG_TOOL_PICKER) {
    stroke->follow = follow_picking;
    stroke->end = end_picking;
  } else {
    if (!(flags & PG_STROKE_JOIN) || pg_rect_is_empty(self->selection))
      self->anchor = cell;
    stroke->follow = pg_editor_stretch_selection;
  }
  follow(self, cell);
}

void
pg_editor_extend_stroke(PgEditor *self, PgPoint cell)
{
  if (self->stroke.follow != NULL && !pg_point_equal(cell, self->stroke.last))
    follow(self, cell);
}

void
pg_editor_forget_stroke(PgEditor *self)
{
  g_clear_pointer(&self->stroke.canvas, pg_grid_unref);
  self->stroke = (PgStroke){0};
}

void
pg_editor_end_stroke(PgEditor *self)
{
  PgStroke stroke = self->stroke;

  if (stroke.follow == NULL)
    return;
  pg_editor_forget_stroke(self);
  if (stroke.end != NULL)
    stroke.end(self);
  pg_editor_emit_changed(self);
}

void
pg_editor_cancel_stroke(PgEditor *self)
{
  PgStroke stroke = self->stroke;
  PgPoint corner = {stroke.old_selection.x, stroke.old_selection.y};

  if (stroke.follow == NULL)
    return;
  pg_editor_forget_stroke(self);
  if (stroke.follow == follow_picking)
    pg_editor_get_tool_state(self)->brush = stroke.old_brush;
  self->anchor = corner;
  self->selection = stroke.old_selection;
  if (self->piece.cells == NULL)
    self->selection = pg_editor_get_selection(self);
  if (self->piece.floating)
    pg_editor_carry(self, corner);
  else
    pg_editor_show(self, NULL);
  pg_editor_emit_changed(self);
}

void
pg_editor_press(PgEditor *self, PgStrokeFlags flags)
{
  gboolean erases = flags & PG_STROKE_ERASE;

  if (self->stroke.follow != NULL) {
    pg_editor_end_stroke(self);
  } else if (erases && !pg_rect_is_empty(self->selection)) {
    pg_editor_delete_selection(self);
  } else if (self->piece.floating) {
    pg_editor_select(self, (PgRect){0});
  } else {
    const PgToolInfo *tool = pg_tool_info(pg_editor_get_tool(self));

    pg_editor_begin_stroke(self, self->cursor, flags);
    if (!tool->has_two_ends || (flags & PG_STROKE_JOIN) || (erases && tool->draw == NULL))
      pg_editor_end_stroke(self);
  }
}

void
pg_editor_step(PgEditor *self, PgPoint offset, gboolean selecting)
{
  PgPoint cell = pg_rect_clamp(pg_editor_get_bounds(self),
                               (PgPoint){self->cursor.x + offset.x, self->cursor.y + offset.y});

  if (self->stroke.follow != NULL) {
    pg_editor_extend_stroke(self, cell);
  } else if (self->piece.floating) {
    pg_editor_move_selection(self, offset);
  } else {
    if (pg_rect_is_empty(self->selection))
      self->anchor = self->cursor;
    if (selecting)
      pg_editor_stretch_selection(self, cell);
    else
      pg_editor_forget_selection(self);
    pg_editor_move_cursor(self, cell);
  }
}
