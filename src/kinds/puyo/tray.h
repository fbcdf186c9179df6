/* Garbage as the games show it: a tray of icons, each of which stands for so many puyos. */
#pragma once

#include "paint/painter.h"

#include <glib.h>

/* The icons, from the largest. */
typedef enum {
  PG_TRAY_COMET,
  PG_TRAY_CROWN,
  PG_TRAY_MOON,
  PG_TRAY_STAR,
  PG_TRAY_ROCK,
  PG_TRAY_BIG,
  PG_TRAY_SMALL,
  PG_TRAY_N_ICONS,
} PgTrayIcon;

typedef struct {
  gint64 counts[PG_TRAY_N_ICONS];
} PgTray;

/* The fewest icons that add up to `garbage`. */
static inline PgTray
pg_tray_fill(gint64 garbage)
{
  static const int worth[PG_TRAY_N_ICONS] = {1440, 720, 360, 180, 30, 6, 1};
  PgTray tray;

  for (int icon = 0; icon < PG_TRAY_N_ICONS; icon++) {
    tray.counts[icon] = garbage / worth[icon];
    garbage %= worth[icon];
  }
  return tray;
}

/* Returns a phrase such as "2 rocks, 1 big, 3 small", or "Empty". */
char *pg_tray_describe(const PgTray *tray);

/* Draws the largest icons in a row from the origin, as many squares of `size` as fit `width`. */
void pg_paint_tray(cairo_t *cr, const PgTray *tray, PgStyle style, double size, double width);
