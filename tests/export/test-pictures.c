#include "base/error.h"
#include "export/gif-palette.h"
#include "export/pictures.h"
#include "kinds/mines/mines.h"
#include "model/numbering.h"
#include "paint/raster.h"
#include "support/fixtures.h"

#include <string.h>

/* Two links. */
#define CHAIN ".Y..../RY..../RRY.../RYG..."

static PgPages *
plan(const PgPuzzle *puzzle, PgPictureRequest request, GError **error)
{
  request.puzzles = &puzzle;
  request.n_puzzles = 1;
  return pg_pictures_plan(&request, NULL, error);
}

/* A row in which each of `clicks` safe cells takes a click of its own. */
static PgPuzzle *
many_clicks(int clicks)
{
  g_autoptr(GString) row = g_string_new(NULL);

  for (int i = 0; i < clicks; i++)
    g_string_append(row, ".*");
  return mines(row->str);
}

static void
test_png_is_the_screens_raster(void)
{
  g_autoptr(PgPuzzle) puzzle = puyos(CHAIN);
  /* Large enough to be written in two bands. */
  g_autoptr(PgPages) pages = plan(puzzle, (PgPictureRequest){.cell_size = 420}, NULL);
  g_autoptr(GFile) file = scratch_file("board.png", NULL);
  g_autoptr(PgScene) scene = puzzle->kind->sketch(puzzle);
  g_autoptr(PgRaster) raster = pg_raster_new(puzzle->kind, PG_STYLE_LIGHT, 420);
  PgRect area = {0, 0, 6 * 420, 4 * 420};
  PgProgress progress = {0};

  g_assert_true(pg_pictures_write(pages, file, &progress, NULL, NULL));
  g_assert_cmpfloat(pg_progress_get(&progress), ==, 1);

  cairo_surface_t *written = cairo_image_surface_create_from_png(g_file_peek_path(file));
  cairo_surface_t *shown = pg_raster_draw(raster, scene, area);

  g_assert_cmpmem(cairo_image_surface_get_data(written),
                  cairo_image_surface_get_stride(written) * cairo_image_surface_get_height(written),
                  cairo_image_surface_get_data(shown), 4 * area.width * area.height);
  cairo_surface_destroy(written);
  cairo_surface_destroy(shown);
}

static void
test_a_large_board_goes_into_a_pdf_in_overlapping_bands(void)
{
  g_autoptr(PgGrid) grid = pg_grid_new(65, 65, pg_mines_kind.depth);
  g_autoptr(PgPuzzle) puzzle = pg_puzzle_new(&pg_mines_kind, grid, NULL);
  g_autoptr(PgPages) pages =
      plan(puzzle, (PgPictureRequest){.format = PG_PICTURE_PDF, .cell_size = 32}, NULL);
  g_autoptr(GFile) file = scratch_file("bands.pdf", NULL);
  static const char key[] = "/Height ";
  g_autofree char *pdf = NULL;
  gsize size;
  gint64 n_bands = 0;
  gint64 rows = 0;

  g_assert_true(pg_pictures_write(pages, file, NULL, NULL, NULL));
  g_assert_true(g_file_load_contents(file, NULL, &pdf, &size, NULL, NULL));
  for (gsize i = 0; i + strlen(key) < size; i++) {
    if (memcmp(pdf + i, key, strlen(key)) == 0) {
      n_bands++;
      rows += g_ascii_strtoll(pdf + i + strlen(key), NULL, 10);
    }
  }
  g_assert_cmpint(n_bands, >, 1);
  g_assert_cmpint(rows - (n_bands - 1), ==, 2080);
}

static void
test_limit_on_pages(void)
{
  g_autoptr(PgPuzzle) puzzle = many_clicks(2000);
  PgPictureRequest request = {
      .format = PG_PICTURE_PDF, .steps = TRUE, .last_step = PG_LAST_STEP, .bare = TRUE};
  g_autoptr(GError) error = NULL;

  g_assert_null(plan(puzzle, request, &error));
  g_assert_error(error, PG_ERROR, PG_ERROR_LIMIT);
  g_assert_nonnull(strstr(error->message, "0 to 1999"));

  request.first_step = 1;
  g_autoptr(PgPages) pages = plan(puzzle, request, NULL);
  g_assert_cmpuint(pages->count, ==, 2000);
}

static void
test_limit_on_pixels(void)
{
  g_autoptr(PgPuzzle) puzzle = many_clicks(2048);
  g_autoptr(PgPages) pages = plan(puzzle, (PgPictureRequest){.cell_size = 4}, NULL);
  g_autoptr(GError) error = NULL;

  g_assert_cmpfloat(pg_pages_get_size(pages, 0).width, ==, 16384);
  g_assert_null(plan(puzzle, (PgPictureRequest){.cell_size = 5}, &error));
  g_assert_error(error, PG_ERROR, PG_ERROR_LIMIT);
}

