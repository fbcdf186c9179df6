/* Shows the position of the cell under the pointer, or under the cursor once keys move it. It also
 * names the opening or group that the cell is part of, and marks that region on the board. */
#pragma once

#include "ui/board/board-view.h"

#define PG_TYPE_READOUT (pg_readout_get_type())
G_DECLARE_FINAL_TYPE(PgReadout, pg_readout, PG, READOUT, GtkBox)

/* Add the result to a GtkOverlay over `board`. */
GtkWidget *pg_readout_new(PgBoardView *board);
