/* Shows the status and the commands of the studio's mode, and is its clock. Hidden without one. */
#pragma once

#include "studio/studio.h"

#include <gtk/gtk.h>

#define PG_TYPE_MODE_BAR (pg_mode_bar_get_type())
G_DECLARE_FINAL_TYPE(PgModeBar, pg_mode_bar, PG, MODE_BAR, GtkBox)

GtkWidget *pg_mode_bar_new(PgStudio *studio);
