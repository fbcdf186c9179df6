/* The editor has three parts, in this order: the tool state and the preview; the selection, whose
 * cells can be lifted off the board as a piece; and strokes, which draw, mark, pick, select or
 * drag. */
#include "document/editor/editor.h"

#include "base/properties.h"
#include "base/signals.h"
#include "document/editor/marking.h"
#include "model/annotation-moves.h"
#include "model/shapes.h"

enum {
  FIRST_BRUSH = 1
};

/* The editor keeps a ToolState for each kind of puzzle. */
typedef struct {
  PgTool tool;
  PgTool tool_before_picker;
  PgCell brush;
  PgCell color; /* The latest brush that was not the eraser. */
} ToolState;

typedef struct {
  /* This function extends the stroke from `last` to `cell`. It is NULL between strokes. */
  void (*follow)(PgEditor *self, PgPoint cell);
  void (*end)(PgEditor *self); /* May be NULL. */
  PgPoint first, last;
  gboolean entered; /* Whether the stroke has touched the board yet. */

  PgTool tool;
  PgCell ink;
  gboolean stretches; /* See PgMarking. */
  gboolean toggles; /* Whether the first cell on the board may still turn the ink to the eraser. */
  PgGrid *canvas;   /* What has been drawn, before gravity. */

  /* pg_editor_cancel_stroke() restores these. */
  PgCell old_brush;
  PgRect old_selection;
} Stroke;

/* A piece is the selected cells, lifted off the board. They stay lifted after a move has been
 * committed, so that the next move uncovers what this one covered. */
typedef struct {
  PgPuzzle *cells; /* The cells with their marks; NULL if there is no piece. */
  PgGrid *under;
  PgAnnotations *under_marks;
  PgRect origin;     /* Where the cells were lifted from. Empty if they were pasted. */
  gboolean floating; /* Whether the piece has yet to be committed. */
} Piece;

struct _PgEditor {
  GObject parent_instance;

  PgDocument *document;
  PgPuzzle *drawing;   /* The document's puzzle, held to notice when it changes. */
  guint64 view_serial; /* The document's view serial when `drawing` was taken. */
  PgPuzzle *preview;   /* May be NULL. */
  gboolean committing;

  GHashTable *tool_states; /* From PgKind to ToolState. */
  gboolean gravity;
  PgSymmetry symmetry;
  PgTool mark_tool; /* The latest tool for marks. */
  int reach;

  PgPoint cursor;
  PgRect cursor_bounds; /* This is empty while the cursor is on the drawing. */
  Stroke stroke;
  gboolean can_join;
  PgPoint joint; /* Where the last stroke that drew ended. */

  PgRect selection; /* This is where the piece is, if any, and may then reach past the board. */
  PgPoint anchor;   /* The corner that stays when the selection is stretched. */
  Piece piece;
};

G_DEFINE_FINAL_TYPE(PgEditor, pg_editor, G_TYPE_OBJECT)

