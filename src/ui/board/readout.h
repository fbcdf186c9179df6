/* Shows the position of the cell under the pointer, or under the cursor once keys move it. It also
 * names the opening or group that the cell is part of, and marks that region on the board. */
#pragma once

#include "ui/component.h"

/* The read-out belongs in a GtkOverlay over its board.
 * Property "board": the PgBoardView, which must be set before the studio.
 * Properties "position" and "region-name", with "has-cell" and "has-region". */
#define PG_TYPE_READOUT (pg_readout_get_type())
G_DECLARE_FINAL_TYPE(PgReadout, pg_readout, PG, READOUT, PgComponent)
