/* The numbers above and to the left of the board, in the widget's font. The rulers lie along the
 * board's edges, and stay at the widget's edges when the board scrolls past those. */
#pragma once

#include "ui/board/viewport.h"

#include <gtk/gtk.h>

/* Sets the viewport's gutters to the room that the rulers need. */
void pg_rulers_make_room(GtkWidget *widget, PgViewport *viewport);
void pg_rulers_snapshot(GtkWidget *widget, GtkSnapshot *snapshot, const PgViewport *viewport);
