/* Drawing on the document's puzzle, in cells. A stroke makes a preview, which views show and solve
 * like any puzzle, and which becomes one edit of the document when the stroke ends. */
#pragma once

#include "core/kind.h"
#include "document/document.h"

typedef enum {
  PG_STROKE_PAINT = 0,
  PG_STROKE_ERASE = 1 << 0,
} PgStrokeFlags;

/* Signal "changed": the puzzle, the brush or the cursor may be different. */
#define PG_TYPE_EDITOR (pg_editor_get_type())
G_DECLARE_FINAL_TYPE(PgEditor, pg_editor, PG, EDITOR, GObject)

PgEditor *pg_editor_new(PgDocument *document);

/* The preview during a stroke, and otherwise the document's puzzle, which may be NULL. The other
 * functions need it not to be. */
const PgPuzzle *pg_editor_get_puzzle(PgEditor *self);

/* Each kind remembers its own. PG_CELL_EMPTY is the eraser. */
PgCell pg_editor_get_brush(PgEditor *self);
void pg_editor_set_brush(PgEditor *self, PgCell brush);

/* The cursor stops at the edges of the board, and follows strokes. */
PgPoint pg_editor_get_cursor(PgEditor *self);
void pg_editor_move_cursor(PgEditor *self, PgPoint cell);

/* A stroke may start or stray off the board. Without one, the last three do nothing. */
void pg_editor_begin_stroke(PgEditor *self, PgPoint cell, PgStrokeFlags flags);
void pg_editor_extend_stroke(PgEditor *self, PgPoint cell);
void pg_editor_end_stroke(PgEditor *self);
/* Returns whether there was something to cancel. */
gboolean pg_editor_cancel(PgEditor *self);

/* Empty when nothing is selected. A floating piece counts, and may reach past the board. */
PgRect pg_editor_get_selection(PgEditor *self);
/* Puts down a floating piece first. `cells` is clipped to the board; an empty one selects nothing.
 */
void pg_editor_select(PgEditor *self, PgRect cells);

/* Returns a new grid of the same depth and of any size. */
typedef PgGrid *(*PgReshapeFunc)(const PgGrid *grid, gpointer user_data);
/* Replaces the selected cells with what `reshape` makes of them. That is one edit, unless they are
 * floating or come back in another size: then they float until they are put down. Returns FALSE if
 * nothing is selected. */
gboolean pg_editor_reshape_selection(PgEditor *self, PgReshapeFunc reshape, gpointer user_data);
/* Ends the stroke and puts down the floating piece, so that the document holds what is shown. */
void pg_editor_finish(PgEditor *self);
