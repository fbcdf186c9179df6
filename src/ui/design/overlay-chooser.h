/* A section of the Design page that chooses the board's overlay, and tells how to read it and what
 * it found. */
#pragma once

#include "studio/studio.h"

#include <gtk/gtk.h>

#define PG_TYPE_OVERLAY_CHOOSER (pg_overlay_chooser_get_type())
G_DECLARE_FINAL_TYPE(PgOverlayChooser, pg_overlay_chooser, PG, OVERLAY_CHOOSER, GtkBox)

/* For the kind of the document's present puzzle. */
GtkWidget *pg_overlay_chooser_new(PgStudio *studio);
/* Puts a picture of the kind's own under the words on how to read the overlay. */
void pg_overlay_chooser_add_key(PgOverlayChooser *self, GtkWidget *key);
