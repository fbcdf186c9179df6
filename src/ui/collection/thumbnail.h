/* A small picture of a puzzle. A worker paints it, and only while the widget is on screen. */
#pragma once

#include <gtk/gtk.h>

/* Properties: "puzzle" (const PgPuzzle *), and "size", the side of the square that it fits. */
#define PG_TYPE_THUMBNAIL (pg_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(PgThumbnail, pg_thumbnail, PG, THUMBNAIL, GtkWidget)

/* The old picture stays until the new one is ready, so that an edit does not make it blink. This
 * drops it at once, for a thumbnail that turns to another puzzle. */
void pg_thumbnail_clear(PgThumbnail *self);
