#include "kinds/mines/mines.h"
#include "kinds/puyo/puyo.h"
#include "paint/sprites.h"
#include "pictures.h"

#include <math.h>

static const PgKind *const kinds[] = {&pg_mines_kind, &pg_puyo_kind};

static PgSpot
random_spot(GRand *rand, const PgKind *kind)
{
  PgSpot spot = {.cell = g_rand_int_range(rand, 0, (int)strlen(kind->symbols))};
  guint32 dice = g_rand_int(rand);

  spot.marks = dice & (dice >> 8) & 0x7f;
  spot.effect = g_rand_boolean(rand) ? g_rand_int_range(rand, 0, PG_EFFECT_MAX + 1) : 0;
  spot.label = g_rand_boolean(rand) ? g_rand_int(rand) >> g_rand_int_range(rand, 0, 32) : 0;
  if (kind == &pg_mines_kind) {
    spot.mines_around = g_rand_int_range(rand, 0, 9);
    spot.tint = g_rand_int_range(rand, 0, PG_N_TINTS + 1);
  }
  return spot;
}

/* Its movers lie on whole pixels where `cell_size` is whole. */
static PgScene *
random_scene(const PgKind *kind, int width, int height, double cell_size)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed((guint32)(cell_size * 100));
  PgScene *scene = scene_new(kind, width, height);

  for (int i = 0; i < width * height; i++)
    *scene_spot(scene, i % width, i / width) = random_spot(rand, kind);
  for (int x = 0; x < width; x += 3) {
    double top = round(g_rand_double_range(rand, -1, height) * cell_size);

    scene_add_mover(scene, (PgMover){random_spot(rand, kind), x, top / cell_size});
  }
  return scene;
}

/* The largest difference between `part` and what lies at `area` of `whole`. */
static int
image_distance(Image *whole, Image *part, PgRect area)
{
  int distance = 0;

  g_assert_cmpint(cairo_image_surface_get_width(part), ==, area.width);
  g_assert_cmpint(cairo_image_surface_get_height(part), ==, area.height);
  for (int y = 0; y < area.height; y++) {
    for (int x = 0; x < area.width; x++) {
      int here = pixel_distance(pixel_at(whole, area.x + x, area.y + y), pixel_at(part, x, y));

      distance = MAX(distance, here);
    }
  }
  return distance;
}

static void
assert_equals_painter(const PgScene *scene, PgStyle style, int size)
{
  g_autoptr(Image) painted = paint(scene, style, size);
  g_autoptr(Image) drawn = draw(scene, style, size);

  /* Edges are smoothed a little differently from place to place. */
  g_assert_cmpint(image_distance(painted, drawn, scene_area(scene, size)), <=, 24);
}

static void
test_equals_painter(void)
{
  static const int sizes[] = {7, 12, 25, 32, 64};

  for (gsize i = 0; i < G_N_ELEMENTS(sizes) * G_N_ELEMENTS(kinds); i++) {
    int size = sizes[i / 2];
    g_autoptr(PgScene) scene = random_scene(kinds[i % 2], 9, 7, size);

    for (PgStyle style = 0; style < (PgStyle)PG_N_STYLES; style++)
      assert_equals_painter(scene, style, size);
  }
}

static void
test_joined_puyos_equal_painter(void)
{
  g_autoptr(PgPuzzle) puzzle = pg_kind_parse_literal(&pg_puyo_kind, "RRB./RRBB/GGGB/YGPP", NULL);
  g_autoptr(PgTimeline) timeline = pg_puyo_kind.explain(puzzle, NULL);

  for (int tenth = 0; tenth <= 3; tenth++) {
    g_autoptr(PgScene) scene = pg_timeline_scene(timeline, 1, tenth / 10.0);

    assert_equals_painter(scene, PG_STYLE_LIGHT, 20);
    assert_equals_painter(scene, PG_STYLE_DARK, 64);
  }
}

static void
assert_areas_join(const PgKind *kind, double size)
{
  g_autoptr(PgScene) scene = random_scene(kind, (int)(97 / size) + 2, (int)(61 / size) + 2, size);
  g_autoptr(PgRaster) raster = pg_raster_new(kind, PG_STYLE_LIGHT, size);
  g_autoptr(Image) whole = draw(scene, PG_STYLE_LIGHT, size);
  PgRect all = scene_area(scene, size);

  for (int y = 0; y < all.height; y += 13) {
    for (int x = 0; x < all.width; x += 17) {
      PgRect area = pg_rect_intersect((PgRect){x, y, 17, 13}, all);
      g_autoptr(Image) part = pg_raster_draw(raster, scene, area);

      g_assert_cmpint(image_distance(whole, part, area), ==, 0);
      g_assert_cmphex(pixel_at(part, area.width - 1, area.height - 1) >> 24, ==, 0xff);
    }
  }
}

