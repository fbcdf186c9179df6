/* Lends a window the whole screen, keeps the screen awake meanwhile, and gives the window back. */
#pragma once

#include <gtk/gtk.h>

/* Signal "lost": the window has left full screen unasked, or is closing. */
#define PG_TYPE_SCREEN (pg_screen_get_type())
G_DECLARE_FINAL_TYPE(PgScreen, pg_screen, PG, SCREEN, GObject)

/* `window` must outlive it. */
PgScreen *pg_screen_new(GtkWindow *window);
void pg_screen_take(PgScreen *self);
/* Also after "lost". The window's default size is at once what it was before. */
void pg_screen_give_back(PgScreen *self);
