/* The board's keyboard cursor. GTK 4.8 cannot describe cells that are not widgets, so this one real
 * widget takes the focus, moves from cell to cell and tells screen readers what it is on. */
#pragma once

#include "studio/studio.h"

#include <gtk/gtk.h>

#define PG_TYPE_CURSOR (pg_cursor_get_type())
G_DECLARE_FINAL_TYPE(PgCursor, pg_cursor, PG, CURSOR, GtkWidget)

GtkWidget *pg_cursor_new(PgStudio *studio);
