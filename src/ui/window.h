/* One document's window. */
#pragma once

#include "document/source.h"

#include <adwaita.h>

#define PG_TYPE_WINDOW (pg_window_get_type())
G_DECLARE_FINAL_TYPE(PgWindow, pg_window, PG, WINDOW, AdwApplicationWindow)

/* With no puzzles. */
PgWindow *pg_window_new(GtkApplication *application);

/* Reads on a worker. The puzzles replace this window's, unless that would lose work: then they get
 * a window of their own. */
void pg_window_open(PgWindow *self, PgSource *source);