static void
test_areas_join(void)
{
  static const double sizes[] = {0.13, 0.2, 0.4, 0.5, 0.66, 0.67, 1, 1.37, 3, 6.99, 7, 33};

  for (gsize i = 0; i < G_N_ELEMENTS(sizes) * G_N_ELEMENTS(kinds); i++)
    assert_areas_join(kinds[i % 2], sizes[i / 2]);
}

static void
test_flat_colors(void)
{
  g_autoptr(PgScene) scene = scene_new(&pg_puyo_kind, PG_PUYO_N_CELLS, 3);
  g_autoptr(Image) image = NULL;

  for (int cell = 0; cell < PG_PUYO_N_CELLS; cell++)
    scene_spot(scene, cell, 0)->cell = cell;
  scene_add_mover(scene, (PgMover){{.cell = PG_PUYO_BLUE}, 0, 1.5});
  image = draw(scene, PG_STYLE_DARK, 4);

  for (int x = 0; x < 4 * PG_PUYO_N_CELLS; x++)
    g_assert_cmphex(pixel_at(image, x, 3) & 0xffffff, ==,
                    pg_puyo_art.flat_color((PgSpot){.cell = x / 4}, PG_STYLE_DARK));
  for (int y = 0; y < 12; y++)
    g_assert_cmphex(pixel_at(image, 0, y), ==,
                    pixel_at(image, y >= 6 && y < 10 ? 4 * PG_PUYO_BLUE : 0, 0));
}

/* An edge far along the board is where the cell size says. */
static void
test_no_drift(void)
{
  static const double sizes[] = {0.031, 0.23, 0.7, 1.1, 2.37};
  g_autoptr(PgScene) scene = scene_new(&pg_mines_kind, 4096, 1);

  for (int x = 3900; x < 4096; x++)
    scene_spot(scene, x, 0)->cell = PG_MINE;
  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
    g_autoptr(Image) image = draw(scene, PG_STYLE_LIGHT, sizes[i]);
    int edge = (int)(3900 * sizes[i]);

    g_assert_cmpfloat(luminance(pixel_at(image, edge - 2, 0)), >, 0.9);
    g_assert_cmpfloat(luminance(pixel_at(image, edge + 2, 0)), <, 0.1);
  }
}

/* The mean of one channel over a square of 12 pixels. */
static double
mean_blue(Image *image, int x, int y)
{
  double sum = 0;

  for (int i = 0; i < 144; i++)
    sum += pixel_at(image, x + i % 12, y + i / 12) & 0xff;
  return sum / 144;
}

static void
test_chequerboard_is_even(void)
{
  static const double sizes[] = {0.125, 0.25, 0.3, 0.5, 0.9, 1.1};
  g_autoptr(PgScene) scene = scene_new(&pg_mines_kind, 400, 400);
  PgColor mine = pg_mines_art.flat_color((PgSpot){.cell = PG_MINE}, PG_STYLE_LIGHT);
  PgColor grey = pg_color_mix(mine, pg_mines_art.backdrop(PG_STYLE_LIGHT), 0.5);

  for (int i = 0; i < 400 * 400; i++)
    scene_spot(scene, i % 400, i / 400)->cell = (i % 400 + i / 400) % 2;
  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
    g_autoptr(Image) image = draw(scene, PG_STYLE_LIGHT, sizes[i]);

    for (int corner = 0; corner < 36; corner += 5)
      g_assert_cmpfloat_with_epsilon(mean_blue(image, corner, corner), grey & 0xff, 16);
  }
}

static void
test_lone_mine_shows(void)
{
  static const double sizes[] = {0.013, 0.1, 0.13, 0.3, 0.5, 0.7};
  static const PgPoint cells[] = {{0, 0}, {63, 64}, {64, 201}, {130, 77}, {299, 299}};

  for (gsize i = 0; i < G_N_ELEMENTS(sizes) * G_N_ELEMENTS(cells); i++) {
    double size = sizes[i % G_N_ELEMENTS(sizes)];
    PgPoint cell = cells[i / G_N_ELEMENTS(sizes)];
    g_autoptr(PgGrid) grid = pg_grid_new(300, 300, PG_GRID_BITS);

    pg_grid_set(grid, cell.x, cell.y, PG_MINE);

    g_autoptr(PgPuzzle) puzzle = pg_puzzle_new(&pg_mines_kind, grid, NULL);
    g_autoptr(PgScene) scene = pg_mines_kind.sketch(puzzle);
    g_autoptr(PgRaster) raster = pg_raster_new(&pg_mines_kind, PG_STYLE_LIGHT, size);
    g_autoptr(Image) whole = draw(scene, PG_STYLE_LIGHT, size);
    PgRect near = pg_rect_intersect(
        pg_rect_grow((PgRect){(int)(cell.x * size), (int)(cell.y * size), 1, 1}, 1),
        scene_area(scene, size));
    g_autoptr(Image) part = pg_raster_draw(raster, scene, near);
    double darkest = 1;

    for (int j = 0; j < near.width * near.height; j++)
      darkest = fmin(darkest, luminance(pixel_at(part, j % near.width, j / near.width)));
    g_assert_cmpfloat(darkest, <, 0.7);
    g_assert_cmpint(image_distance(whole, part, near), ==, 0);
  }
}

