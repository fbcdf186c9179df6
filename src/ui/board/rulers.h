/* The numbers above and to the left of the board, in the widget's font. They lie beside its edges,
 * and stay at those of the widget when it scrolls past them. */
#pragma once

#include "ui/board/numbering.h"
#include "ui/board/viewport.h"

#include <gtk/gtk.h>

/* Sets the viewport's gutters to the room that they need. */
void pg_rulers_make_room(GtkWidget *widget, PgViewport *viewport);
void pg_rulers_snapshot(GtkWidget *widget, GtkSnapshot *snapshot, const PgViewport *viewport,
                        PgNumbering numbering);
