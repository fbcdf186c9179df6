/* Turns the pointer and the keys on a board into the editor's strokes. */
#pragma once

#include "ui/board/board-view.h"

void pg_drawing_attach(PgBoardView *board);
