/* The pages of the side panel, under a switcher that shows only when there is a choice. */
#pragma once

#include <gtk/gtk.h>

#define PG_TYPE_PANEL_PAGES (pg_panel_pages_get_type())
G_DECLARE_FINAL_TYPE(PgPanelPages, pg_panel_pages, PG, PANEL_PAGES, GtkBox)

/* `page` is mapped only while it is on show. Hiding it takes it out of the switcher. */
void pg_panel_pages_add(PgPanelPages *self, const char *name, const char *title, GtkWidget *page);
void pg_panel_pages_show(PgPanelPages *self, const char *name);
