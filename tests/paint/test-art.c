#include "kinds/mines/mines.h"
#include "kinds/puyo/puyo.h"
#include "pictures.h"

#include <cairo-svg.h>
#include <math.h>

enum {
  SIZE = 32,
  LARGE = 64,
};

static PgStyle
style_of(gconstpointer data)
{
  return GPOINTER_TO_INT(data);
}

/* How many pixels differ plainly once hue is taken away. */
static int
count_grey_differences(Image *a, Image *b)
{
  int count = 0;

  for (int i = 0; i < SIZE * SIZE; i++)
    count += contrast(pixel_at(a, i % SIZE, i / SIZE), pixel_at(b, i % SIZE, i / SIZE)) > 1.25;
  return count;
}

static void
assert_all_differ(const PgKind *kind, PgStyle style, const PgSpot *spots, gsize count)
{
  g_autoptr(GPtrArray) images =
      g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);

  for (gsize i = 0; i < count; i++) {
    g_ptr_array_add(images, paint_spot(kind, spots[i], style, SIZE));
    for (gsize j = 0; j < i; j++) {
      if (count_grey_differences(images->pdata[i], images->pdata[j]) < 12)
        g_test_fail_printf("Looks %zu and %zu are alike", j, i);
    }
  }
}

static void
test_mines_differ(gconstpointer style)
{
  PgSpot spots[9 + 7] = {
      [9] = {.cell = PG_MINE},
      {.cell = PG_MINE, .marks = PG_MARK_COVERED},
      {.marks = PG_MARK_COVERED},
      {.marks = PG_MARK_ACTIVE},
      {.marks = PG_MARK_ACTIVE, .effect = PG_EFFECT_MAX},
      {.marks = PG_MARK_CLICKED},
      {.label = 1},
  };

  for (int around = 0; around <= 8; around++)
    spots[around].mines_around = around;
  assert_all_differ(&pg_mines_kind, style_of(style), spots, G_N_ELEMENTS(spots));
}

static void
test_puyos_differ(gconstpointer style)
{
  PgSpot spots[PG_PUYO_N_CELLS + 9] = {
      [PG_PUYO_N_CELLS] = {.marks = PG_MARK_HIDDEN},
      {PG_PUYO_RED, .marks = PG_MARK_HIDDEN},
      {PG_PUYO_RED, .marks = PG_MARK_ACTIVE},
      {PG_PUYO_RED, .marks = PG_MARK_ACTIVE, .effect = PG_EFFECT_MAX},
      {PG_PUYO_RED, .marks = PG_MARK_POPPING, .effect = 3},
      {PG_PUYO_RED, .marks = PG_MARK_POPPING, .effect = 10},
      {PG_PUYO_RED, .marks = PG_MARK_FLOATING},
      {PG_PUYO_RED, .label = 3},
      {PG_PUYO_RED, .joined_sides = PG_SIDE_UP},
  };

  for (int cell = 0; cell < PG_PUYO_N_CELLS; cell++)
    spots[cell].cell = cell;
  assert_all_differ(&pg_puyo_kind, style_of(style), spots, G_N_ELEMENTS(spots));
}

static void
test_tints_differ(gconstpointer style)
{
  guint32 colors[2 * PG_N_TINTS + 1];

  /* No tint, then each one, then each one on the edge of an opening. */
  for (int i = 0; i <= 2 * PG_N_TINTS; i++) {
    gboolean border = i > PG_N_TINTS;
    PgSpot spot = {.tint = border ? i - PG_N_TINTS : i, .marks = border ? PG_MARK_BORDER : 0};
    g_autoptr(Image) image = paint_spot(&pg_mines_kind, spot, style_of(style), SIZE);

    colors[i] = pixel_at(image, SIZE / 2, SIZE / 2);
    for (int j = 0; j < MIN(i, PG_N_TINTS + 1); j++)
      g_assert_cmpint(pixel_distance(colors[i], colors[j]), >=, 12);
  }
}

