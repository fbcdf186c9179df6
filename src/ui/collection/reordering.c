#include "ui/collection/reordering.h"

#include "base/signals.h"
#include "ui/actions.h"
#include "ui/collection/row-slot.h"
#include "ui/style.h"

enum {
  EDGE = 48,         /* Within this many pixels of an end, the list scrolls. */
  SCROLL_SPEED = 20, /* Pixels a second, for each pixel into the edge. */
};

#define PG_TYPE_REORDERING (pg_reordering_get_type())
G_DECLARE_FINAL_TYPE(PgReordering, pg_reordering, PG, REORDERING, GObject)

struct _PgReordering {
  GObject parent_instance;

  GtkWidget *view; /* The view owns the reordering. */
  PgPuzzleSelection *selection;
  PgDocument *document; /* The list of the selection owns it. */
  guint from;
  guint64 version; /* The document's version when the drag began. */
  double pointer_x, pointer_y;
  GtkWidget *marked; /* The list item that shows where the puzzle would land. */
  guint tick;
  gint64 last_frame;
};

G_DEFINE_FINAL_TYPE(PgReordering, pg_reordering, G_TYPE_OBJECT)

static void
unmark(PgReordering *self)
{
  if (self->marked == NULL)
    return;
  gtk_widget_remove_css_class(self->marked, "drop-before");
  gtk_widget_remove_css_class(self->marked, "drop-after");
  g_clear_weak_pointer(&self->marked);
}

/* Marks the gap nearest to the pointer, and returns the number of puzzles before it. */
static guint
mark_gap(PgReordering *self)
{
  PgRowSlot *slot = pg_row_slot_nearest(self->view, self->pointer_x, self->pointer_y);
  GtkWidget *item = slot != NULL ? gtk_widget_get_parent(GTK_WIDGET(slot)) : NULL;
  graphene_rect_t box;
  gboolean after;

  if (item != self->marked)
    unmark(self);
  if (item == NULL || !gtk_widget_compute_bounds(item, self->view, &box))
    return self->from;
  after = GTK_IS_GRID_VIEW(self->view) ? self->pointer_x > box.origin.x + box.size.width / 2
                                       : self->pointer_y > box.origin.y + box.size.height / 2;
  g_set_weak_pointer(&self->marked, item);
  pg_set_css_class(item, "drop-before", !after);
  pg_set_css_class(item, "drop-after", after);
  return pg_row_slot_get_position(slot) + after;
}

static gboolean
on_tick(GtkWidget *view, GdkFrameClock *clock, gpointer user_data)
{
  PgReordering *self = user_data;
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(view));
  gint64 now = gdk_frame_clock_get_frame_time(clock);
  double seconds = self->last_frame > 0 ? (double)(now - self->last_frame) / G_USEC_PER_SEC : 0;
  double depth =
      MIN(self->pointer_y - EDGE, 0) + MAX(self->pointer_y + EDGE - gtk_widget_get_height(view), 0);

  self->last_frame = now;
  mark_gap(self);
  if (depth != 0)
    gtk_adjustment_set_value(scroll,
                             gtk_adjustment_get_value(scroll) + depth * SCROLL_SPEED * seconds);
  return G_SOURCE_CONTINUE;
}

/* The drag icon is a still picture, since scrolling reuses the row for another puzzle. It gets a
 * background, without which its words could not be read over other rows. */
static GdkPaintable *
picture_row(GtkWidget *row)
{
  g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(row);
  GtkSnapshot *snapshot = gtk_snapshot_new();
  graphene_size_t size = {(float)gdk_paintable_get_intrinsic_width(live),
                          (float)gdk_paintable_get_intrinsic_height(live)};
  GdkRGBA background = {0};

  gtk_style_context_lookup_color(gtk_widget_get_style_context(row), "window_bg_color", &background);
  gtk_snapshot_append_color(snapshot, &background, &(graphene_rect_t){.size = size});
  gdk_paintable_snapshot(live, snapshot, size.width, size.height);
  return gtk_snapshot_free_to_paintable(snapshot, &size);
}

