/* One page of the manual, as a column of selectable labels, tables and pictures.
 *
 * Property "page": the name of a file of the manual, or NULL.
 * Signal "link-activated" (const char *address): the address is as the page spells it. */
#pragma once

#include <gtk/gtk.h>

#define PG_TYPE_MANUAL_VIEW (pg_manual_view_get_type())
G_DECLARE_FINAL_TYPE(PgManualView, pg_manual_view, PG, MANUAL_VIEW, GtkBox)

/* Returns the label of the heading that has this anchor, or NULL. */
GtkWidget *pg_manual_view_find_heading(PgManualView *self, const char *anchor);
