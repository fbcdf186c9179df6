#include "kinds/puyo/tray.h"

#include "base/words.h"
#include "kinds/puyo/art/pieces.h"
#include "kinds/puyo/puyo.h"

#include <glib/gi18n.h>
#include <math.h>

static char *
describe_icons(PgTrayIcon icon, gint64 count)
{
  PgNumeral numeral = pg_numeral(count);

  switch (icon) {
  case PG_TRAY_COMET:
    /* Translators: this and the next six count the icons in the garbage tray. */
    return g_strdup_printf(ngettext("%s comet", "%s comets", count), numeral.text);
  case PG_TRAY_CROWN:
    return g_strdup_printf(ngettext("%s crown", "%s crowns", count), numeral.text);
  case PG_TRAY_MOON:
    return g_strdup_printf(ngettext("%s moon", "%s moons", count), numeral.text);
  case PG_TRAY_STAR:
    return g_strdup_printf(ngettext("%s star", "%s stars", count), numeral.text);
  case PG_TRAY_ROCK:
    return g_strdup_printf(ngettext("%s rock", "%s rocks", count), numeral.text);
  case PG_TRAY_BIG:
    return g_strdup_printf(ngettext("%s big", "%s big", count), numeral.text);
  default:
    return g_strdup_printf(ngettext("%s small", "%s small", count), numeral.text);
  }
}

char *
pg_tray_describe(const PgTray *tray)
{
  g_auto(GStrv) parts = g_new0(char *, PG_TRAY_N_ICONS + 1);
  int n_parts = 0;

  for (int icon = 0; icon < PG_TRAY_N_ICONS; icon++) {
    if (tray->counts[icon] > 0)
      parts[n_parts++] = describe_icons(icon, tray->counts[icon]);
  }
  if (n_parts == 0)
    return g_strdup(C_("garbage tray", "Empty"));
  return g_strjoinv(C_("list separator", ", "), parts);
}

static void
polygon_path(cairo_t *cr, const double (*corners)[2], gsize count)
{
  for (gsize i = 0; i < count; i++)
    cairo_line_to(cr, corners[i][0], corners[i][1]);
  cairo_close_path(cr);
}

/* Uses up the path. */
static void
fill_with_rim(const PgPen *pen, PgColor body, PgColor rim)
{
  pg_pen_set_color(pen, body, 1);
  cairo_fill_preserve(pen->cr);
  pg_pen_stroke(pen, rim, 0.055);
}

static void
paint_comet(const PgPen *pen)
{
  static const double tail[][2] = {{-0.32, -0.06}, {0.16, -0.42}, {0.1, -0.22}, {0.43, -0.43},
                                   {0.22, -0.1},   {0.42, -0.16}, {0.06, 0.32}};

  polygon_path(pen->cr, tail, G_N_ELEMENTS(tail));
  fill_with_rim(pen, 0xb5e6ff, 0x3d9be0);
  pg_pen_circle(pen, -0.15, 0.15, 0.27);
  fill_with_rim(pen, 0x4aa8f5, 0x1950a8);
}

static void
paint_crown(const PgPen *pen)
{
  static const double crown[][2] = {{-0.33, 0.35}, {-0.43, -0.25}, {-0.19, -0.02}, {0, -0.38},
                                    {0.19, -0.02}, {0.43, -0.25},  {0.33, 0.35}};

  polygon_path(pen->cr, crown, G_N_ELEMENTS(crown));
  fill_with_rim(pen, 0xffc22e, 0xa86a00);
  pg_pen_circle(pen, 0, 0.14, 0.095);
  pg_pen_fill(pen, 0xd42030);
}

static void
paint_moon(const PgPen *pen)
{
  const double radius = 0.41;

  /* Two arcs of one radius, whose centres are that far apart, meet at 60 degrees. */
  cairo_save(pen->cr);
  cairo_rotate(pen->cr, -0.5);
  cairo_arc(pen->cr, 0, 0, radius, G_PI / 3, -G_PI / 3);
  cairo_arc_negative(pen->cr, radius * 0.5, 0, radius * sin(G_PI / 3), -G_PI_2, G_PI_2);
  cairo_close_path(pen->cr);
  cairo_restore(pen->cr);
  fill_with_rim(pen, 0xffe9a0, 0xb98a14);
}

static void
paint_star(const PgPen *pen)
{
  cairo_translate(pen->cr, 0, 0.04);
  pg_pen_star(pen, 5, 0.22, 0.45);
  fill_with_rim(pen, 0xffd52e, 0xd07800);
}

static void
paint_rock(const PgPen *pen)
{
  static const double rock[][2] = {{-0.42, 0.12}, {-0.3, -0.25}, {0.02, -0.39}, {0.33, -0.22},
                                   {0.42, 0.16},  {0.23, 0.38},  {-0.24, 0.38}};
  static const double facet[][2] = {{-0.3, 0.05}, {-0.22, -0.18}, {0.02, -0.28}, {0.03, -0.06}};

  polygon_path(pen->cr, rock, G_N_ELEMENTS(rock));
  fill_with_rim(pen, 0xd2483c, 0x8a2018);
  polygon_path(pen->cr, facet, G_N_ELEMENTS(facet));
  pg_pen_fill(pen, 0xf58f80);
}

static void
paint_big(const PgPen *pen)
{
  pg_puyo_paint_piece(pen, PG_PUYO_GARBAGE, 0, 0.04, (PgVeil){0});
}

static void
paint_small(const PgPen *pen)
{
  cairo_translate(pen->cr, 0, 0.15);
  pg_puyo_paint_piece(pen, PG_PUYO_GARBAGE, 0, -0.16, (PgVeil){0});
}

void
pg_paint_tray(cairo_t *cr, const PgTray *tray, PgStyle style, double size, double width)
{
  static void (*const painters[PG_TRAY_N_ICONS])(const PgPen *pen) = {
      paint_comet, paint_crown, paint_moon, paint_star, paint_rock, paint_big, paint_small,
  };
  int n_slots = (int)(width / size);
  int slot = 0;

  for (int icon = 0; icon < PG_TRAY_N_ICONS; icon++) {
    for (gint64 i = 0; i < tray->counts[icon] && slot < n_slots; i++, slot++) {
      PgPen pen = pg_pen_begin(cr, style, size, slot * size, 0);

      painters[icon](&pen);
      pg_pen_end(&pen);
    }
  }
}