static void
test_cancelling_keeps_the_old_file(void)
{
  g_autoptr(PgPuzzle) puzzle = puyos(CHAIN);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GFile) file = scratch_file("old", "old");
  guint n_files = count_scratch_files();

  g_cancellable_cancel(cancellable);
  for (PgPictureFormat format = 0; format < PG_N_PICTURE_FORMATS; format++) {
    g_autoptr(PgPages) pages = plan(puzzle, (PgPictureRequest){.format = format}, NULL);
    g_autoptr(GError) error = NULL;

    g_assert_false(pg_pictures_write(pages, file, NULL, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    assert_contents(file, "old");
    g_assert_cmpuint(count_scratch_files(), ==, n_files);
  }
}

static void
test_numbered_files_come_all_or_none(void)
{
  g_autoptr(PgPuzzle) puzzle = puyos(CHAIN);
  PgPictureRequest request = {.steps = TRUE, .last_step = 2, .numbered = TRUE, .bare = TRUE};
  g_autoptr(PgPages) pages = plan(puzzle, request, NULL);
  g_autoptr(GFile) file = scratch_file("step.png", NULL);
  g_autoptr(GFile) first = scratch_file("step-0.png", "old");
  g_autoptr(GFile) last = scratch_file("step-2.png", NULL);
  g_autoptr(GError) error = NULL;
  guint n_files = count_scratch_files();

  g_assert_true(g_file_make_directory(last, NULL, NULL));
  g_assert_false(pg_pictures_write(pages, file, NULL, NULL, &error));
  g_assert_true(g_str_has_prefix(error->message, "step-2.png: "));
  g_assert_true(g_file_delete(last, NULL, NULL));
  assert_contents(first, "old");
  g_assert_cmpuint(count_scratch_files(), ==, n_files);

  g_assert_true(pg_pictures_write(pages, file, NULL, NULL, NULL));
  g_assert_cmpuint(count_scratch_files(), ==, n_files + 2);
}

static void
test_palette_keeps_few_colors_exactly(void)
{
  guint32 pixels[] = {0xffffff, 0xe01b24, 0x3584e4, 0xf6d32d, 0x242424};
  PgCanvas frame = {pixels, G_N_ELEMENTS(pixels), {0, 0, G_N_ELEMENTS(pixels), 1}};
  g_autoptr(PgGifPalette) palette = pg_gif_palette_new();
  guint8 indices[G_N_ELEMENTS(pixels)];
  const guint8 *colors;

  pg_gif_palette_sample(palette, &frame);
  colors = pg_gif_palette_choose(palette);
  pg_gif_palette_map(palette, &frame, indices);
  for (gsize i = 0; i < G_N_ELEMENTS(pixels); i++) {
    const guint8 *color = colors + (gsize)3 * indices[i];

    g_assert_cmphex(color[0] << 16 | color[1] << 8 | color[2], ==, pixels[i]);
  }
}

static GBytes *
export_first_click(const char *rows, PgOrigin origin)
{
  g_autoptr(PgPuzzle) puzzle = mines(rows);
  g_autoptr(GFile) file = scratch_file("click.png", NULL);
  g_autoptr(PgPages) pages = NULL;

  pg_numbering_set_origin(pg_numbering_get_default(), origin);
  pages = plan(puzzle, (PgPictureRequest){.steps = TRUE, .first_step = 1, .last_step = 1}, NULL);
  g_assert_true(pg_pictures_write(pages, file, NULL, NULL, NULL));
  pg_numbering_set_origin(pg_numbering_get_default(), PG_ORIGIN_ONE);
  return g_file_load_bytes(file, NULL, NULL, NULL);
}

/* A board of one row counts alike from the top and from the bottom. */
static void
test_captions_follow_the_numbering(void)
{
  g_autoptr(GBytes) one = export_first_click("..*", PG_ORIGIN_ONE);
  g_autoptr(GBytes) bottom = export_first_click("..*", PG_ORIGIN_BOTTOM);
  g_autoptr(GBytes) zero = export_first_click("..*", PG_ORIGIN_ZERO);

  g_assert_true(g_bytes_equal(one, bottom));
  g_assert_false(g_bytes_equal(one, zero));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/pictures/png-is-the-screens-raster", test_png_is_the_screens_raster);
  g_test_add_func("/pictures/limit-on-pages", test_limit_on_pages);
  g_test_add_func("/pictures/limit-on-pixels", test_limit_on_pixels);
  g_test_add_func("/pictures/pdf-bands", test_a_large_board_goes_into_a_pdf_in_overlapping_bands);
  g_test_add_func("/pictures/cancelling", test_cancelling_keeps_the_old_file);
  g_test_add_func("/pictures/numbered-files", test_numbered_files_come_all_or_none);
  g_test_add_func("/pictures/palette", test_palette_keeps_few_colors_exactly);
  g_test_add_func("/pictures/numbering", test_captions_follow_the_numbering);
  return g_test_run();
}
