/* Turns the pointer and the keys on a board into the editor's strokes, and shows its guides. */
#pragma once

#include "ui/board/board-view.h"

typedef struct PgDrawing PgDrawing;

/* The board owns the result. It starts enabled. */
PgDrawing *pg_drawing_attach(PgBoardView *board);
/* While disabled it draws nothing, and takes only the arrows, which move the cursor. */
void pg_drawing_set_enabled(PgDrawing *self, gboolean enabled);
gboolean pg_drawing_is_enabled(const PgDrawing *self);

/* Whether `key` is an arrow, and the step that it takes. */
gboolean pg_read_arrow(guint key, PgPoint *move);