static void
assert_number_contrast(PgSpot spot, PgStyle style)
{
  g_autoptr(Image) image = paint_spot(&pg_mines_kind, spot, style, LARGE);
  guint32 ground = pixel_at(image, LARGE / 6, LARGE / 2);
  double best = 1;

  for (int y = LARGE / 4; y < 3 * LARGE / 4; y++) {
    for (int x = LARGE / 2 - 4; x < LARGE / 2 + 4; x++)
      best = fmax(best, contrast(ground, pixel_at(image, x, y)));
  }
  /* WCAG's levels AAA and AA for text of any size. */
  g_assert_cmpfloat(best, >=, (style & PG_STYLE_HIGH_CONTRAST) != 0 ? 7 : 4.5);
}

static void
test_number_contrast(gconstpointer style)
{
  for (int around = 1; around <= 8; around++) {
    for (int tint = 0; tint <= PG_N_TINTS; tint++) {
      PgSpot spot = {.mines_around = around, .tint = tint, .marks = PG_MARK_BORDER};

      assert_number_contrast(spot, style_of(style));
      spot.marks |= PG_MARK_ACTIVE;
      assert_number_contrast(spot, style_of(style));
    }
  }
}

static void
test_covered_mine_shows_in_the_dark(void)
{
  PgSpot mine = {PG_MINE, .marks = PG_MARK_COVERED};
  g_autoptr(Image) image = paint_spot(&pg_mines_kind, mine, PG_STYLE_DARK, LARGE);

  g_assert_cmpfloat(contrast(pixel_at(image, LARGE / 5, LARGE / 5),
                             pixel_at(image, LARGE / 2 + 2, LARGE / 2 + 2)),
                    >=, 2.5);
}

static void
test_tiny_mines_stand_out(gconstpointer style)
{
  PgColor mine = pg_mines_art.flat_color((PgSpot){PG_MINE}, style_of(style));

  for (int around = 0; around <= 8; around++) {
    PgColor safe = pg_mines_art.flat_color((PgSpot){.mines_around = around}, style_of(style));

    g_assert_cmpfloat(contrast(mine, safe), >=, 3);
  }
}

/* The pixels of a green 2. */
static int
count_green(Image *image, int size)
{
  int count = 0;

  for (int i = 0; i < size * size; i++) {
    guint32 pixel = pixel_at(image, i % size, i / size);

    count += (int)((pixel >> 8) & 0xff) - (int)((pixel >> 16) & 0xff) > 45;
  }
  return count;
}

static void
test_badge_spares_number(void)
{
  static const int sizes[] = {12, 20, 24, 28, 32, 45, 64, 140};

  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
    PgSpot spot = {.mines_around = 2};
    g_autoptr(Image) plain = paint_spot(&pg_mines_kind, spot, PG_STYLE_LIGHT, sizes[i]);

    g_assert_cmpint(count_green(plain, sizes[i]), >, 0);
    for (spot.label = 8; spot.label < 100000000; spot.label = spot.label * 10 + 8) {
      g_autoptr(Image) image = paint_spot(&pg_mines_kind, spot, PG_STYLE_LIGHT, sizes[i]);

      g_assert_cmpint(count_green(image, sizes[i]), ==, count_green(plain, sizes[i]));
    }
  }
}

static void
test_necks_join(gconstpointer style)
{
  g_autoptr(PgPuzzle) puzzle = pg_kind_parse_literal(&pg_puyo_kind, "B./BB", NULL);
  g_autoptr(PgScene) scene = pg_puyo_kind.sketch(puzzle);
  g_autoptr(Image) image = draw(scene, style_of(style), LARGE);
  /* Here the borders of the cells fall inside pixels. */
  g_autoptr(Image) uneven = paint(scene, style_of(style), LARGE + 0.5);
  guint32 blue = 0xff000000 | pg_puyo_art.flat_color((PgSpot){PG_PUYO_BLUE}, style_of(style));

  for (int across = LARGE / 2 - 8; across < LARGE / 2 + 8; across++) {
    for (int along = LARGE - 1; along <= LARGE + 1; along++) {
      g_assert_cmpint(pixel_distance(pixel_at(image, across, along), blue), <=, 1);
      g_assert_cmpint(pixel_distance(pixel_at(image, along, LARGE + across), blue), <=, 1);
      g_assert_cmpint(pixel_distance(pixel_at(uneven, across, along), blue), <=, 1);
      g_assert_cmpint(pixel_distance(pixel_at(uneven, along, LARGE + across), blue), <=, 1);
    }
  }
}

