/* Passes the pointer and the keys on a board to the studio's mode, while it has one. */
#pragma once

#include "ui/board/board-view.h"

void pg_mode_input_attach(PgBoardView *board);
