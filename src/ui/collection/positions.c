#include "ui/collection/positions.h"

#include "base/properties.h"
#include "base/signals.h"

struct _PgPosition {
  GObject parent_instance;

  PgPositions *owner; /* NULL once the position has been removed. */
  guint number;
};

struct _PgPositions {
  GObject parent_instance;

  GListModel *model;
  GHashTable *living; /* The living PgPositions by their numbers. It holds no references. */
};

static void list_model_init(GListModelInterface *interface);

G_DEFINE_FINAL_TYPE(PgPosition, pg_position, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE_WITH_CODE(PgPositions, pg_positions, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

enum {
  PROP_ITEM = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* One position */

gpointer
pg_position_dup_item(PgPosition *self)
{
  return self->owner != NULL ? g_list_model_get_item(self->owner->model, self->number) : NULL;
}

static void
pg_position_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_ITEM)
    g_value_take_object(value, pg_position_dup_item(PG_POSITION(object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void
pg_position_finalize(GObject *object)
{
  PgPosition *self = PG_POSITION(object);

  if (self->owner != NULL)
    g_hash_table_remove(self->owner->living, GUINT_TO_POINTER(self->number));
  G_OBJECT_CLASS(pg_position_parent_class)->finalize(object);
}

static void
pg_position_class_init(PgPositionClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);

  object_class->get_property = pg_position_get_property;
  object_class->finalize = pg_position_finalize;

  properties[PROP_ITEM] = g_param_spec_object("item", NULL, NULL, G_TYPE_OBJECT, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
pg_position_init(PgPosition *self)
{
}

/* The model */

static GType
get_item_type(GListModel *model)
{
  return PG_TYPE_POSITION;
}

static guint
get_n_items(GListModel *model)
{
  return g_list_model_get_n_items(PG_POSITIONS(model)->model);
}

static gpointer
get_item(GListModel *model, guint number)
{
  PgPositions *self = PG_POSITIONS(model);
  PgPosition *position = g_hash_table_lookup(self->living, GUINT_TO_POINTER(number));

  if (position != NULL)
    return g_object_ref(position);
  if (number >= get_n_items(model))
    return NULL;
  position = g_object_new(PG_TYPE_POSITION, NULL);
  position->owner = self;
  position->number = number;
  g_hash_table_insert(self->living, GUINT_TO_POINTER(number), position);
  return position;
}

static void
list_model_init(GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

static void
on_items_changed(PgPositions *self, guint start, guint n_removed, guint n_added)
{
  g_autoptr(GList) all = g_hash_table_get_values(self->living);
  g_autoptr(GPtrArray) replaced = g_ptr_array_new_with_free_func(g_object_unref);
  guint n_replaced = MIN(n_removed, n_added);

  g_hash_table_remove_all(self->living);
  for (GList *link = all; link != NULL; link = link->next) {
    PgPosition *position = link->data;

    if (position->number >= start + n_removed)
      position->number += n_added - n_removed;
    else if (position->number >= start + n_replaced)
      position->owner = NULL;
    else if (position->number >= start)
      g_ptr_array_add(replaced, g_object_ref(position));
    if (position->owner != NULL)
      g_hash_table_insert(self->living, GUINT_TO_POINTER(position->number), position);
  }
  if (n_removed != n_added)
    g_list_model_items_changed(G_LIST_MODEL(self), start + n_replaced, n_removed - n_replaced,
                               n_added - n_replaced);
  for (guint i = 0; i < replaced->len; i++)
    g_object_notify_by_pspec(replaced->pdata[i], properties[PROP_ITEM]);
}

PgPositions *
pg_positions_new(GListModel *model)
{
  PgPositions *self = g_object_new(PG_TYPE_POSITIONS, NULL);

  self->model = g_object_ref(model);
  pg_listen(model, "items-changed", on_items_changed, self);
  return self;
}

static void
disown(gpointer number, gpointer position, gpointer user_data)
{
  PG_POSITION(position)->owner = NULL;
}

static void
pg_positions_finalize(GObject *object)
{
  PgPositions *self = PG_POSITIONS(object);

  g_hash_table_foreach(self->living, disown, NULL);
  g_hash_table_unref(self->living);
  g_object_unref(self->model);
  G_OBJECT_CLASS(pg_positions_parent_class)->finalize(object);
}

static void
pg_positions_class_init(PgPositionsClass *class)
{
  G_OBJECT_CLASS(class)->finalize = pg_positions_finalize;
}

static void
pg_positions_init(PgPositions *self)
{
  self->living = g_hash_table_new(NULL, NULL);
}
