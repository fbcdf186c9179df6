/* Puts a window in full screen, keeps the screen awake meanwhile, and restores the window after. */
#pragma once

#include <gtk/gtk.h>

/* Signal "lost": the window has left full screen unasked, or is closing. */
#define PG_TYPE_FULLSCREEN (pg_fullscreen_get_type())
G_DECLARE_FINAL_TYPE(PgFullscreen, pg_fullscreen, PG, FULLSCREEN, GObject)

/* `window` must outlive the result. */
PgFullscreen *pg_fullscreen_new(GtkWindow *window);
void pg_fullscreen_enter(PgFullscreen *self);
/* Call this also after "lost". The window's default size is restored at once. */
void pg_fullscreen_leave(PgFullscreen *self);
