/* What the editor draws over the cells: the selection, and the axes of symmetry. */
#pragma once

#include "ui/board/board-view.h"

void pg_guides_snapshot(PgBoardView *board, GtkSnapshot *snapshot);
