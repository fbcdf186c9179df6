#include "ui/collection/row-slot.h"

#include "base/signals.h"
#include "studio/collection/item.h"
#include "ui/accessible.h"
#include "ui/collection/places.h"
#include "ui/collection/row.h"

#include <math.h>

enum {
  /* A search shows the top of the list, so these rows are made in time for its first frame. */
  N_FIRST_ROWS = 14,
  /* A slot on screen fills this many on each side, so that scrolling uncovers no empty one. */
  N_NEIGHBORS = 12,
};

struct _PgRowSlot {
  AdwBin parent_instance;

  GtkListItem *list_item; /* It owns the slot. NULL while it has no item. */
  PgPuzzleItem *item;     /* NULL while the slot is not filled. */
  gboolean is_tile;
  guint fill_tick;
};

G_DEFINE_FINAL_TYPE(PgRowSlot, pg_row_slot, ADW_TYPE_BIN)

static void
name_list_item(PgRowSlot *self)
{
  if (self->item != NULL)
    pg_set_accessible_name(gtk_widget_get_parent(GTK_WIDGET(self)),
                           pg_puzzle_item_get_name(self->item));
}

/* Takes over `item`, which may be NULL. */
static void
set_item(PgRowSlot *self, PgPuzzleItem *item)
{
  if (self->item != NULL)
    g_signal_handlers_disconnect_by_data(self->item, self);
  g_clear_object(&self->item);
  self->item = item;
  if (item != NULL)
    pg_listen(item, "notify::name", name_list_item, self);
  name_list_item(self);
}

static void
fill(PgRowSlot *self)
{
  if (self->list_item == NULL || self->item != NULL)
    return;
  set_item(self, pg_list_place_dup_item(gtk_list_item_get_item(self->list_item)));
  if (adw_bin_get_child(ADW_BIN(self)) == NULL)
    adw_bin_set_child(ADW_BIN(self),
                      g_object_new(PG_TYPE_PUZZLE_ROW, "is-tile", self->is_tile, NULL));
  g_object_set(adw_bin_get_child(ADW_BIN(self)), "item", self->item, NULL);
}

/* Returns the slot in one of a view's children, or NULL. */
static PgRowSlot *
get_slot(GtkWidget *item)
{
  GtkWidget *child = gtk_widget_get_first_child(item);

  return PG_IS_ROW_SLOT(child) ? PG_ROW_SLOT(child) : NULL;
}

static void
fill_neighbors(PgRowSlot *self, GtkWidget *(*step)(GtkWidget *widget))
{
  GtkWidget *item = gtk_widget_get_parent(GTK_WIDGET(self));

  for (int i = 0; i < N_NEIGHBORS && (item = step(item)) != NULL && get_slot(item) != NULL; i++)
    fill(get_slot(item));
}

static gboolean
on_fill_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  PgRowSlot *self = PG_ROW_SLOT(widget);

  /* Every new item is mapped until the first layout, which unmaps those that are off screen. */
  if (gtk_widget_get_height(widget) == 0)
    return G_SOURCE_CONTINUE;
  self->fill_tick = 0;
  fill(self);
  fill_neighbors(self, gtk_widget_get_prev_sibling);
  fill_neighbors(self, gtk_widget_get_next_sibling);
  return G_SOURCE_REMOVE;
}

/* A view maps its items while it lays them out, which is too late to add widgets to that frame. */
static void
pg_row_slot_map(GtkWidget *widget)
{
  PgRowSlot *self = PG_ROW_SLOT(widget);

  GTK_WIDGET_CLASS(pg_row_slot_parent_class)->map(widget);
  self->fill_tick = gtk_widget_add_tick_callback(widget, on_fill_tick, NULL, NULL);
}

static void
pg_row_slot_unmap(GtkWidget *widget)
{
  PgRowSlot *self = PG_ROW_SLOT(widget);

  if (self->fill_tick != 0)
    gtk_widget_remove_tick_callback(widget, self->fill_tick);
  self->fill_tick = 0;
  GTK_WIDGET_CLASS(pg_row_slot_parent_class)->unmap(widget);
}