enum {
  PROP_BUSY = 1,
  PROP_HAS_SELECTION,
  PROP_BRUSH,
  PROP_TOOL,
  PROP_GRAVITY,
  PROP_SYMMETRY,
  PROP_MARKING,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static guint changed_signal, label_wanted_signal, marks_full_signal;

static void
emit_changed(PgEditor *self)
{
  g_signal_emit(self, changed_signal, 0);
  pg_notify_changed(self);
}

static PgRect
get_bounds(PgEditor *self)
{
  return pg_grid_bounds(self->drawing->grid);
}

static ToolState *
get_tool_state(PgEditor *self)
{
  ToolState *state = g_hash_table_lookup(self->tool_states, self->drawing->kind);

  if (state == NULL) {
    state = g_new0(ToolState, 1);
    state->brush = state->color = FIRST_BRUSH;
    g_hash_table_insert(self->tool_states, (gpointer)self->drawing->kind, state);
  }
  return state;
}

const PgPuzzle *
pg_editor_get_puzzle(PgEditor *self)
{
  return self->preview != NULL ? self->preview : self->drawing;
}

/* Takes over `preview`. With NULL, the editor shows the document's puzzle again. */
static void
set_preview(PgEditor *self, PgPuzzle *preview)
{
  g_clear_pointer(&self->preview, pg_puzzle_unref);
  self->preview = preview;
}

static void
show_preview(PgEditor *self, const PgGrid *grid, const PgAnnotations *annotations)
{
  g_autoptr(PgPuzzle) drawn = pg_puzzle_with_grid(self->drawing, grid);

  set_preview(self, pg_puzzle_with_annotations(drawn, annotations));
}

static void
apply_gravity(PgEditor *self)
{
  if (pg_editor_get_gravity(self)) {
    const PgPuzzle *puzzle = pg_editor_get_puzzle(self);
    g_autoptr(PgGrid) settled = puzzle->kind->gravity->settle(puzzle->grid);

    set_preview(self, pg_puzzle_with_fallen_pieces(puzzle, settled));
  }
}

/* Makes the preview an edit of the document, just as it is shown. */
static void
commit_as_shown(PgEditor *self)
{
  g_autoptr(PgPuzzle) preview = g_steal_pointer(&self->preview);

  if (preview != NULL) {
    self->committing = TRUE;
    pg_document_replace(self->document, preview);
    self->committing = FALSE;
  }
  emit_changed(self);
}

static void
commit(PgEditor *self)
{
  apply_gravity(self);
  commit_as_shown(self);
}

PgCell
pg_editor_get_brush(PgEditor *self)
{
  return get_tool_state(self)->brush;
}

void
pg_editor_set_brush(PgEditor *self, PgCell brush)
{
  ToolState *state = get_tool_state(self);

  state->brush = brush;
  if (brush != PG_CELL_EMPTY)
    state->color = brush;
  if (state->tool == PG_TOOL_PICKER)
    state->tool = state->tool_before_picker;
  if (!pg_tool_info(state->tool)->uses_brush)
    state->tool = PG_TOOL_BRUSH;
  emit_changed(self);
}

PgTool
pg_editor_get_tool(PgEditor *self)
{
  return get_tool_state(self)->tool;
}

void
pg_editor_set_tool(PgEditor *self, PgTool tool)
{
  ToolState *state = get_tool_state(self);

  if (!pg_tool_suits(tool, self->drawing->kind))
    return;
  pg_editor_cancel_stroke(self);
  if (tool != PG_TOOL_SELECT)
    pg_editor_finish(self);
  if (state->tool != PG_TOOL_PICKER)
    state->tool_before_picker = state->tool;
  if (tool == PG_TOOL_BRUSH)
    state->brush = state->color;
  if (pg_tool_marks(tool))
    self->mark_tool = tool;
  state->tool = tool;
  emit_changed(self);
}

gboolean
pg_editor_get_gravity(PgEditor *self)
{
  return self->gravity && self->drawing != NULL && self->drawing->kind->gravity != NULL;
}

void
pg_editor_set_gravity(PgEditor *self, gboolean gravity)
{
  pg_editor_select(self, (PgRect){0});
  self->gravity = gravity;
  commit(self);
}

PgSymmetry
pg_editor_get_symmetry(PgEditor *self)
{
  return self->drawing != NULL && self->drawing->kind->gravity == NULL ? self->symmetry
                                                                       : PG_SYMMETRY_NONE;
}

void
pg_editor_set_symmetry(PgEditor *self, PgSymmetry symmetry)
{
  self->symmetry = symmetry;
  emit_changed(self);
}

PgPoint
pg_editor_get_cursor(PgEditor *self)
{
  return self->cursor;
}

static void
place_cursor(PgEditor *self, PgPoint cell)
{
  self->cursor = pg_rect_clamp(
      pg_rect_is_empty(self->cursor_bounds) ? get_bounds(self) : self->cursor_bounds, cell);
}

void
pg_editor_set_cursor_bounds(PgEditor *self, PgRect bounds)
{
  self->cursor_bounds = bounds;
  if (self->drawing != NULL)
    place_cursor(self, self->cursor);
}

void
pg_editor_move_cursor(PgEditor *self, PgPoint cell)
{
  place_cursor(self, cell);
  emit_changed(self);
}

/* Drops the piece, which leaves a plain selection of the cells that the board shows. */
static void
forget_piece(PgEditor *self)
{
  g_clear_pointer(&self->piece.cells, pg_puzzle_unref);
  g_clear_pointer(&self->piece.under_marks, pg_annotations_unref);
  g_clear_pointer(&self->piece.under, pg_grid_unref);
  self->piece.floating = FALSE;
  self->selection = pg_editor_get_selection(self);
}

/* Drops the selection, the piece and the preview. */
static void
forget_selection(PgEditor *self)
{
  forget_piece(self);
  self->selection = (PgRect){0};
  set_preview(self, NULL);
}

static PgPuzzle *
copy_area(const PgPuzzle *puzzle, PgRect area)
{
  g_autoptr(PgGrid) cells = pg_copy_cells(puzzle->grid, area);
  g_autoptr(PgPuzzle) bare = pg_puzzle_new(puzzle->kind, cells, NULL);
  g_autoptr(PgAnnotations) annotations = pg_annotations_copy_area(puzzle->annotations, area);

  return pg_puzzle_with_annotations(bare, annotations);
}

static void
lift(PgEditor *self)
{
  if (self->piece.cells != NULL)
    return;
  self->piece = (Piece){
      copy_area(self->drawing, self->selection), pg_grid_fork(self->drawing->grid),
      pg_annotations_remove_area(self->drawing->annotations, self->selection), self->selection};
  pg_fill_rect(self->piece.under, self->selection, PG_CELL_EMPTY);
}

/* Lifts the selected cells as they are shown now, even if an earlier move had lifted them already.
 * Returns FALSE if nothing is selected. */
static gboolean
lift_for_edit(PgEditor *self)
{
  pg_editor_end_stroke(self);
  if (!self->piece.floating)
    forget_piece(self);
  if (pg_rect_is_empty(self->selection))
    return FALSE;
  lift(self);
  return TRUE;
}

/* Lifts the selected cells if need be, and shows them at `corner`. */
static void
move_piece(PgEditor *self, PgPoint corner)
{
  g_autoptr(PgGrid) grid = NULL;
  const PgGrid *cells;

  lift(self);
  cells = self->piece.cells->grid;
  grid = pg_grid_fork(self->piece.under);
  /* At least one cell stays on the board, so that the user can still drag the piece. */
  corner.x = CLAMP(corner.x, 1 - cells->width, grid->width - 1);
  corner.y = CLAMP(corner.y, 1 - cells->height, grid->height - 1);
  self->selection = (PgRect){corner.x, corner.y, cells->width, cells->height};
  self->anchor = corner;
  pg_paste_cells(grid, cells, corner);

  g_autoptr(PgAnnotations) pulled = pg_annotations_pull_arrows(
      self->piece.under_marks, &(PgPull){self->piece.origin, corner, get_bounds(self)});
  g_autoptr(PgAnnotations) annotations =
      pg_annotations_paste(pulled, self->piece.cells->annotations, corner, get_bounds(self));

  show_preview(self, grid, annotations);
}

/* Moves the piece as near to `corner` as it fits, so that putting it down cuts off little. */
static void
move_piece_inside(PgEditor *self, PgPoint corner)
{
  PgRect board = get_bounds(self);
  const PgGrid *cells = self->piece.cells->grid;

  move_piece(self, (PgPoint){MAX(MIN(corner.x, board.width - cells->width), 0),
                             MAX(MIN(corner.y, board.height - cells->height), 0)});
}

/* Commits the piece where it is shown. */
static void
put_down(PgEditor *self)
{
  self->piece.floating = FALSE;
  commit(self);
}

PgRect
pg_editor_get_selection(PgEditor *self)
{
  if (self->drawing == NULL)
    return (PgRect){0};
  return self->piece.floating ? self->selection
                              : pg_rect_intersect(self->selection, get_bounds(self));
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
  emit_changed(self);
}

/* Selects from the anchor to `cell`. There must be no floating piece. */
static void
stretch_selection(PgEditor *self, PgPoint cell)
{
  self->selection = pg_rect_between(self->anchor, cell);
  forget_piece(self);
}

PgPuzzle *
pg_editor_copy_selection(PgEditor *self)
{
  PgRect area = pg_editor_get_selection(self);

  if (self->piece.floating)
    return pg_puzzle_ref(self->piece.cells);
  return pg_rect_is_empty(area) ? NULL : copy_area(pg_editor_get_puzzle(self), area);
}

void
pg_editor_paste(PgEditor *self, const PgPuzzle *piece)
{
  PgPoint corner = self->cursor;

  pg_editor_finish(self);
  forget_piece(self);
  if (!pg_rect_is_empty(self->selection))
    corner = (PgPoint){self->selection.x, self->selection.y};
  self->piece =
      (Piece){copy_area(piece, pg_grid_bounds(piece->grid)), pg_grid_ref(self->drawing->grid),
              pg_annotations_ref(self->drawing->annotations), .floating = TRUE};
  move_piece_inside(self, corner);
  pg_editor_move_cursor(self, self->anchor);
  if (pg_annotations_count(self->drawing->annotations) + pg_annotations_count(piece->annotations) >
      PG_MAX_ANNOTATIONS)
    g_signal_emit(self, marks_full_signal, 0);
}

void
pg_editor_delete_selection(PgEditor *self)
{
  if (!lift_for_edit(self))
    return;
  show_preview(self, self->piece.under, self->piece.under_marks);
  forget_piece(self);
  self->selection = (PgRect){0};
  commit(self);
}

void
pg_editor_move_selection(PgEditor *self, PgPoint offset)
{
  PgRect from;

  pg_editor_end_stroke(self);
  from = self->selection;
  if (pg_rect_is_empty(from))
    return;
  move_piece(self, (PgPoint){from.x + offset.x, from.y + offset.y});
  if (!self->piece.floating)
    put_down(self);
  pg_editor_move_cursor(self, (PgPoint){self->cursor.x + self->selection.x - from.x,
                                        self->cursor.y + self->selection.y - from.y});
}

gboolean
pg_editor_reshape_selection(PgEditor *self, const PgReshape *reshape)
{
  g_autoptr(PgPuzzle) old = NULL;
  PgPoint corner;

  if (!lift_for_edit(self))
    return FALSE;
  corner = (PgPoint){self->selection.x, self->selection.y};
  old = self->piece.cells;
  self->piece.cells = pg_reshape_puzzle(old, reshape, NULL);
  if (pg_grid_same_size(old->grid, self->piece.cells->grid)) {
    PgRect origin = self->piece.origin;
    g_autoptr(PgAnnotations) loose = self->piece.under_marks;

    self->piece.under_marks = pg_annotations_pull_arrows(
        loose, &(PgPull){origin, {origin.x, origin.y}, get_bounds(self), reshape, old->grid});
    move_piece(self, corner);
  } else {
    self->piece.floating = TRUE;
    move_piece_inside(self, corner);
  }
  if (self->piece.floating)
    emit_changed(self);
  else
    put_down(self);
  return TRUE;
}

static void
follow_drawing(PgEditor *self, PgPoint cell)
{
  Stroke *stroke = &self->stroke;
  gboolean leaves_trail = stroke->tool == PG_TOOL_BRUSH;
  PgPoint from = leaves_trail ? stroke->last : stroke->first;
  PgGrid *grid =
      pg_grid_fork(leaves_trail && stroke->canvas != NULL ? stroke->canvas : self->drawing->grid);
  PgPoint entry;

  /* Where cells are only on or off, a stroke that starts on a set cell clears cells. */
  if (stroke->toggles && pg_line_enters(pg_grid_bounds(grid), stroke->last, cell, &entry)) {
    stroke->toggles = FALSE;
    if (pg_grid_get(self->drawing->grid, entry.x, entry.y) == stroke->ink)
      stroke->ink = PG_CELL_EMPTY;
  }
  pg_tool_draw(stroke->tool, self->drawing->kind, grid, from, cell, stroke->ink,
               pg_editor_get_symmetry(self));
  g_clear_pointer(&stroke->canvas, pg_grid_unref);
  stroke->canvas = grid;

  g_autoptr(PgAnnotations) annotations =
      pg_tool_move_marks(stroke->tool, self->drawing, grid, cell);

  show_preview(self, grid, annotations);
  apply_gravity(self);
}

static void
end_drawing(PgEditor *self)
{
  self->can_join = TRUE;
  self->joint = self->cursor;
  commit(self);
}

static PgMarking
make_marking(PgEditor *self, PgTool tool, PgPoint first, PgPoint last)
{
  PgRect board = get_bounds(self);

  return (PgMarking){tool,
                     pg_rect_clamp(board, first),
                     pg_rect_clamp(board, last),
                     self->stroke.stretches,
                     board,
                     self->reach};
}

static void
follow_marking(PgEditor *self, PgPoint cell)
{
  PgMarking marking = make_marking(self, self->stroke.tool, self->stroke.first, cell);
  g_autoptr(PgAnnotations) annotations = pg_marking_apply(&marking, self->drawing->annotations);

  if (self->stroke.entered)
    show_preview(self, self->drawing->grid, annotations);
}

static void
ask_for_label(PgEditor *self)
{
  /* Only a stroke that has touched the board has a preview. */
  gboolean entered = self->preview != NULL;

  set_preview(self, NULL);
  if (entered)
    g_signal_emit(self, label_wanted_signal, 0);
}

/* Returns FALSE if the board has no room for another mark. */
static gboolean
prepare_marking(PgEditor *self, PgTool tool, PgStrokeFlags flags)
{
  Stroke *stroke = &self->stroke;

  stroke->tool = flags & PG_STROKE_ERASE ? PG_TOOL_REMOVE_MARK : tool;

  PgMarking marking = make_marking(self, stroke->tool, stroke->first, stroke->first);

  if (pg_marking_passes_limit(&marking, self->drawing->annotations))
    return FALSE;
  forget_selection(self);
  stroke->old_selection = self->selection;
  stroke->stretches = (flags & PG_STROKE_JOIN) != 0;
  stroke->follow = follow_marking;
  stroke->end = stroke->tool == PG_TOOL_LABEL ? ask_for_label : commit_as_shown;
  return TRUE;
}

static void
follow_picking(PgEditor *self, PgPoint cell)
{
  if (pg_rect_contains(get_bounds(self), cell))
    get_tool_state(self)->brush = pg_grid_get(self->drawing->grid, cell.x, cell.y);
}

static void
end_picking(PgEditor *self)
{
  pg_editor_set_brush(self, pg_editor_get_brush(self));
}

static void
follow_dragging(PgEditor *self, PgPoint cell)
{
  const Stroke *stroke = &self->stroke;

  move_piece(self, (PgPoint){stroke->old_selection.x + cell.x - stroke->first.x,
                             stroke->old_selection.y + cell.y - stroke->first.y});
}

static void
end_dragging(PgEditor *self)
{
  if (!self->piece.floating)
    put_down(self);
}

static void
follow(PgEditor *self, PgPoint cell)
{
  Stroke *stroke = &self->stroke;
  PgPoint entry;

  stroke->entered |= pg_line_enters(get_bounds(self), stroke->last, cell, &entry);
  stroke->follow(self, cell);
  stroke->last = cell;
  pg_editor_move_cursor(self, stroke->entered ? cell : self->cursor);
}

static void
prepare_drawing(PgEditor *self, PgTool tool, PgStrokeFlags flags)
{
  Stroke *stroke = &self->stroke;
  const PgGrid *grid = self->drawing->grid;
  gboolean erases = flags & PG_STROKE_ERASE;

  if (erases && tool == PG_TOOL_INSERT)
    tool = PG_TOOL_REMOVE;
  else if (!pg_tool_draws(tool))
    tool = PG_TOOL_BRUSH;
  forget_selection(self);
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
  Stroke *stroke = &self->stroke;
  PgTool tool = pg_editor_get_tool(self);
  gboolean grabs;

  pg_editor_cancel_stroke(self);
  grabs = flags == PG_STROKE_PAINT && pg_rect_contains(self->selection, cell);
  if (self->piece.floating && !grabs) {
    pg_editor_select(self, (PgRect){0});
    return;
  }
  *stroke = (Stroke){.first = cell,
                     .last = cell,
                     .old_brush = pg_editor_get_brush(self),
                     .old_selection = self->selection};
  if (grabs && (self->piece.floating || tool == PG_TOOL_SELECT)) {
    stroke->follow = follow_dragging;
    stroke->end = end_dragging;
  } else if (pg_tool_marks(tool)) {
    if (!prepare_marking(self, tool, flags)) {
      g_signal_emit(self, marks_full_signal, 0);
      return;
    }
  } else if ((flags & PG_STROKE_ERASE) || pg_tool_draws(tool)) {
    prepare_drawing(self, tool, flags);
  } else if (tool == PG_TOOL_PICKER) {
    stroke->follow = follow_picking;
    stroke->end = end_picking;
  } else {
    if (!(flags & PG_STROKE_JOIN) || pg_rect_is_empty(self->selection))
      self->anchor = cell;
    stroke->follow = stretch_selection;
  }
  follow(self, cell);
}

void
pg_editor_extend_stroke(PgEditor *self, PgPoint cell)
{
  if (self->stroke.follow != NULL && !pg_point_equal(cell, self->stroke.last))
    follow(self, cell);
}

static void
forget_stroke(PgEditor *self)
{
  g_clear_pointer(&self->stroke.canvas, pg_grid_unref);
  self->stroke = (Stroke){0};
}

void
pg_editor_end_stroke(PgEditor *self)
{
  Stroke stroke = self->stroke;

  if (stroke.follow == NULL)
    return;
  forget_stroke(self);
  if (stroke.end != NULL)
    stroke.end(self);
  emit_changed(self);
}

void
pg_editor_cancel_stroke(PgEditor *self)
{
  Stroke stroke = self->stroke;
  PgPoint corner = {stroke.old_selection.x, stroke.old_selection.y};

  if (stroke.follow == NULL)
    return;
  forget_stroke(self);
  if (stroke.follow == follow_picking)
    get_tool_state(self)->brush = stroke.old_brush;
  self->anchor = corner;
  self->selection = stroke.old_selection;
  if (self->piece.cells == NULL)
    self->selection = pg_editor_get_selection(self);
  if (self->piece.floating)
    move_piece(self, corner);
  else
    set_preview(self, NULL);
  emit_changed(self);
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
    if (!tool->has_two_ends || ((flags & PG_STROKE_JOIN) && !self->stroke.stretches) ||
        (erases && !pg_tool_draws(pg_editor_get_tool(self))))
      pg_editor_end_stroke(self);
  }
}