/* A gap between two rows is a place in the document only while the list shows that as it is. */
static gboolean
shows_document(PgReordering *self)
{
  PgPuzzleList *list = pg_puzzle_selection_get_list(self->selection);

  return !pg_puzzle_list_is_filtered(list) && !pg_puzzle_list_is_sorted(list);
}

static GdkContentProvider *
on_prepare(PgReordering *self, double x, double y, GtkDragSource *source)
{
  PgRowSlot *slot = pg_row_slot_at(self->view, x, y);
  g_autoptr(GdkPaintable) picture = NULL;

  if (slot == NULL || !shows_document(self))
    return NULL;
  self->from = pg_row_slot_get_position(slot);
  self->version = pg_document_get_version(self->document);
  picture = picture_row(GTK_WIDGET(slot));
  gtk_drag_source_set_icon(source, picture, -12, -12);
  return gdk_content_provider_new_typed(PG_TYPE_REORDERING, self);
}

static GdkDragAction
on_motion(PgReordering *self, double x, double y, GtkDropTarget *target)
{
  const GValue *value = gtk_drop_target_get_value(target);

  if (value != NULL && g_value_get_object(value) != self)
    return 0;
  self->pointer_x = x;
  self->pointer_y = y;
  if (self->tick == 0) {
    self->last_frame = 0;
    self->tick = gtk_widget_add_tick_callback(self->view, on_tick, self, NULL);
  }
  return GDK_ACTION_MOVE;
}

static void
on_leave(PgReordering *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback(self->view, self->tick);
  self->tick = 0;
  unmark(self);
}

static gboolean
on_drop(PgReordering *self, const GValue *value, double x, double y)
{
  GtkSelectionModel *model = GTK_SELECTION_MODEL(self->selection);
  guint gap;

  self->pointer_x = x;
  self->pointer_y = y;
  gap = mark_gap(self);
  on_leave(self);
  if (g_value_get_object(value) != self || !shows_document(self) ||
      self->version != pg_document_get_version(self->document))
    return FALSE;
  if (!gtk_selection_model_is_selected(model, self->from))
    gtk_selection_model_select_item(model, self->from, TRUE);
  pg_puzzle_selection_move_to(self->selection, gap);
  if (pg_puzzle_selection_count(self->selection) == 1)
    pg_focus_board(self->view);
  return TRUE;
}

void
pg_reordering_attach(GtkWidget *view, PgPuzzleSelection *selection)
{
  PgReordering *self = g_object_new(PG_TYPE_REORDERING, NULL);
  GtkDragSource *source = gtk_drag_source_new();
  GtkDropTarget *target = gtk_drop_target_new(PG_TYPE_REORDERING, GDK_ACTION_MOVE);

  self->view = view;
  self->selection = g_object_ref(selection);
  self->document = pg_puzzle_list_get_document(pg_puzzle_selection_get_list(selection));
  g_object_set_data_full(G_OBJECT(view), "reordering", self, g_object_unref);

  gtk_drag_source_set_actions(source, GDK_ACTION_MOVE);
  pg_listen(source, "prepare", on_prepare, self);
  gtk_widget_add_controller(self->view, GTK_EVENT_CONTROLLER(source));

  gtk_drop_target_set_preload(target, TRUE);
  pg_listen(target, "enter", on_motion, self);
  pg_listen(target, "motion", on_motion, self);
  pg_listen(target, "leave", on_leave, self);
  pg_listen(target, "drop", on_drop, self);
  gtk_widget_add_controller(self->view, GTK_EVENT_CONTROLLER(target));
}

static void
pg_reordering_dispose(GObject *object)
{
  PgReordering *self = PG_REORDERING(object);

  g_clear_weak_pointer(&self->marked);
  g_clear_object(&self->selection);
  G_OBJECT_CLASS(pg_reordering_parent_class)->dispose(object);
}

static void
pg_reordering_class_init(PgReorderingClass *class)
{
  G_OBJECT_CLASS(class)->dispose = pg_reordering_dispose;
}

static void
pg_reordering_init(PgReordering *self)
{
}
