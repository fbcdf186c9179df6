#include "kinds/puyo/tray.h"

#include "base/words.h"

#include <glib/gi18n.h>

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
