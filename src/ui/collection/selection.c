#include "ui/collection/selection.h"

#include "base/properties.h"
#include "base/signals.h"
#include "ui/collection/places.h"

struct _PgPuzzleSelection {
  GObject parent_instance;

  PgPuzzleList *list;
  PgListPlaces *positions;
  PgDocument *document; /* The list owns it. */
  GtkBitset *indexes;   /* The selected puzzles by their indexes in the document. */
  guint n_listed;       /* How many of them are listed. */
  guint64 view_serial;  /* The document's, when the selection last followed it. */
};

static void list_model_init(GListModelInterface *interface);
static void selection_model_init(GtkSelectionModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(PgPuzzleSelection, pg_puzzle_selection, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

enum {
  PROP_LIST = 1,
  PROP_N_SELECTED,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static GType
get_item_type(GListModel *model)
{
  return PG_TYPE_LIST_PLACE;
}

static guint
get_n_items(GListModel *model)
{
  return g_list_model_get_n_items(G_LIST_MODEL(PG_PUZZLE_SELECTION(model)->list));
}

static gpointer
get_item(GListModel *model, guint position)
{
  return g_list_model_get_item(G_LIST_MODEL(PG_PUZZLE_SELECTION(model)->positions), position);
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
  PgPuzzleSelection *self = PG_PUZZLE_SELECTION(model);

  return gtk_bitset_contains(self->indexes, pg_puzzle_list_get_index(self->list, position));
}

GArray *
pg_puzzle_selection_dup_indexes(PgPuzzleSelection *self)
{
  GArray *indexes = pg_indexes_new(0, 0);
  guint length = get_n_items(G_LIST_MODEL(self));

  /* One puzzle is the usual case, and is found several times as fast by its index. */
  if (gtk_bitset_get_size(self->indexes) == 1) {
    guint index = gtk_bitset_get_minimum(self->indexes);

    return pg_puzzle_list_find_position(self->list, index) != PG_NO_INDEX
               ? g_array_append_val(indexes, index)
               : indexes;
  }
  for (guint position = 0; position < length; position++) {
    guint index = pg_puzzle_list_get_index(self->list, position);

    if (gtk_bitset_contains(self->indexes, index))
      g_array_append_val(indexes, index);
  }
  return indexes;
}

static void
recount(PgPuzzleSelection *self)
{
  g_autoptr(GArray) indexes = pg_puzzle_selection_dup_indexes(self);

  self->n_listed = indexes->len;
}

guint
pg_puzzle_selection_count(PgPuzzleSelection *self)
{
  return self->n_listed;
}

static void
announce(PgPuzzleSelection *self)
{
  guint length = get_n_items(G_LIST_MODEL(self));

  self->view_serial = pg_document_get_view_serial(self->document);
  recount(self);
  if (length > 0)
    gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), 0, length);
  pg_notify_changed(self);
}

void
pg_puzzle_selection_reset(PgPuzzleSelection *self)
{
  gtk_bitset_remove_all(self->indexes);
  if (pg_document_get_length(self->document) > 0 && !pg_document_has_scratch(self->document))
    gtk_bitset_add(self->indexes, pg_document_get_index(self->document));
  announce(self);
}

static gboolean
set_selection(GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
  PgPuzzleSelection *self = PG_PUZZLE_SELECTION(model);
  g_autoptr(GtkBitset) old = self->indexes;
  guint length = get_n_items(G_LIST_MODEL(self));

  self->indexes = gtk_bitset_new_empty();
  for (guint position = 0; position < length; position++) {
    guint index = pg_puzzle_list_get_index(self->list, position);

    if (gtk_bitset_contains(mask, position) ? gtk_bitset_contains(selected, position)
                                            : gtk_bitset_contains(old, index))
      gtk_bitset_add(self->indexes, index);
  }
  if (gtk_bitset_get_size(self->indexes) > 1) {
    announce(self);
    return TRUE;
  }
  if (!gtk_bitset_is_empty(self->indexes))
    pg_document_show(self->document, gtk_bitset_get_minimum(self->indexes));
  pg_puzzle_selection_reset(self);
  return TRUE;
}

static void
selection_model_init(GtkSelectionModelInterface *interface)
{
  interface->is_selected = is_selected;
  interface->set_selection = set_selection;
}

void
pg_puzzle_selection_select_extras(PgPuzzleSelection *self)
{
  guint length = get_n_items(G_LIST_MODEL(self));
  g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, length);
  g_autoptr(GtkBitset) extras = gtk_bitset_new_empty();

  for (guint position = 0; position < length; position++) {
    if (pg_puzzle_list_is_extra(self->list, position))
      gtk_bitset_add(extras, position);
  }
  set_selection(GTK_SELECTION_MODEL(self), extras, all);
}

