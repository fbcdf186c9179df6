#include "ui/collection/view.h"

#include "base/properties.h"
#include "base/signals.h"
#include "ui/accessible.h"
#include "ui/collection/reordering.h"
#include "ui/collection/row-slot.h"
#include "ui/compat/list-view.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

enum {
  /* A grid keeps 30 rows of its most columns ready, so that number follows its width. */
  TILE_WIDTH = 164,
  /* A view can scroll to a row only once a frame has laid the row out. */
  FRAMES_BEFORE_SCROLLING = 2,
};

struct _PgPuzzleView {
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GMenuModel *menu;

  PgPuzzleSelection *selection;
  gboolean is_grid;
  GtkWidget *items;   /* The GtkListView or GtkGridView. */
  GtkWidget *popover; /* NULL until the menu is first opened. */
  guint scroll_tick, frames_to_wait;
  gboolean awaits_order; /* The top is to be shown once the list is no longer busy. */
};

G_DEFINE_FINAL_TYPE(PgPuzzleView, pg_puzzle_view, ADW_TYPE_BIN)

enum {
  PROP_SELECTION = 1,
  PROP_IS_GRID,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint activated_signal;

static PgPuzzleList *
get_list(PgPuzzleView *self)
{
  return pg_puzzle_selection_get_list(self->selection);
}

/* Scrolling and the focus */

static guint
find_shown(PgPuzzleView *self)
{
  PgDocument *document = pg_puzzle_list_get_document(get_list(self));

  return pg_puzzle_list_find_position(get_list(self), pg_document_get_index(document));
}

static void
scroll_to(PgPuzzleView *self, guint position)
{
  if (position < g_list_model_get_n_items(G_LIST_MODEL(self->selection)))
    gtk_widget_activate_action(self->items, "list.scroll-to-item", "u", position);
}

static gboolean
focus_shown(PgPuzzleView *self)
{
  guint position = find_shown(self);
  PgRowSlot *slot = pg_row_slot_find(self->items, position != PG_NO_INDEX ? position : 0);

  return gtk_widget_grab_focus(slot != NULL ? gtk_widget_get_parent(GTK_WIDGET(slot))
                                            : self->items);
}

static gboolean
on_scroll_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  PgPuzzleView *self = PG_PUZZLE_VIEW(widget);

  if (--self->frames_to_wait > 0)
    return G_SOURCE_CONTINUE;
  self->scroll_tick = 0;
  scroll_to(self, find_shown(self));
  if (gtk_widget_is_focus(self->items))
    focus_shown(self);
  return G_SOURCE_REMOVE;
}

static void
cancel_scrolling(PgPuzzleView *self)
{
  if (self->scroll_tick != 0)
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->scroll_tick);
  self->scroll_tick = 0;
}

static void
scroll_to_shown(PgPuzzleView *self)
{
  if (self->scroll_tick != 0 || self->selection == NULL)
    return;
  self->frames_to_wait = FRAMES_BEFORE_SCROLLING;
  self->scroll_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_scroll_tick, NULL, NULL);
}

static void
follow_order(PgPuzzleView *self)
{
  PgPuzzleList *list = get_list(self);

  self->awaits_order = pg_puzzle_list_is_busy(list);
  cancel_scrolling(self);
  if (pg_puzzle_list_is_filtered(list) || pg_puzzle_list_is_sorted(list))
    scroll_to(self, 0);
  else
    scroll_to_shown(self);
}

static void
follow_busy(PgPuzzleView *self)
{
  if (self->awaits_order)
    follow_order(self);
}

static void
follow_splice(PgPuzzleView *self, const PgSplice *splice)
{
  if (!pg_splice_is_in_place(splice))
    scroll_to_shown(self);
}