void
pg_editor_step(PgEditor *self, PgPoint offset, gboolean selecting)
{
  PgPoint cell = pg_rect_clamp(get_bounds(self),
                               (PgPoint){self->cursor.x + offset.x, self->cursor.y + offset.y});

  if (self->stroke.follow != NULL) {
    pg_editor_extend_stroke(self, cell);
  } else if (self->piece.floating) {
    pg_editor_move_selection(self, offset);
  } else {
    if (pg_rect_is_empty(self->selection))
      self->anchor = self->cursor;
    if (selecting)
      stretch_selection(self, cell);
    else
      forget_selection(self);
    pg_editor_move_cursor(self, cell);
  }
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
  forget_selection(self);
  emit_changed(self);
  return TRUE;
}

void
pg_editor_finish(PgEditor *self)
{
  pg_editor_end_stroke(self);
  if (self->piece.floating)
    put_down(self);
}

void
pg_editor_set_marking(PgEditor *self, gboolean marking)
{
  pg_editor_set_tool(self, marking ? self->mark_tool : PG_TOOL_BRUSH);
}

void
pg_editor_set_reach(PgEditor *self, int cells)
{
  self->reach = cells;
}

const char *
pg_editor_get_label(PgEditor *self, PgPoint cell)
{
  PgMarking marking = make_marking(self, PG_TOOL_LABEL, cell, cell);
  const PgAnnotation *label = pg_marking_find_label(&marking, self->drawing->annotations);

  return label != NULL ? label->text : "";
}

