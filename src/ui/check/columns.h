/* Shows its children in equal columns where there is room, and otherwise one above the other. */
#pragma once

#include <gtk/gtk.h>

#define PG_TYPE_COLUMNS (pg_columns_get_type())
G_DECLARE_FINAL_TYPE(PgColumns, pg_columns, PG, COLUMNS, GtkWidget)
