/* The pages of the side panel, under a switcher. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

#define PG_TYPE_PANEL_PAGES (pg_panel_pages_get_type())
G_DECLARE_FINAL_TYPE(PgPanelPages, pg_panel_pages, PG, PANEL_PAGES, GtkBox)

/* `page` is mapped only while it is on show. */
void pg_panel_pages_add(PgPanelPages *self, const char *name, const char *title, GtkWidget *page);
void pg_panel_pages_show(PgPanelPages *self, const char *name);
/* Adds "show-page", which takes a name, to `actions`. From now on the panel switches from "steps"
 * to "design" when a puzzle that is answered on the Design page comes into view. It switches back
 * for the next puzzle that is not, unless the user has chosen a page meanwhile. */
void pg_panel_pages_bind(PgPanelPages *self, PgDocument *document, GActionMap *actions);
