/* The board with all that surrounds it: the tools, the palette, the name of the steps on show, and
 * the playback or the bar of a mode. */
#pragma once

#include "ui/component.h"

/* Actions: those of navigation.h. */
#define PG_TYPE_BOARD_PANE (pg_board_pane_get_type())
G_DECLARE_FINAL_TYPE(PgBoardPane, pg_board_pane, PG, BOARD_PANE, PgComponent)
