/* A button for each tool that suits the puzzle, and one for gravity or symmetry. */
#pragma once

#include "document/editor/editor.h"

#include <adwaita.h>

#define PG_TYPE_TOOLBAR (pg_toolbar_get_type())
G_DECLARE_FINAL_TYPE(PgToolbar, pg_toolbar, PG, TOOLBAR, GtkBox)

/* The buttons activate "win.tool", "win.gravity" and "win.symmetry". */
GtkWidget *pg_toolbar_new(PgEditor *editor);
