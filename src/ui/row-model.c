#include "ui/row-model.h"

#include "base/signals.h"
#include "ui/actions.h"

/* A list view keeps some 200 rows ready, and making or measuring them all takes several frames. So
 * the rows out of view come, and are filled again, a few in each frame. */
enum {
  FIRST_ROWS = 24,
  READY_ROWS = 208, /* Past these, more rows cost nothing. */
  ROWS_PER_FRAME = 8,
  /* Rows out of view are refilled only after this pause, or they would delay the next stroke. */
  REST_MILLISECONDS = 700,
};

struct _PgRowModel {
  GObject parent_instance;

  GtkWidget *view;
  const PgRowClass *rows;
  gpointer user_data;
  GHashTable *bound_items; /* GtkListItems. */
  GHashTable *stale_items; /* The bound items that have yet to be refilled. */
  guint length, selected;
  guint full_length; /* What `length` grows to. */
  gboolean held;
  guint scroll_source, rest_source, catch_up_tick;
};

static guint chosen_signal;

static GType
get_item_type(GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items(GListModel *model)
{
  return PG_ROW_MODEL(model)->length;
}

static gpointer
get_item(GListModel *model, guint position)
{
  return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init(GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

static gboolean
is_selected(GtkSelectionModel *model, guint position)
{
  return position == PG_ROW_MODEL(model)->selected;
}

static GtkBitset *
get_selection_in_range(GtkSelectionModel *model, guint position, guint n_items)
{
  PgRowModel *self = PG_ROW_MODEL(model);
  GtkBitset *selection = gtk_bitset_new_empty();

  if (self->selected != GTK_INVALID_LIST_POSITION)
    gtk_bitset_add(selection, self->selected);
  return selection;
}

static gboolean
select_item(GtkSelectionModel *model, guint position, gboolean unselect_rest)
{
  g_signal_emit(model, chosen_signal, 0, position);
  return TRUE;
}

static void
selection_model_init(GtkSelectionModelInterface *interface)
{
  interface->is_selected = is_selected;
  interface->get_selection_in_range = get_selection_in_range;
  interface->select_item = select_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(PgRowModel, pg_row_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

static void
emit_selection_changed(PgRowModel *self, guint position)
{
  if (position < self->length)
    gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), position, 1);
}

/* This runs from an idle, since a list cannot scroll to rows that it has yet to lay out. */
static void
scroll_to_selection(gpointer user_data)
{
  PgRowModel *self = user_data;

  self->scroll_source = 0;
  if (self->length > 0)
    gtk_widget_activate_action(self->view, "list.scroll-to-item", "u",
                               self->selected < self->length ? self->selected : 0);
}

void
pg_row_model_scroll(PgRowModel *self)
{
  if (self->scroll_source == 0)
    self->scroll_source = g_idle_add_once(scroll_to_selection, self);
}

/* An emptied view keeps its range until the next layout, and warns if it is scrolled meanwhile. */
static void
forget_scrolling(PgRowModel *self)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view));

  g_signal_handlers_block_matched(scroll, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self->view);
  gtk_adjustment_set_value(scroll, 0);
  gtk_adjustment_set_upper(scroll, gtk_adjustment_get_page_size(scroll));
  g_signal_handlers_unblock_matched(scroll, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self->view);
}

static void
set_length(PgRowModel *self, guint length)
{
  guint old_length = self->length;
  guint kept;

  self->length = length > READY_ROWS ? self->full_length : MIN(length, self->full_length);
  if (self->length == old_length)
    return;
  kept = MIN(self->length, old_length);
  g_list_model_items_changed(G_LIST_MODEL(self), kept, old_length - kept, self->length - kept);
  if (self->length == 0)
    forget_scrolling(self);
}

static void
fill(PgRowModel *self, GtkListItem *item)
{
  if (gtk_list_item_get_position(item) < self->length)
    self->rows->fill(item, self->user_data);
}

/* Refills the stale items in view and up to `n_others` more. Returns whether it refilled any. */
static gboolean
fill_stale_items(PgRowModel *self, guint n_others)
{
  guint n_stale = g_hash_table_size(self->stale_items);
  GHashTableIter iter;
  gpointer item;

  g_hash_table_iter_init(&iter, self->stale_items);
  while (g_hash_table_iter_next(&iter, &item, NULL)) {
    if (!gtk_widget_get_child_visible(gtk_widget_get_parent(gtk_list_item_get_child(item)))) {
      if (n_others == 0)
        continue;
      n_others--;
    }
    g_hash_table_iter_remove(&iter);
    fill(self, item);
  }
  return g_hash_table_size(self->stale_items) < n_stale;
}

