/* Aims a reshaping edit at what the editor shows: its selection, or else the whole board. */
#pragma once

#include "document/editor/editor.h"
#include "model/reshape.h"

/* FALSE without a puzzle, and where the edit makes no sense. The others need it to be TRUE. */
gboolean pg_reshape_is_possible(PgEditor *editor, PgReshapeOp op);
/* A selection of every cell counts as the board, so that the rest of the puzzle follows. */
gboolean pg_reshape_aims_at_selection(PgEditor *editor, PgReshapeOp op);
/* What the edit would change, for a preview: the puzzle, or one of just the selected cells. */
PgPuzzle *pg_reshape_dup_target(PgEditor *editor, PgReshapeOp op);

/* One step of undo. The edit must be within the limits. Returns a translated sentence if it did
 * something that the board does not show, and otherwise NULL. */
const char *pg_reshape_apply(PgEditor *editor, PgDocument *document, const PgReshape *reshape);