void
pg_editor_set_label(PgEditor *self, PgPoint cell, const char *text)
{
  pg_editor_finish(self);

  PgMarking marking = make_marking(self, PG_TOOL_LABEL, cell, cell);
  g_autoptr(PgAnnotations) annotations =
      pg_marking_set_label(&marking, self->drawing->annotations, text);

  forget_selection(self);
  show_preview(self, self->drawing->grid, annotations);
  commit_as_shown(self);
}

void
pg_editor_clear_marks(PgEditor *self)
{
  pg_editor_finish(self);
  forget_selection(self);
  show_preview(self, self->drawing->grid, NULL);
  commit_as_shown(self);
}

static void
follow_document(PgEditor *self)
{
  const PgPuzzle *puzzle = pg_document_get_puzzle(self->document);
  gboolean same_view = self->view_serial == pg_document_get_view_serial(self->document);
  g_autoptr(PgPuzzle) old = self->drawing;

  self->drawing = puzzle != NULL ? pg_puzzle_ref(puzzle) : NULL;
  self->view_serial = pg_document_get_view_serial(self->document);
  if (!same_view) {
    self->cursor = (PgPoint){0, 0};
    self->can_join = FALSE;
  }
  if (puzzle != NULL)
    place_cursor(self, self->cursor);

  /* A stroke or selection survives a new title or new rules, but not other cells or marks. */
  if (!same_view || puzzle == NULL || old == NULL ||
      ((puzzle->grid != old->grid || puzzle->annotations != old->annotations) &&
       !self->committing)) {
    forget_stroke(self);
    forget_selection(self);
  } else if (self->preview != NULL && puzzle != old) {
    show_preview(self, self->preview->grid, self->preview->annotations);
  }
  emit_changed(self);
}

