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
  GtkWidget *hidden_icon, *name, *figure, *detail;
  PangoLayout *unwrapped_name; /* It tells whether the name needs a second line. */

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
follow_name(PgPuzzleRow *self)
{
  const char *name = gtk_inscription_get_text(GTK_INSCRIPTION(self->name));

  pg_set_accessible_name(self->name, name != NULL ? name : "");
  g_clear_object(&self->unwrapped_name);
  gtk_widget_queue_resize(GTK_WIDGET(self));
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

/* The layout of a row in the list: a picture, and lines of text beside it. Boxes and labels would
 * lay each text out several times, which doubles the time that a search takes to show its results.
 */

static GtkWidget *
get_picture(PgPuzzleRow *self)
{
  return gtk_widget_get_visible(self->hidden_icon) ? self->hidden_icon
                                                   : GTK_WIDGET(self->thumbnail);
}

static int
measure_least(GtkWidget *child, GtkOrientation orientation)
{
  int least;

  gtk_widget_measure(child, orientation, -1, &least, NULL, NULL, NULL);
  return least;
}

/* Returns the height of a text in a row of `width`. Only the name may take two lines. */
static int
measure_text(PgPuzzleRow *self, GtkWidget *text, int width)
{
  int least = measure_least(text, GTK_ORIENTATION_VERTICAL);
  int name_width, name_height;

  if (text != self->name || width < 0)
    return least;
  if (self->unwrapped_name == NULL)
    self->unwrapped_name =
        gtk_widget_create_pango_layout(text, gtk_inscription_get_text(GTK_INSCRIPTION(text)));
  pango_layout_get_pixel_size(self->unwrapped_name, &name_width, &name_height);
  width -= measure_least(get_picture(self), GTK_ORIENTATION_HORIZONTAL);
  return MAX(least, name_height) * (name_width > width ? 2 : 1);
}

static int
measure_texts(PgPuzzleRow *self, int width)
{
  int height = 0;

  for (GtkWidget *text = self->name; text != NULL; text = gtk_widget_get_next_sibling(text))
    height += measure_text(self, text, width);
  return height;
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
  int picture = measure_least(get_picture(self), orientation);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = picture + measure_least(self->name, orientation);
  else
    *minimum = MAX(picture, measure_texts(self, for_size));
  *natural = *minimum;
}

static void
pg_puzzle_row_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  PgPuzzleRow *self = PG_PUZZLE_ROW(widget);
  int side = measure_least(get_picture(self), GTK_ORIENTATION_HORIZONTAL);
  GtkAllocation box = {side, (height - measure_texts(self, width)) / 2, width - side};

  gtk_widget_size_allocate(get_picture(self), &(GtkAllocation){0, 0, side, height}, -1);
  for (GtkWidget *text = self->name; text != NULL; text = gtk_widget_get_next_sibling(text)) {
    box.height = measure_text(self, text, width);
    gtk_widget_size_allocate(text, &box, -1);
    box.y += box.height;
  }
}

static void
become_tile(PgPuzzleRow *self)
{
  gtk_widget_set_layout_manager(GTK_WIDGET(self), gtk_box_layout_new(GTK_ORIENTATION_VERTICAL));
  g_object_set(self->thumbnail, "size", TILE_THUMBNAIL_SIZE, NULL);
  for (GtkWidget *text = self->name; text != NULL; text = gtk_widget_get_next_sibling(text))
    gtk_inscription_set_xalign(GTK_INSCRIPTION(text), 0.5F);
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
  g_clear_object(&self->unwrapped_name);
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
  gtk_widget_class_bind_template_child(widget_class, PgPuzzleRow, name);
  gtk_widget_class_bind_template_child(widget_class, PgPuzzleRow, figure);
  gtk_widget_class_bind_template_child(widget_class, PgPuzzleRow, detail);
  gtk_widget_class_bind_template_callback(widget_class, follow_item);
  gtk_widget_class_bind_template_callback(widget_class, follow_name);
  gtk_widget_class_bind_template_callback(widget_class, has_text);
}

static void
pg_puzzle_row_init(PgPuzzleRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
