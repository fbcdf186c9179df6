/* How widgets look: the desktop's style, and classes of the style sheet. */
#pragma once

#include "paint/painter.h"

#include <gtk/gtk.h>

/* Returns the painter's style that matches the desktop's. */
PgStyle pg_get_style(void);
/* Calls `restyle(widget)` whenever pg_get_style() or the widget's scale factor changes. */
void pg_watch_style(GtkWidget *widget, GCallback restyle);
void pg_set_css_class(gpointer widget, const char *css_class, gboolean wanted);
