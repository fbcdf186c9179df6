/* The window that shows the manual: a list of pages, the page, and the way back.
 *
 * Property "page": the name of the manual's file that is in view. It is read-only.
 * Action "help.go-back": returns to the page and the place before the last link. */
#pragma once

#include <adwaita.h>

#define PG_TYPE_HELP_WINDOW (pg_help_window_get_type())
G_DECLARE_FINAL_TYPE(PgHelpWindow, pg_help_window, PG, HELP_WINDOW, AdwWindow)

/* `address` is a link as the manual spells it: "files.md", "files.md#pictures" or "#pictures". */
void pg_help_window_follow_link(PgHelpWindow *self, const char *address);

/* Presents the application's one help window, which is made if there is none. */
void pg_help_window_present(GtkApplication *application);