static gboolean
catch_up(GtkWidget *view, GdkFrameClock *clock, gpointer user_data)
{
  PgRowModel *self = user_data;
  gboolean rests = self->held || self->rest_source != 0;
  gboolean filled = fill_stale_items(self, rests ? 0 : ROWS_PER_FRAME);
  gboolean grows = !self->held && self->length < self->full_length;

  if (grows)
    set_length(self, self->length + ROWS_PER_FRAME);
  if (filled || grows)
    return G_SOURCE_CONTINUE;
  self->catch_up_tick = 0;
  return G_SOURCE_REMOVE;
}

static void
start_catching_up(PgRowModel *self)
{
  if (self->catch_up_tick == 0)
    self->catch_up_tick =
        gtk_widget_add_tick_callback(self->view, catch_up, g_object_ref(self), g_object_unref);
}

static void
on_rested(gpointer user_data)
{
  PgRowModel *self = user_data;

  self->rest_source = 0;
  start_catching_up(self);
}

static void
on_scrolled(PgRowModel *self)
{
  pg_row_model_hold(self, FALSE);
  if (g_hash_table_size(self->stale_items) == 0)
    return;
  g_clear_handle_id(&self->rest_source, g_source_remove);
  start_catching_up(self);
}

void
pg_row_model_update(PgRowModel *self, guint length, guint selected)
{
  guint old_selected = self->selected;
  guint needed = (selected < length ? selected : 0) + FIRST_ROWS;

  self->full_length = length;
  self->selected = selected;
  set_length(self, MAX(self->length, needed));
  if (self->length < length)
    start_catching_up(self);
  if (selected == old_selected)
    return;
  emit_selection_changed(self, old_selected);
  emit_selection_changed(self, selected);
  if (selected < length)
    pg_row_model_scroll(self);
}

void
pg_row_model_refill(PgRowModel *self)
{
  GHashTableIter iter;
  gpointer item;

  g_hash_table_iter_init(&iter, self->bound_items);
  while (g_hash_table_iter_next(&iter, &item, NULL))
    fill(self, item);
}

void
pg_row_model_refill_gradually(PgRowModel *self)
{
  GHashTableIter iter;
  gpointer item;

  g_hash_table_iter_init(&iter, self->bound_items);
  while (g_hash_table_iter_next(&iter, &item, NULL))
    g_hash_table_add(self->stale_items, item);
  g_clear_handle_id(&self->rest_source, g_source_remove);
  self->rest_source = g_timeout_add_once(REST_MILLISECONDS, on_rested, self);
  start_catching_up(self);
}

void
pg_row_model_hold(PgRowModel *self, gboolean held)
{
  if (self->held && !held)
    start_catching_up(self);
  self->held = held;
}

static void
on_setup(PgRowModel *self, GtkListItem *item)
{
  gtk_list_item_set_child(item, self->rows->create(self->user_data));
}

static void
on_bind(PgRowModel *self, GtkListItem *item)
{
  g_hash_table_add(self->bound_items, item);
  fill(self, item);
}

static void
on_unbind(PgRowModel *self, GtkListItem *item)
{
  g_hash_table_remove(self->bound_items, item);
  g_hash_table_remove(self->stale_items, item);
}

PgRowModel *
pg_row_model_new_for_view(GtkListView *view, const PgRowClass *rows, gpointer user_data)
{
  g_autoptr(PgRowModel) self = g_object_new(PG_TYPE_ROW_MODEL, NULL);
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();

  self->view = GTK_WIDGET(view);
  self->rows = rows;
  self->user_data = user_data;
  pg_listen(factory, "setup", on_setup, self);
  pg_listen(factory, "bind", on_bind, self);
  pg_listen(factory, "unbind", on_unbind, self);
  pg_listen(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(view)), "value-changed", on_scrolled,
            self);
  gtk_list_view_set_factory(view, factory);
  gtk_list_view_set_model(view, GTK_SELECTION_MODEL(self));

  /* After a click or Enter the focus returns to the board. The arrow keys keep it in the list. */
  g_signal_connect(view, "activate", G_CALLBACK(pg_focus_board), NULL);
  return self;
}

static void
pg_row_model_finalize(GObject *object)
{
  PgRowModel *self = PG_ROW_MODEL(object);

  g_clear_handle_id(&self->scroll_source, g_source_remove);
  g_clear_handle_id(&self->rest_source, g_source_remove);
  g_hash_table_unref(self->bound_items);
  g_hash_table_unref(self->stale_items);
  G_OBJECT_CLASS(pg_row_model_parent_class)->finalize(object);
}

static void
pg_row_model_class_init(PgRowModelClass *class)
{
  G_OBJECT_CLASS(class)->finalize = pg_row_model_finalize;
  chosen_signal = pg_signal_new_with(class, "chosen", G_TYPE_UINT);
}

static void
pg_row_model_init(PgRowModel *self)
{
  self->bound_items = g_hash_table_new(NULL, NULL);
  self->stale_items = g_hash_table_new(NULL, NULL);
  self->selected = GTK_INVALID_LIST_POSITION;
}