/* The moved puzzles stay selected, so that they can be moved again. */
static void
move(PgPuzzleSelection *self, GArray *from, GArray *to)
{
  pg_document_move_all(self->document, from, to);
  gtk_bitset_remove_all(self->indexes);
  for (guint i = 0; i < to->len; i++)
    gtk_bitset_add(self->indexes, g_array_index(to, guint, i));
  announce(self);
}

void
pg_puzzle_selection_move_to(PgPuzzleSelection *self, guint gap)
{
  g_autoptr(GArray) from = pg_puzzle_selection_dup_indexes(self);
  guint first = gap;

  for (guint i = 0; i < from->len; i++)
    first -= g_array_index(from, guint, i) < gap;

  g_autoptr(GArray) to = pg_indexes_new(first, from->len);

  move(self, from, to);
}

void
pg_puzzle_selection_move_by(PgPuzzleSelection *self, int step)
{
  g_autoptr(GArray) from = pg_puzzle_selection_dup_indexes(self);
  g_autoptr(GArray) to = g_array_copy(from);
  int n_others = (int)(pg_document_get_length(self->document) - from->len);

  for (int i = 0; i < (int)to->len; i++)
    g_array_index(to, guint, i) = CLAMP((int)g_array_index(from, guint, i) + step, i, n_others + i);
  move(self, from, to);
}

/* A position that gets another puzzle is not announced as a new item, but may become selected. */
static void
on_items_changed(PgPuzzleSelection *self, guint position, guint n_removed, guint n_added)
{
  recount(self);
  if (self->n_listed == 1 && gtk_bitset_get_size(self->indexes) > 1)
    pg_puzzle_selection_reset(self);
  else if (MIN(n_removed, n_added) > 0)
    gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), position,
                                          MIN(n_removed, n_added));
  pg_notify_changed(self);
}

static void
on_spliced(PgPuzzleSelection *self, const PgSplice *splice)
{
  if (!pg_splice_is_in_place(splice))
    pg_puzzle_selection_reset(self);
}

static void
on_document_changed(PgPuzzleSelection *self)
{
  if (self->view_serial != pg_document_get_view_serial(self->document))
    pg_puzzle_selection_reset(self);
}

PgPuzzleSelection *
pg_puzzle_selection_new(PgPuzzleList *list)
{
  PgPuzzleSelection *self = g_object_new(PG_TYPE_PUZZLE_SELECTION, NULL);

  self->list = g_object_ref(list);
  self->document = pg_puzzle_list_get_document(list);
  self->positions = pg_list_places_new(G_LIST_MODEL(list));
  pg_listen(self->positions, "items-changed", g_list_model_items_changed, self);
  pg_listen(list, "items-changed", on_items_changed, self);
  pg_listen(list, "notify::shows-duplicates", pg_puzzle_selection_reset, self);
  pg_listen(self->document, "spliced", on_spliced, self);
  pg_listen(self->document, "changed", on_document_changed, self);
  pg_puzzle_selection_reset(self);
  return self;
}

PgPuzzleList *
pg_puzzle_selection_get_list(PgPuzzleSelection *self)
{
  return self->list;
}

static void
pg_puzzle_selection_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgPuzzleSelection *self = PG_PUZZLE_SELECTION(object);

  switch (id) {
  case PROP_LIST:
    g_value_set_object(value, self->list);
    break;
  case PROP_N_SELECTED:
    g_value_set_uint(value, pg_puzzle_selection_count(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_puzzle_selection_finalize(GObject *object)
{
  PgPuzzleSelection *self = PG_PUZZLE_SELECTION(object);

  g_object_unref(self->positions);
  g_object_unref(self->list);
  gtk_bitset_unref(self->indexes);
  G_OBJECT_CLASS(pg_puzzle_selection_parent_class)->finalize(object);
}

static void
pg_puzzle_selection_class_init(PgPuzzleSelectionClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);

  object_class->get_property = pg_puzzle_selection_get_property;
  object_class->finalize = pg_puzzle_selection_finalize;

  properties[PROP_LIST] =
      g_param_spec_object("list", NULL, NULL, PG_TYPE_PUZZLE_LIST, PG_PARAM_READABLE);
  properties[PROP_N_SELECTED] =
      g_param_spec_uint("n-selected", NULL, NULL, 0, G_MAXUINT, 0, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
pg_puzzle_selection_init(PgPuzzleSelection *self)
{
  self->indexes = gtk_bitset_new_empty();
}
