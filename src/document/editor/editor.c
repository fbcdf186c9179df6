/* The editor's settings and its tie to the document. Strokes and the selection are in tools/. */
#include "base/signals.h"
#include "document/editor/editor-private.h"

enum {
  FIRST_BRUSH = 1
};

G_DEFINE_FINAL_TYPE(PgEditor, pg_editor, G_TYPE_OBJECT)

static guint changed_signal;

void
pg_editor_emit_changed(PgEditor *self)
{
  g_signal_emit(self, changed_signal, 0);
}

PgRect
pg_editor_get_bounds(PgEditor *self)
{
  return pg_grid_bounds(self->drawing->grid);
}

void
pg_editor_show(PgEditor *self, const PgGrid *grid)
{
  PgPuzzle *preview = grid != NULL ? pg_puzzle_with_grid(self->drawing, grid) : NULL;

  g_clear_pointer(&self->preview, pg_puzzle_unref);
  self->preview = preview;
}

void
pg_editor_apply_gravity(PgEditor *self)
{
  if (pg_editor_get_gravity(self)) {
    g_autoptr(PgPuzzle) settled = self->drawing->kind->repair(pg_editor_get_puzzle(self));

    pg_editor_show(self, settled->grid);
  }
}

void
pg_editor_commit(PgEditor *self)
{
  g_autoptr(PgPuzzle) preview = NULL;

  pg_editor_apply_gravity(self);
  preview = g_steal_pointer(&self->preview);
  if (preview != NULL) {
    self->committing = TRUE;
    pg_document_replace(self->document, preview);
    self->committing = FALSE;
  }
  pg_editor_emit_changed(self);
}

static void
follow_document(PgEditor *self)
{
  const PgPuzzle *puzzle = pg_document_get_puzzle(self->document);
  gboolean same_place = self->view_serial == pg_document_get_view_serial(self->document);
  g_autoptr(PgPuzzle) old = self->drawing;

  self->drawing = puzzle != NULL ? pg_puzzle_ref(puzzle) : NULL;
  self->view_serial = pg_document_get_view_serial(self->document);
  if (!same_place) {
    self->cursor = (PgPoint){0, 0};
    self->can_join = FALSE;
  }
  if (puzzle != NULL)
    self->cursor = pg_rect_clamp(pg_editor_get_bounds(self), self->cursor);

  /* Work in progress outlives a new title or new rules, but not a change to the cells under it. */
  if (!same_place || puzzle == NULL || old == NULL ||
      (puzzle->grid != old->grid && !self->committing)) {
    pg_editor_forget_stroke(self);
    pg_editor_forget_selection(self);
  } else if (self->preview != NULL && puzzle != old) {
    pg_editor_show(self, self->preview->grid);
  }
  pg_editor_emit_changed(self);
}

const PgPuzzle *
pg_editor_get_puzzle(PgEditor *self)
{
  return self->preview != NULL ? self->preview : self->drawing;
}

PgToolState *
pg_editor_get_tool_state(PgEditor *self)
{
  PgToolState *state = g_hash_table_lookup(self->tool_states, self->drawing->kind);

  if (state == NULL) {
    state = g_new0(PgToolState, 1);
    state->brush = state->color = FIRST_BRUSH;
    g_hash_table_insert(self->tool_states, (gpointer)self->drawing->kind, state);
  }
  return state;
}

PgCell
pg_editor_get_brush(PgEditor *self)
{
  return pg_editor_get_tool_state(self)->brush;
}

void
pg_editor_set_brush(PgEditor *self, PgCell brush)
{
  PgToolState *state = pg_editor_get_tool_state(self);

  state->brush = brush;
  if (brush != PG_CELL_EMPTY)
    state->color = brush;
  if (state->tool == PG_TOOL_PICKER)
    state->tool = state->tool_before_picker;
  if (!pg_tool_info(state->tool)->uses_brush)
    state->tool = PG_TOOL_BRUSH;
  pg_editor_emit_changed(self);
}

