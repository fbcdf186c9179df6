#include "ui/style.h"

#include "base/signals.h"

#include <adwaita.h>

PgStyle
pg_get_style(void)
{
  AdwStyleManager *manager = adw_style_manager_get_default();

  return (adw_style_manager_get_dark(manager) ? PG_STYLE_DARK : PG_STYLE_LIGHT) |
         (adw_style_manager_get_high_contrast(manager) ? PG_STYLE_HIGH_CONTRAST : 0);
}

void
pg_watch_style(GtkWidget *widget, GCallback restyle)
{
  pg_listen(adw_style_manager_get_default(), "notify::dark", restyle, widget);
  pg_listen(adw_style_manager_get_default(), "notify::high-contrast", restyle, widget);
  g_signal_connect(widget, "notify::scale-factor", restyle, NULL);
}

void
pg_set_css_class(gpointer widget, const char *css_class, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class(widget, css_class);
  else
    gtk_widget_remove_css_class(widget, css_class);
}
