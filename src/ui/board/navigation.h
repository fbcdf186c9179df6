/* Zooming and panning a board: by actions, Ctrl and the wheel, a pinch, or the middle button. */
#pragma once

#include "ui/board/board-view.h"

/* Also adds the actions zoom-in, zoom-out, zoom-fit and zoom-legible to `actions`. */
void pg_navigation_attach(PgBoardView *board, GActionMap *actions);
