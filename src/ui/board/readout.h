/* Tells of the cell under the pointer, or under the cursor once keys move that: its position, and
 * the opening or group that it is part of, which it also marks on the board. */
#pragma once

#include "ui/board/board-view.h"

#define PG_TYPE_READOUT (pg_readout_get_type())
G_DECLARE_FINAL_TYPE(PgReadout, pg_readout, PG, READOUT, GtkBox)

/* To be laid over `board`. */
GtkWidget *pg_readout_new(PgBoardView *board);