static gboolean
pg_puzzle_view_grab_focus(GtkWidget *widget)
{
  PgPuzzleView *self = PG_PUZZLE_VIEW(widget);

  if (self->items == NULL || g_list_model_get_n_items(G_LIST_MODEL(self->selection)) == 0)
    return FALSE;
  if (gtk_widget_get_focus_child(self->items) != NULL)
    return TRUE;
  scroll_to_shown(self);
  return gtk_widget_grab_focus(self->items);
}

/* The context menu */

static void
show_menu(PgPuzzleView *self, GtkWidget *origin, double x, double y)
{
  graphene_point_t point;

  if (!gtk_widget_compute_point(origin, GTK_WIDGET(self), &GRAPHENE_POINT_INIT((float)x, (float)y),
                                &point))
    return;
  if (self->popover == NULL) {
    self->popover = gtk_popover_menu_new_from_model(self->menu);
    gtk_popover_set_has_arrow(GTK_POPOVER(self->popover), FALSE);
    gtk_widget_set_halign(self->popover, GTK_ALIGN_START);
    gtk_widget_set_parent(self->popover, GTK_WIDGET(self));
  }
  gtk_popover_set_pointing_to(GTK_POPOVER(self->popover),
                              &(GdkRectangle){(int)point.x, (int)point.y, 1, 1});
  gtk_popover_popup(GTK_POPOVER(self->popover));
}

/* A menu opened on "pressed" would take the release, and the row would stay pressed. */
static void
on_right_click(PgPuzzleView *self, int n_presses, double x, double y)
{
  GtkSelectionModel *model = GTK_SELECTION_MODEL(self->selection);
  PgRowSlot *slot = pg_row_slot_at(self->items, x, y);

  if (slot == NULL)
    return;
  if (!gtk_selection_model_is_selected(model, pg_row_slot_get_position(slot)))
    gtk_selection_model_select_item(model, pg_row_slot_get_position(slot), TRUE);
  show_menu(self, self->items, x, y);
}

static gboolean
on_menu_key(GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  PgPuzzleView *self = PG_PUZZLE_VIEW(widget);
  GtkWidget *row = gtk_widget_get_focus_child(self->items);

  if (row != NULL)
    show_menu(self, row, gtk_widget_get_width(row) / 2.0, gtk_widget_get_height(row));
  return row != NULL;
}

/* The list and the grid */

/* Without a selection, the action would delete the puzzle on the board, which is not listed. */
static gboolean
on_delete_key(GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  if (pg_puzzle_selection_count(PG_PUZZLE_VIEW(widget)->selection) > 0)
    gtk_widget_activate_action(widget, "win.delete-puzzle", NULL);
  return TRUE;
}

static void
on_activate(PgPuzzleView *self, guint position)
{
  g_signal_emit(self, activated_signal, 0, position);
}

static void
fit_columns(PgPuzzleView *self)
{
  GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self));

  if (self->is_grid && window != NULL)
    gtk_grid_view_set_max_columns(GTK_GRID_VIEW(self->items),
                                  MAX(2, gtk_widget_get_width(GTK_WIDGET(window)) / TILE_WIDTH));
}

static gboolean
on_resized_tick(GtkWidget *self, GdkFrameClock *clock, gpointer user_data)
{
  fit_columns(PG_PUZZLE_VIEW(self));
  return G_SOURCE_REMOVE;
}

/* The width changes during a layout, in which the grid must not change. */
static void
follow_width(PgPuzzleView *self)
{
  if (self->is_grid)
    gtk_widget_add_tick_callback(GTK_WIDGET(self), on_resized_tick, NULL, NULL);
}

static void
make_items(PgPuzzleView *self)
{
  g_autoptr(GtkListItemFactory) factory = pg_row_slot_factory_new(self->is_grid);

  self->items = g_object_new(self->is_grid ? GTK_TYPE_GRID_VIEW : GTK_TYPE_LIST_VIEW, "factory",
                             factory, NULL);
  if (self->is_grid)
    fit_columns(self);
  else
    gtk_widget_add_css_class(self->items, "navigation-sidebar");
  pg_set_accessible_name(self->items, _("Puzzles"));
  gtk_scrolled_window_set_child(self->scroller, self->items);
  g_object_set(self->items, "model", self->selection, NULL);
  pg_listen(self->items, "activate", on_activate, self);
  pg_reordering_attach(self->items, self->selection);
  pg_compat_guard_list_view(self->items, G_LIST_MODEL(self->selection));
  scroll_to_shown(self);
}

