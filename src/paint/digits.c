#include "paint/digits.h"

#include <math.h>
#include <pango/pangocairo.h>

/* The font is large, because cairo rounds the points of a path to 1/256 of a unit. */
#define FONT "Cantarell,Adwaita Sans,Sans Ultra-Bold 256px"

typedef struct {
  cairo_path_t *path;
  double x, y; /* The middle of the digit's ink. */
  double width, height;
} Outline;

static Outline
take_outline(cairo_t *cr, PangoLayout *layout, char digit)
{
  double left;
  double top;
  double right;
  double bottom;

  pango_layout_set_text(layout, &digit, 1);
  cairo_new_path(cr);
  pango_cairo_layout_path(cr, layout);
  cairo_path_extents(cr, &left, &top, &right, &bottom);
  return (Outline){cairo_copy_path(cr), (left + right) / 2, (top + bottom) / 2,
                   fmax(right - left, 1), fmax(bottom - top, 1)};
}

static gpointer
load_outlines(gpointer unused)
{
  static Outline outlines[10];
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create(surface);
  PangoFontMap *fonts = pango_cairo_font_map_new();
  PangoContext *context = pango_font_map_create_context(fonts);
  PangoLayout *layout = pango_layout_new(context);
  PangoFontDescription *font = pango_font_description_from_string(FONT);

  pango_layout_set_font_description(layout, font);
  for (int digit = 0; digit < 10; digit++)
    outlines[digit] = take_outline(cr, layout, (char)('0' + digit));
  pango_font_description_free(font);
  g_object_unref(layout);
  g_object_unref(context);
  g_object_unref(fonts);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
  return outlines;
}

void
pg_digit_path(const PgPen *pen, int digit, double x, double y, double height)
{
  static GOnce once = G_ONCE_INIT;
  const Outline *outlines = g_once(&once, load_outlines, NULL);
  const Outline *outline = &outlines[digit];
  double scale = height / outline->height;

  cairo_save(pen->cr);
  cairo_translate(pen->cr, x, y);
  /* A wide font is narrowed, so that neighbours never touch. */
  cairo_scale(pen->cr, fmin(scale, 0.9 * PG_DIGIT_ADVANCE * height / outline->width), scale);
  cairo_translate(pen->cr, -outline->x, -outline->y);
  cairo_append_path(pen->cr, outline->path);
  cairo_restore(pen->cr);
}
