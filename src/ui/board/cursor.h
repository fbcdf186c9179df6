/* The board's keyboard cursor. GTK 4.8 cannot describe cells that are not widgets, so this one real
 * widget takes the focus, moves from cell to cell and tells screen readers what it is on. */
#pragma once

#include "studio/studio.h"

#include <gtk/gtk.h>

/* Properties: "studio", which is construct-only; and "spoken-name" and "spoken-description", which
 * are NULL while the cursor is on no cell. The name counts from 1 at the top, in any numbering. */
#define PG_TYPE_CURSOR (pg_cursor_get_type())
G_DECLARE_FINAL_TYPE(PgCursor, pg_cursor, PG, CURSOR, GtkWidget)

GtkWidget *pg_cursor_new(PgStudio *studio);