static void
set_selection(PgPuzzleView *self, PgPuzzleSelection *selection)
{
  g_return_if_fail(self->selection == NULL);
  self->selection = g_object_ref(selection);

  PgPuzzleList *list = get_list(self);

  pg_listen(list, "notify::query", follow_order, self);
  pg_listen(list, "notify::sort-key", follow_order, self);
  pg_listen(list, "notify::reversed", follow_order, self);
  pg_listen(list, "notify::shows-duplicates", follow_order, self);
  pg_listen(list, "notify::busy", follow_busy, self);
  pg_listen(pg_puzzle_list_get_document(list), "notify::index", scroll_to_shown, self);
  pg_listen(pg_puzzle_list_get_document(list), "spliced", follow_splice, self);
}

static void
pg_puzzle_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgPuzzleView *self = PG_PUZZLE_VIEW(object);

  switch (id) {
  case PROP_SELECTION:
    g_value_set_object(value, self->selection);
    break;
  case PROP_IS_GRID:
    g_value_set_boolean(value, self->is_grid);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_puzzle_view_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PgPuzzleView *self = PG_PUZZLE_VIEW(object);

  switch (id) {
  case PROP_SELECTION:
    if (g_value_get_object(value) == self->selection)
      return;
    set_selection(self, g_value_get_object(value));
    break;
  case PROP_IS_GRID:
    if (g_value_get_boolean(value) == self->is_grid)
      return;
    self->is_grid = g_value_get_boolean(value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    return;
  }
  if (self->selection != NULL)
    make_items(self);
  g_object_notify_by_pspec(object, spec);
}

static void
pg_puzzle_view_dispose(GObject *object)
{
  PgPuzzleView *self = PG_PUZZLE_VIEW(object);

  cancel_scrolling(self);
  g_clear_pointer(&self->popover, gtk_widget_unparent);
  adw_bin_set_child(ADW_BIN(self), NULL);
  gtk_widget_dispose_template(GTK_WIDGET(self), PG_TYPE_PUZZLE_VIEW);
  self->items = NULL;
  g_clear_object(&self->selection);
  G_OBJECT_CLASS(pg_puzzle_view_parent_class)->dispose(object);
}

static void
pg_puzzle_view_class_init(PgPuzzleViewClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_puzzle_view_get_property;
  object_class->set_property = pg_puzzle_view_set_property;
  object_class->dispose = pg_puzzle_view_dispose;
  widget_class->grab_focus = pg_puzzle_view_grab_focus;

  properties[PROP_SELECTION] =
      g_param_spec_object("selection", NULL, NULL, PG_TYPE_PUZZLE_SELECTION, PG_PARAM_SETTABLE);
  properties[PROP_IS_GRID] = g_param_spec_boolean("is-grid", NULL, NULL, FALSE, PG_PARAM_SETTABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);
  activated_signal = pg_signal_new_with(class, "activated", G_TYPE_UINT);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("puzzle-view.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgPuzzleView, scroller);
  gtk_widget_class_bind_template_child(widget_class, PgPuzzleView, menu);
  gtk_widget_class_bind_template_callback(widget_class, on_right_click);
  gtk_widget_class_bind_template_callback(widget_class, scroll_to_shown);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Menu, 0, on_menu_key, NULL);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, on_menu_key, NULL);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Delete, 0, on_delete_key, NULL);
}

static void
pg_puzzle_view_init(PgPuzzleView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  pg_listen(gtk_scrolled_window_get_hadjustment(self->scroller), "notify::page-size", follow_width,
            self);
}
