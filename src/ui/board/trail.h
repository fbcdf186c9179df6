/* Marks the cells that have just been edited, for a moment, where they are too small to see. Among
 * millions of others, a stroke would otherwise leave no trace. */
#pragma once

#include "ui/board/board-view.h"

void pg_trail_attach(PgBoardView *board);
