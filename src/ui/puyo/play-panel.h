/* The goal, the pairs to come and the buttons that steer, beside the board. Shown only while the
 * studio's mode is a game of Nazo Puyo. */
#pragma once

#include "ui/component.h"

/* Properties: "playing", "can-steer", "can-keep" and "can-show-solution".
 * Actions: "steer", with the name of a key as for pg_mode_key(); "keep-moves" and "show-solution".
 */
#define PG_TYPE_PLAY_PANEL (pg_play_panel_get_type())
G_DECLARE_FINAL_TYPE(PgPlayPanel, pg_play_panel, PG, PLAY_PANEL, PgComponent)

GtkWidget *pg_play_panel_new(PgStudio *studio);