/* Paints the icon in the middle of nine cells, and checks that it keeps to its own. */
static void
assert_icon(const PgKind *kind, PgSpot spot)
{
  g_autoptr(Image) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 3 * SIZE, 3 * SIZE);
  cairo_t *cr = cairo_create(image);
  int painted = 0;

  cairo_translate(cr, SIZE, SIZE);
  pg_paint_icon(cr, kind, spot, PG_STYLE_LIGHT, SIZE);
  cairo_destroy(cr);
  cairo_surface_flush(image);
  for (int i = 0; i < 9 * SIZE * SIZE; i++) {
    PgPoint point = {i % (3 * SIZE), i / (3 * SIZE)};

    if (pixel_at(image, point.x, point.y) == 0)
      continue;
    g_assert_true(pg_rect_contains((PgRect){SIZE, SIZE, SIZE, SIZE}, point));
    painted++;
  }
  g_assert_cmpint(painted, >, 0);
  g_assert_cmphex(pixel_at(image, SIZE, 2 * SIZE - 1) >> 24, <, 0x40);
}

static void
test_icons(void)
{
  for (int cell = 0; cell < PG_PUYO_N_CELLS; cell++) {
    assert_icon(&pg_puyo_kind, (PgSpot){cell, .joined_sides = 15, .label = 12345});
    assert_icon(&pg_puyo_kind, (PgSpot){cell, .marks = PG_MARK_ACTIVE | PG_MARK_FLOATING});
    assert_icon(&pg_puyo_kind, (PgSpot){cell, .effect = cell, .marks = PG_MARK_POPPING});
  }
  assert_icon(&pg_mines_kind, (PgSpot){PG_MINE});
  assert_icon(&pg_mines_kind, (PgSpot){.mines_around = 8, .tint = 1, .label = G_MAXUINT32 - 1});
}

static cairo_status_t
append_text(void *text, const unsigned char *data, unsigned int length)
{
  g_string_append_len(text, (const char *)data, length);
  return CAIRO_STATUS_SUCCESS;
}

static void
assert_vector_art(const PgKind *kind)
{
  g_autoptr(GString) svg = g_string_new(NULL);
  g_autoptr(PgScene) scene = scene_new(kind, (int)strlen(kind->symbols), 8);
  PgRect area = scene_area(scene, SIZE);
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream(append_text, svg, area.width, area.height);
  cairo_t *cr = cairo_create(surface);

  for (int x = 0; x < scene->puzzle->grid->width; x++) {
    for (int y = 0; y < 8; y++)
      *scene_spot(scene, x, y) = (PgSpot){x, .detail = y, .effect = y, .marks = 1 << y, .label = y};
  }
  pg_paint_scene(cr, scene, PG_STYLE_LIGHT, SIZE);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
  g_assert_nonnull(strstr(svg->str, "<path"));
  g_assert_null(strstr(svg->str, "<image"));
}

static void
test_only_vectors(void)
{
  assert_vector_art(&pg_mines_kind);
  assert_vector_art(&pg_puyo_kind);
}

static void
add_for_each_style(const char *name, GTestDataFunc test)
{
  static const char *const styles[] = {"light", "dark", "light-contrast", "dark-contrast"};

  for (int style = 0; style < PG_N_STYLES; style++) {
    g_autofree char *path = g_strdup_printf("/art/%s/%s", name, styles[style]);

    g_test_add_data_func(path, GINT_TO_POINTER(style), test);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_for_each_style("mines-differ-in-grey", test_mines_differ);
  add_for_each_style("puyos-differ-in-grey", test_puyos_differ);
  add_for_each_style("tints-differ", test_tints_differ);
  add_for_each_style("number-contrast", test_number_contrast);
  add_for_each_style("tiny-mines-stand-out", test_tiny_mines_stand_out);
  add_for_each_style("necks-join", test_necks_join);
  g_test_add_func("/art/badge-spares-number", test_badge_spares_number);
  g_test_add_func("/art/covered-mine-in-the-dark", test_covered_mine_shows_in_the_dark);
  g_test_add_func("/art/icons", test_icons);
  g_test_add_func("/art/only-vectors", test_only_vectors);
  return g_test_run();
}