static void
on_setup(GtkListItemFactory *factory, GtkListItem *list_item, gpointer makes_tiles)
{
  PgRowSlot *self = g_object_new(PG_TYPE_ROW_SLOT, NULL);

  self->is_tile = GPOINTER_TO_INT(makes_tiles);
  gtk_list_item_set_child(list_item, GTK_WIDGET(self));
}

/* A row off screen is dropped, since measuring its new words would cost more. */
static void
follow_position(PgRowSlot *self)
{
  if (self->item == NULL)
    return;
  set_item(self, NULL);
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    fill(self);
  else
    adw_bin_set_child(ADW_BIN(self), NULL);
}

static void
on_bind(GtkListItemFactory *factory, GtkListItem *list_item)
{
  PgRowSlot *self = PG_ROW_SLOT(gtk_list_item_get_child(list_item));

  self->list_item = list_item;
  g_signal_connect_swapped(gtk_list_item_get_item(list_item), "notify::item",
                           G_CALLBACK(follow_position), self);
  if (adw_bin_get_child(ADW_BIN(self)) != NULL ||
      gtk_list_item_get_position(list_item) < N_FIRST_ROWS)
    fill(self);
}

static void
on_unbind(GtkListItemFactory *factory, GtkListItem *list_item)
{
  PgRowSlot *self = PG_ROW_SLOT(gtk_list_item_get_child(list_item));

  g_signal_handlers_disconnect_by_data(gtk_list_item_get_item(list_item), self);
  set_item(self, NULL);
  self->list_item = NULL;
}

GtkListItemFactory *
pg_row_slot_factory_new(gboolean makes_tiles)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

  g_signal_connect(factory, "setup", G_CALLBACK(on_setup), GINT_TO_POINTER(makes_tiles));
  g_signal_connect(factory, "bind", G_CALLBACK(on_bind), NULL);
  g_signal_connect(factory, "unbind", G_CALLBACK(on_unbind), NULL);
  return factory;
}

PgRowSlot *
pg_row_slot_nearest(GtkWidget *view, double x, double y)
{
  PgRowSlot *nearest = NULL;
  double least = G_MAXDOUBLE;

  for (GtkWidget *item = gtk_widget_get_first_child(view); item != NULL;
       item = gtk_widget_get_next_sibling(item)) {
    graphene_rect_t box;

    if (get_slot(item) == NULL || !gtk_widget_get_mapped(item) ||
        !gtk_widget_compute_bounds(item, view, &box))
      continue;

    double distance =
        hypot(box.origin.x + box.size.width / 2 - x, box.origin.y + box.size.height / 2 - y);

    if (distance < least) {
      least = distance;
      nearest = get_slot(item);
    }
  }
  return nearest;
}

PgRowSlot *
pg_row_slot_at(GtkWidget *view, double x, double y)
{
  return gtk_widget_pick(view, x, y, GTK_PICK_DEFAULT) != view ? pg_row_slot_nearest(view, x, y)
                                                               : NULL;
}

PgRowSlot *
pg_row_slot_find(GtkWidget *view, guint position)
{
  for (GtkWidget *item = gtk_widget_get_first_child(view); item != NULL;
       item = gtk_widget_get_next_sibling(item)) {
    PgRowSlot *slot = get_slot(item);

    if (slot != NULL && slot->list_item != NULL && pg_row_slot_get_position(slot) == position)
      return slot;
  }
  return NULL;
}

guint
pg_row_slot_get_position(PgRowSlot *self)
{
  return gtk_list_item_get_position(self->list_item);
}

static void
pg_row_slot_class_init(PgRowSlotClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  widget_class->map = pg_row_slot_map;
  widget_class->unmap = pg_row_slot_unmap;
  gtk_widget_class_set_css_name(widget_class, "slot");
}

static void
pg_row_slot_init(PgRowSlot *self)
{
}
