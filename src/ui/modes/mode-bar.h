/* Shows the status and the commands of the studio's mode, and advances the mode in every frame. The
 * bar is hidden while there is no mode. */
#pragma once

#include "studio/studio.h"

#include <gtk/gtk.h>

#define PG_TYPE_MODE_BAR (pg_mode_bar_get_type())
G_DECLARE_FINAL_TYPE(PgModeBar, pg_mode_bar, PG, MODE_BAR, GtkBox)

GtkWidget *pg_mode_bar_new(PgStudio *studio);
