/* Applies a reshaping edit to the editor's selection, or else to the whole board. */
#pragma once

#include "document/editor/editor.h"
#include "model/reshape.h"

/* The other functions here may be called only for an `op` that is possible. */
gboolean pg_reshape_is_possible(PgEditor *editor, PgReshapeOp op);
/* A selection of every cell counts as the board, so that the rest of the puzzle follows. */
gboolean pg_reshape_aims_at_selection(PgEditor *editor, PgReshapeOp op);
/* Returns what the edit would change: the puzzle, or a new puzzle of the selected cells. */
PgPuzzle *pg_reshape_dup_target(PgEditor *editor, PgReshapeOp op);

/* Makes the edit, which must be within the limits, as one step of undo. Returns a translated
 * sentence if the edit did something that the board does not show, and otherwise NULL. */
const char *pg_reshape_apply(PgEditor *editor, PgDocument *document, const PgReshape *reshape);
