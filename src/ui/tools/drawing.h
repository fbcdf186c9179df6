/* Turns the pointer and the keys on a board into the editor's strokes, and shows the selection. */
#pragma once

#include "ui/board/board-view.h"

/* Unless pg_studio_can_draw(), only the arrow keys work, and they only move the cursor. */
void pg_drawing_attach(PgBoardView *board);

/* Returns whether `key` is an arrow, and sets `move` to its direction. */
gboolean pg_read_arrow(guint key, PgPoint *move);
