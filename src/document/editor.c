#include "document/editor.h"

#include "core/shapes.h"
#include "document/signals.h"

enum {
  FIRST_BRUSH = 1
};

typedef struct {
  PgPuzzle *preview; /* NULL between strokes. */
  PgPoint last;
  PgCell ink;
  gboolean entered; /* Whether it has been on the board yet. */
} Stroke;

struct _PgEditor {
  GObject parent_instance;

  PgDocument *document;
  PgPuzzle *drawing;   /* The document's puzzle, held to notice when it changes. */
  guint index;         /* Its place in the document. */
  GHashTable *brushes; /* From PgKind to PgCell. */
  PgPoint cursor;
  PgRect selection;
  Stroke stroke;
};

G_DEFINE_FINAL_TYPE(PgEditor, pg_editor, G_TYPE_OBJECT)

static guint changed_signal;

static PgRect
board_bounds(PgEditor *self)
{
  return pg_grid_bounds(self->drawing->grid);
}

static void
follow_document(PgEditor *self)
{
  const PgPuzzle *puzzle = pg_document_get_puzzle(self->document);

  if (self->index != pg_document_get_index(self->document)) {
    self->index = pg_document_get_index(self->document);
    self->cursor = (PgPoint){0, 0};
  }
  if (puzzle != self->drawing) {
    g_clear_pointer(&self->stroke.preview, pg_puzzle_unref);
    g_clear_pointer(&self->drawing, pg_puzzle_unref);
    if (puzzle != NULL) {
      self->drawing = pg_puzzle_ref(puzzle);
      self->cursor = pg_rect_clamp(board_bounds(self), self->cursor);
    }
  }
  g_signal_emit(self, changed_signal, 0);
}

const PgPuzzle *
pg_editor_get_puzzle(PgEditor *self)
{
  return self->stroke.preview != NULL ? self->stroke.preview : self->drawing;
}

PgCell
pg_editor_get_brush(PgEditor *self)
{
  gpointer brush;

  if (!g_hash_table_lookup_extended(self->brushes, self->drawing->kind, NULL, &brush))
    return FIRST_BRUSH;
  return GPOINTER_TO_UINT(brush);
}

void
pg_editor_set_brush(PgEditor *self, PgCell brush)
{
  g_hash_table_insert(self->brushes, (gpointer)self->drawing->kind, GUINT_TO_POINTER(brush));
  g_signal_emit(self, changed_signal, 0);
}

PgPoint
pg_editor_get_cursor(PgEditor *self)
{
  return self->cursor;
}

void
pg_editor_move_cursor(PgEditor *self, PgPoint cell)
{
  self->cursor = pg_rect_clamp(board_bounds(self), cell);
  g_signal_emit(self, changed_signal, 0);
}

static void
draw_to(PgEditor *self, PgPoint cell)
{
  Stroke *stroke = &self->stroke;
  g_autoptr(PgGrid) grid = pg_grid_fork(stroke->preview->grid);
  PgPoint entry;

  if (!stroke->entered && pg_line_enters(board_bounds(self), stroke->last, cell, &entry)) {
    stroke->entered = TRUE;
    /* Where cells are only on or off, a stroke that starts on one switches them off. */
    if (grid->depth == PG_GRID_BITS && pg_grid_get(grid, entry.x, entry.y) == stroke->ink)
      stroke->ink = PG_CELL_EMPTY;
  }
  pg_draw_line(grid, stroke->last, cell, stroke->ink);
  stroke->last = cell;
  pg_puzzle_unref(stroke->preview);
  stroke->preview = pg_puzzle_with_grid(self->drawing, grid);
  if (stroke->entered)
    pg_editor_move_cursor(self, cell);
}

void
pg_editor_begin_stroke(PgEditor *self, PgPoint cell, PgStrokeFlags flags)
{
  pg_editor_cancel(self);
  self->stroke = (Stroke){
      .preview = pg_puzzle_ref(self->drawing),
      .last = cell,
      .ink = flags & PG_STROKE_ERASE ? PG_CELL_EMPTY : pg_editor_get_brush(self),
  };
  draw_to(self, cell);
}

void
pg_editor_extend_stroke(PgEditor *self, PgPoint cell)
{
  if (self->stroke.preview != NULL && !pg_point_equal(cell, self->stroke.last))
    draw_to(self, cell);
}

void
pg_editor_end_stroke(PgEditor *self)
{
  g_autoptr(PgPuzzle) preview = g_steal_pointer(&self->stroke.preview);

  if (preview == NULL)
    return;
  pg_document_replace(self->document, preview);
  g_signal_emit(self, changed_signal, 0);
}

gboolean
pg_editor_cancel(PgEditor *self)
{
  if (self->stroke.preview == NULL)
    return FALSE;
  g_clear_pointer(&self->stroke.preview, pg_puzzle_unref);
  g_signal_emit(self, changed_signal, 0);
  return TRUE;
}

PgRect
pg_editor_get_selection(PgEditor *self)
{
  return self->drawing != NULL ? pg_rect_intersect(self->selection, board_bounds(self))
                               : (PgRect){0};
}

void
pg_editor_select(PgEditor *self, PgRect cells)
{
  self->selection = cells;
  g_signal_emit(self, changed_signal, 0);
}

gboolean
pg_editor_reshape_selection(PgEditor *self, PgReshapeFunc reshape, gpointer user_data)
{
  PgRect area = pg_editor_get_selection(self);
  g_autoptr(PgGrid) cells = NULL;
  g_autoptr(PgGrid) reshaped = NULL;
  g_autoptr(PgGrid) grid = NULL;
  g_autoptr(PgPuzzle) puzzle = NULL;

  if (pg_rect_is_empty(area))
    return FALSE;
  grid = pg_grid_fork(self->drawing->grid);
  cells = pg_grid_new(area.width, area.height, grid->depth);
  for (int y = 0; y < area.height; y++)
    for (int x = 0; x < area.width; x++) {
      pg_grid_set(cells, x, y, pg_grid_get(grid, area.x + x, area.y + y));
      pg_grid_set(grid, area.x + x, area.y + y, PG_CELL_EMPTY);
    }
  reshaped = reshape(cells, user_data);
  self->selection = (PgRect){area.x, area.y, reshaped->width, reshaped->height};
  area = pg_editor_get_selection(self);
  for (int y = 0; y < area.height; y++)
    for (int x = 0; x < area.width; x++)
      pg_grid_set(grid, area.x + x, area.y + y, pg_grid_get(reshaped, x, y));
  puzzle = pg_puzzle_with_grid(self->drawing, grid);
  pg_document_replace(self->document, puzzle);
  return TRUE;
}

void
pg_editor_finish(PgEditor *self)
{
  pg_editor_end_stroke(self);
}

PgEditor *
pg_editor_new(PgDocument *document)
{
  PgEditor *self = g_object_new(PG_TYPE_EDITOR, NULL);

  self->document = g_object_ref(document);
  pg_listen(document, "changed", follow_document, self);
  follow_document(self);
  return self;
}

static void
pg_editor_finalize(GObject *object)
{
  PgEditor *self = PG_EDITOR(object);

  g_clear_pointer(&self->stroke.preview, pg_puzzle_unref);
  g_clear_pointer(&self->drawing, pg_puzzle_unref);
  g_hash_table_unref(self->brushes);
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
  self->brushes = g_hash_table_new(NULL, NULL);
}
