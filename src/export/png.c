/* Cairo's own PNG writer needs the whole image, which is a gigabyte at the limit, and cannot be
 * cancelled. This one paints and compresses a band of rows at a time. */
#include "export/plan.h"
#include "paint/canvas.h"

#include <png.h>

enum {
  BAND_PIXELS = 4 * 1024 * 1024,
  /* Art repeats from cell to cell, which a quick search finds as well as a long one. */
  COMPRESSION_LEVEL = 4,
};

static void
write_bytes(png_structp png, png_bytep data, size_t size)
{
  pg_sink_write(png_get_io_ptr(png), data, size);
}

static void
flush_nothing(png_structp png)
{
}

static void
fail(png_structp png, const char *message)
{
  pg_sink_fail(png_get_error_ptr(png), message);
  png_longjmp(png, 1);
}

static void
paint_band(cairo_surface_t *band, const PgPages *pages, guint page, int top, PgSink *sink)
{
  cairo_t *cr = cairo_create(band);

  cairo_translate(cr, 0, -top);
  pg_pages_paint(pages, page, cr);
  pg_sink_check_cairo(sink, cairo_status(cr));
  cairo_destroy(cr);
  cairo_surface_flush(band);
}

static void
write_image(png_structp png, png_infop info, cairo_surface_t *band, const PgPages *pages,
            guint page, PgProgress *progress)
{
  PgSink *sink = png_get_io_ptr(png);
  PgCanvas canvas = pg_canvas_of(band, 0, 0);
  int height = (int)pg_pages_get_size(pages, page).height;

  png_set_IHDR(png, info, canvas.area.width, height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_compression_level(png, COMPRESSION_LEVEL);
  png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
  png_write_info(png, info);
  /* A pixel of cairo's is one word, with the unused byte highest. */
  png_set_filler(png, 0, G_BYTE_ORDER == G_BIG_ENDIAN ? PNG_FILLER_BEFORE : PNG_FILLER_AFTER);
  if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
    png_set_bgr(png);

  for (int y = 0; y < height; y++) {
    if (y % canvas.area.height == 0)
      paint_band(band, pages, page, y, sink);
    if (!pg_sink_is_open(sink))
      return;
    png_write_row(png, (png_const_bytep)pg_canvas_at(&canvas, 0, y % canvas.area.height));
    pg_progress_set(progress, (guint64)page * height + y + 1, (guint64)pages->count * height);
  }
  png_write_end(png, NULL);
}

/* libpng reports a failure by longjmp() to here, so write_image() must own nothing to free. */
static void
try_to_write_image(png_structp png, png_infop info, cairo_surface_t *band, const PgPages *pages,
                   guint page, PgProgress *progress)
{
  if (setjmp(png_jmpbuf(png)) == 0)
    write_image(png, info, band, pages, page, progress);
}

void
pg_encode_png(const PgPages *pages, guint page, PgSink *sink, PgProgress *progress)
{
  PgSize size = pg_pages_get_size(pages, page);
  cairo_surface_t *band = cairo_image_surface_create(
      CAIRO_FORMAT_RGB24, (int)size.width, (int)MIN(size.height, BAND_PIXELS / size.width));
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, sink, fail, NULL);
  png_infop info = png_create_info_struct(png);

  pg_sink_check_cairo(sink, info != NULL ? cairo_surface_status(band) : CAIRO_STATUS_NO_MEMORY);
  if (pg_sink_is_open(sink)) {
    png_set_write_fn(png, sink, write_bytes, flush_nothing);
    try_to_write_image(png, info, band, pages, page, progress);
  }
  png_destroy_write_struct(&png, &info);
  cairo_surface_destroy(band);
}
