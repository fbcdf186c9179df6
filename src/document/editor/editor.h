/* Drawing on the document's puzzle, in cells. A stroke or a floating piece makes a preview, which
 * views show and solve like any puzzle, and which becomes one edit of the document in the end. */
#pragma once

#include "document/document.h"
#include "document/editor/tools.h"

typedef enum {
  PG_STROKE_PAINT = 0,
  PG_STROKE_ERASE = 1 << 0,
  /* The brush and the line go on from where the last stroke ended; a selection, or a mark that is
   * being moved, is stretched. */
  PG_STROKE_JOIN = 1 << 1,
} PgStrokeFlags;

/* Properties: "busy", "has-selection", "brush", "tool" (its id), "gravity", "symmetry", and
 * "marking", which is whether the tool is one for marks.
 * Signal "label-wanted": the label tool was used at the cursor, and needs words from the user.
 * Signal "marks-full": a mark was not added, as the board has PG_MAX_ANNOTATIONS.
 * Signal "changed": the puzzle, the cursor, the selection or a property may be different. */
#define PG_TYPE_EDITOR (pg_editor_get_type())
G_DECLARE_FINAL_TYPE(PgEditor, pg_editor, PG, EDITOR, GObject)

PgEditor *pg_editor_new(PgDocument *document);

/* Returns the preview if there is one, and otherwise the document's puzzle, which may be NULL. The
 * functions that draw, and those for the brush and the tool, need a puzzle. */
const PgPuzzle *pg_editor_get_puzzle(PgEditor *self);

/* Each kind remembers its own brush and tool. PG_CELL_EMPTY is the eraser. Choosing a brush
 * switches away from a tool that uses none, and choosing PG_TOOL_BRUSH turns the eraser off. */
PgCell pg_editor_get_brush(PgEditor *self);
void pg_editor_set_brush(PgEditor *self, PgCell brush);
PgTool pg_editor_get_tool(PgEditor *self);
/* A tool that does not suit the kind is ignored. */
void pg_editor_set_tool(PgEditor *self, PgTool tool);

/* Gravity is for kinds whose pieces fall, and symmetry for the others. Each reads as off while the
 * puzzle is not of such a kind. Turning gravity on settles the puzzle, as an edit. */
gboolean pg_editor_get_gravity(PgEditor *self);
void pg_editor_set_gravity(PgEditor *self, gboolean gravity);
PgSymmetry pg_editor_get_symmetry(PgEditor *self);
void pg_editor_set_symmetry(PgEditor *self, PgSymmetry symmetry);

/* The cursor stops at the edges of the board, and follows strokes. */
PgPoint pg_editor_get_cursor(PgEditor *self);
void pg_editor_move_cursor(PgEditor *self, PgPoint cell);
/* Makes the cursor stop at the edges of `bounds`, while a board of that size stands in for the
 * drawing. An empty rectangle ends that. This emits nothing, so a handler of "changed" may call it.
 */
void pg_editor_set_cursor_bounds(PgEditor *self, PgRect bounds);

/* A stroke may start or stray off the board. One that starts on a floating piece drags it, and one
 * that starts beside it only puts it down. Without a stroke, the last three do nothing. */
void pg_editor_begin_stroke(PgEditor *self, PgPoint cell, PgStrokeFlags flags);
void pg_editor_extend_stroke(PgEditor *self, PgPoint cell);
void pg_editor_end_stroke(PgEditor *self);
void pg_editor_cancel_stroke(PgEditor *self);

/* Uses the tool at the cursor, for the keyboard. A tool with two ends takes two presses. */
void pg_editor_press(PgEditor *self, PgStrokeFlags flags);
/* Moves the cursor for the keyboard, along with any stroke or floating piece. Without either, it
 * clears the selection, or stretches it if `selecting` is set. */
void pg_editor_step(PgEditor *self, PgPoint offset, gboolean selecting);

/* The editor is busy while it has a stroke or a floating piece. */
gboolean pg_editor_is_busy(PgEditor *self);
/* Drops the stroke, else the floating piece or the selection. Returns whether there was any. */
gboolean pg_editor_cancel(PgEditor *self);
/* Ends the stroke and puts down the floating piece, so that the document holds what is shown. */
void pg_editor_finish(PgEditor *self);

/* The selection may be empty. That of a floating piece may reach past the board. */
PgRect pg_editor_get_selection(PgEditor *self);
gboolean pg_editor_is_floating(PgEditor *self);
/* Puts down a floating piece first. `cells` is clipped to the board, and may be empty. */
void pg_editor_select(PgEditor *self, PgRect cells);
/* Returns a new puzzle of the selected cells and their marks, or NULL if nothing is selected. */
PgPuzzle *pg_editor_copy_selection(PgEditor *self);
/* Floats `piece`, which is of the puzzle's kind, over the selection or else at the cursor. */
void pg_editor_paste(PgEditor *self, const PgPuzzle *piece);
/* Each of these two is one edit, unless the cells are floating. Both need a selection to act. */
void pg_editor_delete_selection(PgEditor *self);
void pg_editor_move_selection(PgEditor *self, PgPoint offset);

/* Replaces the selected cells with what `reshape`, which must not set a frame, makes of them. That
 * is one edit, unless they are floating or come back in another size: then they float until they
 * are put down. Returns FALSE if nothing is selected. */
gboolean pg_editor_reshape_selection(PgEditor *self, const PgReshape *reshape);

/* Switches between the tools for marks and the brush. The latest tool for marks comes back. */
void pg_editor_set_marking(PgEditor *self, gboolean marking);
/* Lets a stroke take a mark that it misses by up to `cells`, for cells that are too small to hit.
 */
void pg_editor_set_reach(PgEditor *self, int cells);
/* The words of the label over `cell`, or "". Setting them is an edit, and "" removes the label. */
const char *pg_editor_get_label(PgEditor *self, PgPoint cell);
void pg_editor_set_label(PgEditor *self, PgPoint cell, const char *text);
void pg_editor_clear_marks(PgEditor *self);
