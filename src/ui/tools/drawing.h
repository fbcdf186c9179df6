/* Turns the pointer and the keys on a board into the editor's strokes, and shows the selection. */
#pragma once

#include "ui/board/board-view.h"

typedef struct PgDrawing PgDrawing;

/* The board owns the result, which starts enabled. */
PgDrawing *pg_drawing_attach(PgBoardView *board);
/* While drawing is disabled, only the arrow keys work, and they only move the cursor. */
void pg_drawing_set_enabled(PgDrawing *self, gboolean enabled);
gboolean pg_drawing_is_enabled(const PgDrawing *self);

/* Returns whether `key` is an arrow, and sets `move` to its direction. */
gboolean pg_read_arrow(guint key, PgPoint *move);
