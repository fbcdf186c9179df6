#include "kinds/puyo/puyo.h"
#include "kinds/puyo/tray.h"
#include "paint/pictures.h"

enum {
  SIZE = 36
};

static int
count_differences(Image *a, Image *b)
{
  int count = 0;

  for (int y = 0; y < cairo_image_surface_get_height(a); y++) {
    for (int x = 0; x < cairo_image_surface_get_width(a); x++)
      count += pixel_distance(pixel_at(a, x, y), pixel_at(b, x, y)) > 40;
  }
  return count;
}

/* `count` hints in one cell. The one at `odd` has another figure. */
static Image *
draw_hints(PgRaster *raster, int count, int odd)
{
  g_autoptr(PgScene) scene = scene_new(&pg_puyo_kind, 1, 1);

  for (int place = 0; place < count; place++) {
    PgSpot spot = {.cell = PG_PUYO_RED + place,
                   .share = pg_share(place, count),
                   .marks = PG_MARK_GHOST,
                   .figure = place == odd ? 8 : 1};

    scene_add_mover(scene, (PgMover){spot, 0, 0});
  }
  return pg_raster_draw(raster, scene, scene_area(scene, SIZE));
}

static void
test_no_hint_covers_another(void)
{
  g_autoptr(PgRaster) raster = pg_raster_new(&pg_puyo_kind, PG_STYLE_LIGHT, SIZE);

  for (int count = 1; count <= PG_PUYO_N_COLORS; count++) {
    g_autoptr(Image) plain = draw_hints(raster, count, -1);

    for (int odd = 0; odd < count; odd++) {
      g_autoptr(Image) changed = draw_hints(raster, count, odd);

      g_assert_cmpint(count_differences(plain, changed), >, 5);
    }
  }
}

static Image *
paint_tray(gint64 garbage)
{
  Image *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 3 * SIZE, SIZE);
  cairo_t *cr = cairo_create(image);
  PgTray tray = pg_tray_fill(garbage);

  pg_paint_tray(cr, &tray, PG_STYLE_LIGHT, SIZE, 2.5 * SIZE);
  cairo_destroy(cr);
  cairo_surface_flush(image);
  return image;
}

static void
test_tray_icons_differ(void)
{
  static const gint64 amounts[] = {0, 1, 2, 6, 30, 180, 360, 720, 1440, G_MAXINT64};

  for (gsize i = 0; i < G_N_ELEMENTS(amounts); i++) {
    g_autoptr(Image) image = paint_tray(amounts[i]);

    g_assert_cmphex(pixel_at(image, 5 * SIZE / 2, SIZE / 2), ==, 0);
    for (gsize j = 0; j < i; j++) {
      g_autoptr(Image) other = paint_tray(amounts[j]);

      g_assert_cmpint(count_differences(image, other), >, SIZE);
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/hints/shared-cell", test_no_hint_covers_another);
  g_test_add_func("/hints/tray", test_tray_icons_differ);
  return g_test_run();
}
