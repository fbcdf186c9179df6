/* Marks a region on the board, at a cost that follows the part in view. */
#pragma once

#include "ui/board/board-view.h"

/* For the board's "overlay" signal. */
void pg_highlight_snapshot(PgBoardView *board, GtkSnapshot *snapshot, const PgRegion *region);