PgTool
pg_editor_get_tool(PgEditor *self)
{
  return pg_editor_get_tool_state(self)->tool;
}

void
pg_editor_set_tool(PgEditor *self, PgTool tool)
{
  PgToolState *state = pg_editor_get_tool_state(self);

  if (!pg_tool_suits(tool, self->drawing->kind))
    return;
  pg_editor_cancel_stroke(self);
  if (tool != PG_TOOL_SELECT)
    pg_editor_finish(self);
  if (state->tool != PG_TOOL_PICKER)
    state->tool_before_picker = state->tool;
  if (tool == PG_TOOL_BRUSH)
    state->brush = state->color;
  state->tool = tool;
  pg_editor_emit_changed(self);
}

gboolean
pg_editor_get_gravity(PgEditor *self)
{
  return self->gravity && self->drawing != NULL && self->drawing->kind->pieces_move;
}

void
pg_editor_set_gravity(PgEditor *self, gboolean gravity)
{
  pg_editor_select(self, (PgRect){0});
  self->gravity = gravity;
  pg_editor_commit(self);
}

PgSymmetry
pg_editor_get_symmetry(PgEditor *self)
{
  return self->drawing != NULL && !self->drawing->kind->pieces_move ? self->symmetry
                                                                    : PG_SYMMETRY_NONE;
}

void
pg_editor_set_symmetry(PgEditor *self, PgSymmetry symmetry)
{
  self->symmetry = symmetry;
  pg_editor_emit_changed(self);
}

PgPoint
pg_editor_get_cursor(PgEditor *self)
{
  return self->cursor;
}

void
pg_editor_move_cursor(PgEditor *self, PgPoint cell)
{
  self->cursor = pg_rect_clamp(pg_editor_get_bounds(self), cell);
  pg_editor_emit_changed(self);
}

gboolean
pg_editor_is_busy(PgEditor *self)
{
  return self->stroke.follow != NULL || self->piece.floating;
}

gboolean
pg_editor_cancel(PgEditor *self)
{
  if (self->stroke.follow != NULL) {
    pg_editor_cancel_stroke(self);
    return TRUE;
  }
  if (pg_rect_is_empty(self->selection))
    return FALSE;
  pg_editor_forget_selection(self);
  pg_editor_emit_changed(self);
  return TRUE;
}

void
pg_editor_finish(PgEditor *self)
{
  pg_editor_end_stroke(self);
  if (self->piece.floating)
    pg_editor_put_down(self);
}

/* A piece that went with its puzzle could not be had back by undoing. */
static void
keep_floating_piece(PgEditor *self)
{
  if (self->piece.floating)
    pg_editor_finish(self);
}

PgEditor *
pg_editor_new(PgDocument *document)
{
  PgEditor *self = g_object_new(PG_TYPE_EDITOR, NULL);

  self->document = g_object_ref(document);
  pg_listen(document, "leaving", keep_floating_piece, self);
  pg_listen(document, "changed", follow_document, self);
  follow_document(self);
  return self;
}

static void
pg_editor_finalize(GObject *object)
{
  PgEditor *self = PG_EDITOR(object);

  pg_editor_forget_stroke(self);
  pg_editor_forget_selection(self);
  g_clear_pointer(&self->drawing, pg_puzzle_unref);
  g_hash_table_unref(self->tool_states);
  g_object_unref(self->document);
  G_OBJECT_CLASS(pg_editor_parent_class)->finalize(object);
}

static void
pg_editor_class_init(PgEditorClass *class)
{
  G_OBJECT_CLASS(class)->finalize = pg_editor_finalize;
  changed_signal = pg_signal_new(class, "changed");
}

static void
pg_editor_init(PgEditor *self)
{
  self->tool_states = g_hash_table_new_full(NULL, NULL, NULL, g_free);
}
