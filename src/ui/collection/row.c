#include "ui/collection/row.h"

#include "base/properties.h"
#include "base/signals.h"
#include "studio/collection/item.h"
#include "ui/accessible.h"
#include "ui/collection/thumbnail.h"
#include "ui/resource-path.h"
#include "ui/style.h"

enum {
  TILE_THUMBNAIL_SIZE = 120
};

struct _PgPuzzleRow {
  GtkWidget parent_instance;

  PgThumbnail *thumbnail;
  GtkWidget *hidden_icon, *words, *figure, *detail;
  GtkLabel *name;

  PgPuzzleItem *item;
  gboolean is_tile;
};

G_DEFINE_FINAL_TYPE(PgPuzzleRow, pg_puzzle_row, GTK_TYPE_WIDGET)

enum {
  PROP_ITEM = 1,
  PROP_IS_TILE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* A template cannot bind accessible names or style classes. An inscription may name itself after
 * each new text, so this also runs after that. */
static void
follow_item(PgPuzzleRow *self)
{
  g_autofree char *spoken_figure = NULL;
  g_autofree char *detail = NULL;
  gboolean is_extra;

  if (self->item == NULL)
    return;
  g_object_get(self->item, "spoken-figure", &spoken_figure, "detail", &detail, "is-extra",
               &is_extra, NULL);
  pg_set_accessible_name(self->figure, spoken_figure);
  pg_set_accessible_name(self->detail, detail);
  pg_set_css_class(self, "extra", is_extra);
}

static void
set_item(PgPuzzleRow *self, PgPuzzleItem *item)
{
  if (self->item == item)
    return;
  if (self->item != NULL)
    g_signal_handlers_disconnect_by_func(self->item, follow_item, self);
  g_set_object(&self->item, item);
  pg_thumbnail_clear(self->thumbnail);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ITEM]);
  if (item == NULL)
    return;
  pg_listen(item, "notify", follow_item, self);
  follow_item(self);
}

/* The layout of a row in the list. A box would also look for the least width of the name at each
 * height, which doubles the time that a search takes to show its results. */

static GtkWidget *
get_picture(PgPuzzleRow *self)
{
  return gtk_widget_get_visible(self->hidden_icon) ? self->hidden_icon
                                                   : GTK_WIDGET(self->thumbnail);
}

static int
measure_least(GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int least;

  gtk_widget_measure(child, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

static GtkSizeRequestMode
pg_puzzle_row_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
pg_puzzle_row_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  PgPuzzleRow *self = PG_PUZZLE_ROW(widget);
  int side = measure_least(get_picture(self), GTK_ORIENTATION_HORIZONTAL, -1);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = side + measure_least(self->words, orientation, -1);
  else
    *minimum = MAX(side, measure_least(self->words, orientation, MAX(for_size - side, -1)));
  *natural = *minimum;
}

static void
pg_puzzle_row_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  PgPuzzleRow *self = PG_PUZZLE_ROW(widget);
  int side = measure_least(get_picture(self), GTK_ORIENTATION_HORIZONTAL, -1);
  int words_height = measure_least(self->words, GTK_ORIENTATION_VERTICAL, width - side);

  gtk_widget_size_allocate(get_picture(self), &(GtkAllocation){0, 0, side, height}, -1);
  gtk_widget_size_allocate(
      self->words, &(GtkAllocation){side, (height - words_height) / 2, width - side, words_height},
      -1);
}

static void
become_tile(PgPuzzleRow *self)
{
  gtk_widget_set_layout_manager(GTK_WIDGET(self), gtk_box_layout_new(GTK_ORIENTATION_VERTICAL));
  g_object_set(self->thumbnail, "size", TILE_THUMBNAIL_SIZE, NULL);
  gtk_widget_set_size_request(self->hidden_icon, TILE_THUMBNAIL_SIZE, TILE_THUMBNAIL_SIZE);
  gtk_label_set_wrap(self->name, FALSE);
  gtk_label_set_lines(self->name, -1);
  gtk_label_set_xalign(self->name, 0.5F);
  gtk_inscription_set_xalign(GTK_INSCRIPTION(self->figure), 0.5F);
  gtk_inscription_set_xalign(GTK_INSCRIPTION(self->detail), 0.5F);
}

static gboolean
has_text(PgPuzzleRow *self, const char *text)
{
  return text != NULL && *text != '\0';
}

static void
pg_puzzle_row_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgPuzzleRow *self = PG_PUZZLE_ROW(object);

  switch (id) {
  case PROP_ITEM:
    g_value_set_object(value, self->item);
    break;
  case PROP_IS_TILE:
    g_value_set_boolean(value, self->is_tile);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_puzzle_row_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PgPuzzleRow *self = PG_PUZZLE_ROW(object);

  switch (id) {
  case PROP_ITEM:
    set_item(self, g_value_get_object(value));
    break;
  case PROP_IS_TILE:
    self->is_tile = g_value_get_boolean(value);
    if (self->is_tile)
      become_tile(self);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_puzzle_row_dispose(GObject *object)
{
  PgPuzzleRow *self = PG_PUZZLE_ROW(object);

  gtk_widget_dispose_template(GTK_WIDGET(self), PG_TYPE_PUZZLE_ROW);
  g_clear_object(&self->item);
  G_OBJECT_CLASS(pg_puzzle_row_parent_class)->dispose(object);
}

static void
pg_puzzle_row_class_init(PgPuzzleRowClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_puzzle_row_get_property;
  object_class->set_property = pg_puzzle_row_set_property;
  object_class->dispose = pg_puzzle_row_dispose;
  widget_class->get_request_mode = pg_puzzle_row_get_request_mode;
  widget_class->measure = pg_puzzle_row_measure;
  widget_class->size_allocate = pg_puzzle_row_size_allocate;

  properties[PROP_ITEM] =
      g_param_spec_object("item", NULL, NULL, PG_TYPE_PUZZLE_ITEM, PG_PARAM_SETTABLE);
  properties[PROP_IS_TILE] = g_param_spec_boolean("is-tile", NULL, NULL, FALSE,
                                                  PG_PARAM_SETTABLE | G_PARAM_CONSTRUCT_ONLY);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  g_type_ensure(PG_TYPE_THUMBNAIL);
  gtk_widget_class_set_css_name(widget_class, "puzzle");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("puzzle-row.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgPuzzleRow, thumbnail);
  gtk_widget_class_bind_template_child(widget_class, PgPuzzleRow, hidden_icon);
  gtk_widget_class_bind_template_child(widget_class, PgPuzzleRow, words);
  gtk_widget_class_bind_template_child(widget_class, PgPuzzleRow, name);
  gtk_widget_class_bind_template_child(widget_class, PgPuzzleRow, figure);
  gtk_widget_class_bind_template_child(widget_class, PgPuzzleRow, detail);
  gtk_widget_class_bind_template_callback(widget_class, follow_item);
  gtk_widget_class_bind_template_callback(widget_class, has_text);
}

static void
pg_puzzle_row_init(PgPuzzleRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