static void
finish_if_busy(PgEditor *self)
{
  if (pg_editor_is_busy(self))
    pg_editor_finish(self);
}

PgEditor *
pg_editor_new(PgDocument *document)
{
  PgEditor *self = g_object_new(PG_TYPE_EDITOR, NULL);

  self->document = g_object_ref(document);
  pg_listen(document, "finish-edits", finish_if_busy, self);
  pg_listen(document, "changed", follow_document, self);
  follow_document(self);
  return self;
}

static void
pg_editor_finalize(GObject *object)
{
  PgEditor *self = PG_EDITOR(object);

  forget_stroke(self);
  forget_selection(self);
  g_clear_pointer(&self->drawing, pg_puzzle_unref);
  g_hash_table_unref(self->tool_states);
  g_object_unref(self->document);
  G_OBJECT_CLASS(pg_editor_parent_class)->finalize(object);
}

static void
pg_editor_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgEditor *self = PG_EDITOR(object);

  switch (id) {
  case PROP_BUSY:
    g_value_set_boolean(value, pg_editor_is_busy(self));
    break;
  case PROP_HAS_SELECTION:
    g_value_set_boolean(value, !pg_rect_is_empty(self->selection));
    break;
  case PROP_BRUSH:
    g_value_set_uint(value, self->drawing != NULL ? pg_editor_get_brush(self) : FIRST_BRUSH);
    break;
  case PROP_TOOL:
    g_value_set_string(
        value, pg_tool_info(self->drawing != NULL ? pg_editor_get_tool(self) : PG_TOOL_BRUSH)->id);
    break;
  case PROP_GRAVITY:
    g_value_set_boolean(value, self->drawing != NULL && pg_editor_get_gravity(self));
    break;
  case PROP_SYMMETRY:
    g_value_set_uint(value,
                     self->drawing != NULL ? pg_editor_get_symmetry(self) : PG_SYMMETRY_NONE);
    break;
  case PROP_MARKING:
    g_value_set_boolean(value, self->drawing != NULL && pg_tool_marks(pg_editor_get_tool(self)));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_editor_class_init(PgEditorClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);

  object_class->get_property = pg_editor_get_property;
  object_class->finalize = pg_editor_finalize;

  properties[PROP_BUSY] = g_param_spec_boolean("busy", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_HAS_SELECTION] =
      g_param_spec_boolean("has-selection", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_BRUSH] =
      g_param_spec_uint("brush", NULL, NULL, 0, G_MAXUINT, 0, PG_PARAM_READABLE);
  properties[PROP_TOOL] = g_param_spec_string("tool", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_GRAVITY] = g_param_spec_boolean("gravity", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_SYMMETRY] =
      g_param_spec_uint("symmetry", NULL, NULL, 0, G_MAXUINT, 0, PG_PARAM_READABLE);
  properties[PROP_MARKING] = g_param_spec_boolean("marking", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  changed_signal = pg_signal_new(class, "changed");
  label_wanted_signal = pg_signal_new(class, "label-wanted");
  marks_full_signal = pg_signal_new(class, "marks-full");
}

static void
pg_editor_init(PgEditor *self)
{
  self->mark_tool = PG_TOOL_HIGHLIGHT;
  self->tool_states = g_hash_table_new_full(NULL, NULL, NULL, g_free);
}
