#include "ui/design/scene-picture.h"

#include "paint/raster.h"
#include "ui/style.h"
#include "ui/textures.h"

/* These are the sides of a cell in pixels. In the smallest, a badge can just be read. */
enum {
  MIN_CELL = 18,
  NATURAL_CELL = 22,
  MAX_CELL = 32,
};

struct _PgScenePicture {
  GtkWidget parent_instance;

  PgScene *scene;
  int n_rows; /* The rows from the highest piece down. */
};

G_DEFINE_FINAL_TYPE(PgScenePicture, pg_scene_picture, GTK_TYPE_WIDGET)

static int
find_top(const PgScene *scene)
{
  const PgGrid *grid = scene->puzzle->grid;
  int top = grid->height - 1;

  for (guint i = 0; scene->movers != NULL && i < scene->movers->len; i++)
    top = MIN(top, (int)g_array_index(scene->movers, PgMover, i).y);
  for (int y = 0; y < top; y++) {
    for (int x = 0; x < grid->width; x++) {
      if (pg_scene_get(scene, x, y).cell != PG_CELL_EMPTY)
        return y;
    }
  }
  return top;
}

static int
fit_cell(PgScenePicture *self, int width)
{
  return CLAMP(width / self->scene->puzzle->grid->width, MIN_CELL, MAX_CELL);
}

static GtkSizeRequestMode
pg_scene_picture_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
pg_scene_picture_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  PgScenePicture *self = PG_SCENE_PICTURE(widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = MIN_CELL * self->scene->puzzle->grid->width;
    *natural = NATURAL_CELL * self->scene->puzzle->grid->width;
  } else {
    *minimum = *natural = self->n_rows * fit_cell(self, for_size);
  }
}

static void
pg_scene_picture_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  PgScenePicture *self = PG_SCENE_PICTURE(widget);
  const PgPuzzle *puzzle = self->scene->puzzle;
  int cell = fit_cell(self, gtk_widget_get_width(widget));
  int pixels = cell * gtk_widget_get_scale_factor(widget);
  int n_rows = CLAMP(gtk_widget_get_height(widget) / cell, 1, puzzle->grid->height);
  PgRect area = {0, (puzzle->grid->height - n_rows) * pixels, puzzle->grid->width * pixels,
                 n_rows * pixels};
  int left = (gtk_widget_get_width(widget) - puzzle->grid->width * cell) / 2;
  g_autoptr(PgRaster) raster = pg_raster_new(puzzle->kind, pg_get_style(), pixels);
  g_autoptr(GdkTexture) texture =
      pg_texture_take_opaque_surface(pg_raster_draw(raster, self->scene, area));

  gtk_snapshot_append_texture(snapshot, texture,
                              &GRAPHENE_RECT_INIT(left,
                                                  gtk_widget_get_height(widget) - n_rows * cell,
                                                  puzzle->grid->width * cell, n_rows * cell));
}

GtkWidget *
pg_scene_picture_new(const PgScene *scene)
{
  PgScenePicture *self = g_object_new(PG_TYPE_SCENE_PICTURE, "vexpand", TRUE, NULL);

  self->scene = pg_scene_ref(scene);
  self->n_rows = scene->puzzle->grid->height - find_top(scene);
  return GTK_WIDGET(self);
}

static void
pg_scene_picture_finalize(GObject *object)
{
  g_clear_pointer(&PG_SCENE_PICTURE(object)->scene, pg_scene_unref);
  G_OBJECT_CLASS(pg_scene_picture_parent_class)->finalize(object);
}

static void
pg_scene_picture_class_init(PgScenePictureClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->finalize = pg_scene_picture_finalize;

  widget_class->get_request_mode = pg_scene_picture_get_request_mode;
  widget_class->measure = pg_scene_picture_measure;
  widget_class->snapshot = pg_scene_picture_snapshot;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
pg_scene_picture_init(PgScenePicture *self)
{
  pg_watch_style(GTK_WIDGET(self), G_CALLBACK(gtk_widget_queue_draw));
}
