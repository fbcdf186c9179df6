#include "kinds/mines/mines.h"
#include "kinds/puyo/puyo.h"
#include "pictures.h"

static const PgMark marks[] = {
    0,
    PG_MARK_SCAN,
    PG_MARK_CURRENT,
    PG_MARK_FRONTIER,
    PG_MARK_VISITED,
    PG_MARK_WRONG,
    PG_MARK_CHOSEN,
};

static const struct {
  const PgKind *kind;
  PgSpot spot;
} cells[] = {
    {&pg_mines_kind, {.tint = 1}},
    {&pg_mines_kind, {.mines_around = 3}},
    {&pg_mines_kind, {.marks = PG_MARK_COVERED}},
    {&pg_puyo_kind, {.cell = PG_PUYO_RED}},
    {&pg_puyo_kind, {.cell = PG_PUYO_BLUE, .joined_sides = 15}},
    {&pg_puyo_kind, {.cell = PG_PUYO_YELLOW, .joined_sides = PG_SIDE_LEFT}},
};

/* The share of pixels that differ clearly in lightness. */
static double
grey_difference(Image *a, Image *b, int size)
{
  int count = 0;

  for (int y = 0; y < size; y++) {
    for (int x = 0; x < size; x++)
      count += contrast(pixel_at(a, x, y), pixel_at(b, x, y)) > 1.4;
  }
  return (double)count / (size * size);
}

static void
assert_told_apart(const PgKind *kind, PgSpot plain, PgStyle style, int size)
{
  Image *images[G_N_ELEMENTS(marks)];

  for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
    PgSpot spot = plain;

    spot.marks |= marks[i];
    images[i] = paint_spot(kind, spot, style, size);
    for (gsize j = 0; j < i; j++)
      g_assert_cmpfloat(grey_difference(images[i], images[j], size), >, 0.012);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(marks); i++)
    cairo_surface_destroy(images[i]);
}

static void
test_greyscale(void)
{
  static const int sizes[] = {PG_RASTER_MIN_ART_SIZE, 12, 18, 48};

  for (gsize i = 0; i < G_N_ELEMENTS(cells); i++) {
    for (int style = 0; style < PG_N_STYLES; style++) {
      for (gsize j = 0; j < G_N_ELEMENTS(sizes); j++)
        assert_told_apart(cells[i].kind, cells[i].spot, style, sizes[j]);
    }
  }
}

static void
test_flat(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(cells); i++) {
    for (int style = 0; style < PG_N_STYLES; style++) {
      PgColor colors[4];

      for (gsize a = 0; a < G_N_ELEMENTS(colors); a++) {
        PgSpot spot = cells[i].spot;

        spot.marks |= marks[a + 1];
        colors[a] = cells[i].kind->art->flat_color(spot, style);
        for (gsize b = 0; b < a; b++)
          g_assert_cmpfloat(contrast(colors[a], colors[b]), >, 1.25);
      }
    }
  }
}

static void
test_flag_hides_mine(void)
{
  PgSpot covered = {.marks = PG_MARK_COVERED};
  PgSpot safe = {.marks = PG_MARK_COVERED | PG_MARK_FLAGGED};
  PgSpot mine = {.cell = PG_MINE, .marks = safe.marks};

  for (int style = 0; style < PG_N_STYLES; style++) {
    g_autoptr(Image) bare = paint_spot(&pg_mines_kind, covered, style, 32);
    g_autoptr(Image) on_safe = paint_spot(&pg_mines_kind, safe, style, 32);
    g_autoptr(Image) on_mine = paint_spot(&pg_mines_kind, mine, style, 32);

    g_assert_cmpfloat(grey_difference(bare, on_safe, 32), >, 0.08);
    g_assert_cmpfloat(grey_difference(on_safe, on_mine, 32), ==, 0);
    g_assert_cmphex(pg_mines_art.flat_color(safe, style), ==, pg_mines_art.flat_color(mine, style));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/marks/greyscale", test_greyscale);
  g_test_add_func("/marks/flat", test_flat);
  g_test_add_func("/marks/flag-hides-mine", test_flag_hides_mine);
  return g_test_run();
}
