/* The goal, the pairs to come and the buttons that steer, beside the board. Shown only while the
 * studio's mode is a game of Nazo Puyo. */
#pragma once

#include "studio/studio.h"

#include <gtk/gtk.h>

#define PG_TYPE_PLAY_PANEL (pg_play_panel_get_type())
G_DECLARE_FINAL_TYPE(PgPlayPanel, pg_play_panel, PG, PLAY_PANEL, GtkBox)

GtkWidget *pg_play_panel_new(PgStudio *studio);
