#include "pictures.h"

#include <math.h>

typedef struct {
  PgScene parent;
  PgSpot *spots;
  gsize reads;
} Scene;

static void
read_spots(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  Scene *self = (Scene *)scene;

  for (int i = 0; i < count; i++)
    spots[i] = *scene_spot(&self->parent, x + i * stride, y);
  self->reads += count;
}

static void
clear_spots(PgScene *scene)
{
  g_free(((Scene *)scene)->spots);
}

PgScene *
scene_new(const PgKind *kind, int width, int height)
{
  static const PgSceneClass class = {read_spots, clear_spots};
  g_autoptr(PgGrid) grid = pg_grid_new(width, height, kind->depth);
  g_autoptr(PgPuzzle) puzzle = pg_puzzle_new(kind, grid, NULL);
  Scene *self = pg_scene_new(sizeof *self, &class, puzzle);

  self->spots = g_new0(PgSpot, (gsize)width * height);
  return &self->parent;
}

PgSpot *
scene_spot(PgScene *scene, int x, int y)
{
  return &((Scene *)scene)->spots[y * scene->puzzle->grid->width + x];
}

void
scene_add_mover(PgScene *scene, PgMover mover)
{
  if (scene->movers == NULL)
    scene->movers = g_array_new(FALSE, FALSE, sizeof mover);
  g_array_append_val(scene->movers, mover);
}

gsize
scene_count_reads(const PgScene *scene)
{
  return ((const Scene *)scene)->reads;
}

PgRect
scene_area(const PgScene *scene, double cell_size)
{
  const PgGrid *grid = scene->puzzle->grid;

  return (PgRect){0, 0, (int)ceil(grid->width * cell_size), (int)ceil(grid->height * cell_size)};
}

Image *
paint(const PgScene *scene, PgStyle style, double cell_size)
{
  PgRect area = scene_area(scene, cell_size);
  Image *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width, area.height);
  cairo_t *cr = cairo_create(image);

  pg_paint_scene(cr, scene, style, cell_size);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
  cairo_surface_flush(image);
  return image;
}

Image *
draw(const PgScene *scene, PgStyle style, double cell_size)
{
  g_autoptr(PgRaster) raster = pg_raster_new(scene->puzzle->kind, style, cell_size);

  return pg_raster_draw(raster, scene, scene_area(scene, cell_size));
}

Image *
paint_spot(const PgKind *kind, PgSpot spot, PgStyle style, int size)
{
  g_autoptr(PgScene) scene = scene_new(kind, 1, 1);

  *scene_spot(scene, 0, 0) = spot;
  return paint(scene, style, size);
}

guint32
pixel_at(Image *image, int x, int y)
{
  const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(image);

  return pixels[y * cairo_image_surface_get_stride(image) / 4 + x];
}

int
pixel_distance(guint32 a, guint32 b)
{
  int distance = 0;

  for (int shift = 0; shift < 32; shift += 8)
    distance = MAX(distance, abs((int)((a >> shift) & 0xff) - (int)((b >> shift) & 0xff)));
  return distance;
}

static double
linear(guint32 channel)
{
  double value = (channel & 0xff) / 255.0;

  return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

double
luminance(guint32 pixel)
{
  return 0.2126 * linear(pixel >> 16) + 0.7152 * linear(pixel >> 8) + 0.0722 * linear(pixel);
}

double
contrast(guint32 a, guint32 b)
{
  double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);

  return fmax(ratio, 1 / ratio);
}