static void
test_reads_follow_pixels(void)
{
  static const double sizes[] = {0.02, 0.2, 0.67, 3, 8};

  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
    g_autoptr(PgScene) scene = scene_new(&pg_mines_kind, 2048, 2048);
    g_autoptr(PgRaster) raster = pg_raster_new(&pg_mines_kind, PG_STYLE_LIGHT, sizes[i]);

    cairo_surface_destroy(pg_raster_draw(raster, scene, (PgRect){5, 5, 32, 32}));
    g_assert_cmpuint(scene_count_reads(scene), <, 3 * 32 * 32);
  }
}

static void
test_thumbnails(void)
{
  static const struct {
    int columns, rows, size, width, height;
  } cases[] = {
      {1, 1, 48, 48, 48},       {6, 12, 48, 24, 48},  {6, 13, 128, 59, 128},
      {30, 16, 64, 64, 34},     {4096, 1, 48, 48, 1}, {1, 4096, 128, 1, 128},
      {4096, 4096, 96, 96, 96}, {20, 1, 128, 128, 6}, {300, 299, 1, 1, 1},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(PgPuzzle) puzzle = pg_mines_new(cases[i].columns, cases[i].rows);
    g_autoptr(Image) image = pg_raster_thumbnail(puzzle, PG_STYLE_LIGHT, cases[i].size);

    g_assert_cmpint(cairo_image_surface_get_width(image), ==, cases[i].width);
    g_assert_cmpint(cairo_image_surface_get_height(image), ==, cases[i].height);
    g_assert_cmphex(pixel_at(image, cases[i].width - 1, cases[i].height - 1) >> 24, ==, 0xff);
  }
}

static void
test_thumbnail_shows_the_drawing(void)
{
  g_autoptr(PgPuzzle) puzzle = pg_kind_parse_literal(&pg_mines_kind, "..../...*", NULL);
  g_autoptr(Image) image = pg_raster_thumbnail(puzzle, PG_STYLE_LIGHT, 64);

  g_assert_cmpfloat(luminance(pixel_at(image, 8, 24)), >, 0.9);
  g_assert_cmpfloat(luminance(pixel_at(image, 56, 24)), <, 0.1);
}

static void
test_cache_is_bounded(void)
{
  g_autoptr(PgSprites) sprites = pg_sprites_new(&pg_mines_art, PG_STYLE_LIGHT, 500);

  /* A megabyte each. */
  for (int look = 0; look < 2 * (PG_SPRITES_MAX_BYTES >> 20); look++) {
    PgSpot spot = {.tint = look % 8, .effect = look / 8};
    Image *sprite = pg_sprites_get_cell(sprites, &spot);

    g_assert_cmphex(pixel_at(sprite, 250, 250) & 0xffffff, ==,
                    pg_mines_art.flat_color(spot, PG_STYLE_LIGHT));
    g_assert_cmpuint(pg_sprites_get_bytes(sprites), >=, 500 * 500 * 4);
    g_assert_cmpuint(pg_sprites_get_bytes(sprites), <=, PG_SPRITES_MAX_BYTES);
  }
}

static void
test_labels_share_sprites(void)
{
  g_autoptr(PgSprites) sprites = pg_sprites_new(&pg_mines_art, PG_STYLE_LIGHT, 64);

  for (guint32 label = 100000; label < 1000000; label += 37) {
    PgBadge badge = pg_badge_lay_out(label, 64, 1);

    g_assert_cmpint(badge.shown, ==, 6);
    pg_sprites_get_cell(sprites, &(PgSpot){.label = label});
    pg_sprites_get_digit(sprites, &badge, (int)(label % 6));
  }
  g_assert_cmpuint(pg_sprites_get_bytes(sprites), <, 1 << 20);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/raster/equals-painter", test_equals_painter);
  g_test_add_func("/raster/joined-puyos-equal-painter", test_joined_puyos_equal_painter);
  g_test_add_func("/raster/areas-join", test_areas_join);
  g_test_add_func("/raster/flat-colors", test_flat_colors);
  g_test_add_func("/raster/no-drift", test_no_drift);
  g_test_add_func("/raster/chequerboard-is-even", test_chequerboard_is_even);
  g_test_add_func("/raster/lone-mine-shows", test_lone_mine_shows);
  g_test_add_func("/raster/reads-follow-pixels", test_reads_follow_pixels);
  g_test_add_func("/raster/thumbnails", test_thumbnails);
  g_test_add_func("/raster/thumbnail-shows-the-drawing", test_thumbnail_shows_the_drawing);
  g_test_add_func("/raster/cache-is-bounded", test_cache_is_bounded);
  g_test_add_func("/raster/labels-share-sprites", test_labels_share_sprites);
  return g_test_run();
}
