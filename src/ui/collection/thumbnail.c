#include "ui/collection/thumbnail.h"

#include "base/runner.h"
#include "paint/raster.h"
#include "ui/style.h"
#include "ui/textures.h"

#include <math.h>

typedef struct {
  PgPuzzle *puzzle;
  PgStyle style;
  int pixels;
} Request;

struct _PgThumbnail {
  GtkWidget parent_instance;

  PgPuzzle *puzzle;
  int size;
  PgRunner *runner;
  GdkTexture *texture;
  gboolean up_to_date;
};

G_DEFINE_FINAL_TYPE(PgThumbnail, pg_thumbnail, GTK_TYPE_WIDGET)

enum {
  PROP_PUZZLE = 1,
  PROP_SIZE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void
free_request(gpointer data)
{
  pg_puzzle_unref(((Request *)data)->puzzle);
  g_free(data);
}

static gpointer
paint(gconstpointer input, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const Request *request = input;

  return pg_raster_thumbnail(request->puzzle, request->style, request->pixels);
}

static void
on_painted(gpointer surface, const GError *error, gpointer user_data)
{
  PgThumbnail *self = user_data;

  g_clear_object(&self->texture);
  self->texture = pg_texture_take_surface(surface);
  self->up_to_date = TRUE;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
paint_if_needed(PgThumbnail *self)
{
  static const PgJob job = {paint, free_request, (GDestroyNotify)cairo_surface_destroy,
                            PG_LANE_THUMBNAIL};
  GtkWidget *widget = GTK_WIDGET(self);

  if (self->up_to_date || self->puzzle == NULL || !gtk_widget_get_mapped(widget)) {
    pg_runner_cancel(self->runner);
    return;
  }

  Request request = {pg_puzzle_ref(self->puzzle), pg_get_style(),
                     self->size * gtk_widget_get_scale_factor(widget)};

  pg_runner_start(self->runner, &job, g_memdup2(&request, sizeof request), on_painted, self);
}

static void
repaint(PgThumbnail *self)
{
  self->up_to_date = FALSE;
  paint_if_needed(self);
}

void
pg_thumbnail_clear(PgThumbnail *self)
{
  g_clear_object(&self->texture);
  gtk_widget_queue_draw(GTK_WIDGET(self));
  repaint(self);
}

static void
set_puzzle(PgThumbnail *self, const PgPuzzle *puzzle)
{
  g_autoptr(PgPuzzle) old = self->puzzle;

  self->puzzle = puzzle != NULL ? pg_puzzle_ref(puzzle) : NULL;
  if (old == NULL || puzzle == NULL || !pg_puzzle_same_problem(old, puzzle))
    repaint(self);
}

static void
pg_thumbnail_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = PG_THUMBNAIL(widget)->size;
}

static void
pg_thumbnail_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  GdkTexture *texture = PG_THUMBNAIL(widget)->texture;

  if (texture == NULL)
    return;

  float scale = (float)gtk_widget_get_scale_factor(widget);
  float width = (float)gdk_texture_get_width(texture) / scale;
  float height = (float)gdk_texture_get_height(texture) / scale;

  gtk_snapshot_append_texture(
      snapshot, texture,
      &GRAPHENE_RECT_INIT(floorf(((float)gtk_widget_get_width(widget) - width) / 2),
                          floorf(((float)gtk_widget_get_height(widget) - height) / 2), width,
                          height));
}

static void
pg_thumbnail_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(pg_thumbnail_parent_class)->map(widget);
  paint_if_needed(PG_THUMBNAIL(widget));
}

static void
pg_thumbnail_unmap(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(pg_thumbnail_parent_class)->unmap(widget);
  paint_if_needed(PG_THUMBNAIL(widget));
}

static void
pg_thumbnail_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgThumbnail *self = PG_THUMBNAIL(object);

  switch (id) {
  case PROP_PUZZLE:
    g_value_set_pointer(value, self->puzzle);
    break;
  case PROP_SIZE:
    g_value_set_int(value, self->size);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_thumbnail_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PgThumbnail *self = PG_THUMBNAIL(object);

  switch (id) {
  case PROP_PUZZLE:
    set_puzzle(self, g_value_get_pointer(value));
    break;
  case PROP_SIZE:
    self->size = g_value_get_int(value);
    gtk_widget_queue_resize(GTK_WIDGET(self));
    repaint(self);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_thumbnail_finalize(GObject *object)
{
  PgThumbnail *self = PG_THUMBNAIL(object);

  g_object_unref(self->runner);
  g_clear_object(&self->texture);
  g_clear_pointer(&self->puzzle, pg_puzzle_unref);
  G_OBJECT_CLASS(pg_thumbnail_parent_class)->finalize(object);
}

static void
pg_thumbnail_class_init(PgThumbnailClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = pg_thumbnail_get_property;
  object_class->set_property = pg_thumbnail_set_property;
  object_class->finalize = pg_thumbnail_finalize;
  widget_class->measure = pg_thumbnail_measure;
  widget_class->snapshot = pg_thumbnail_snapshot;
  widget_class->map = pg_thumbnail_map;
  widget_class->unmap = pg_thumbnail_unmap;

  properties[PROP_PUZZLE] = g_param_spec_pointer("puzzle", NULL, NULL, flags);
  properties[PROP_SIZE] = g_param_spec_int("size", NULL, NULL, 1, G_MAXINT, 1, flags);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
pg_thumbnail_init(PgThumbnail *self)
{
  self->size = 1;
  self->runner = pg_runner_new();
  pg_watch_style(GTK_WIDGET(self), G_CALLBACK(repaint));
}
