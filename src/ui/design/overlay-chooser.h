/* A section of the Design page that chooses the overlay, and shows its summary and legend. */
#pragma once

#include "ui/component.h"

/* Properties: "summary" and "legend", which are text; "has-notes" for an overlay that may have
 * either; and "shows-legend" while the board has the marks that the legend describes. */
#define PG_TYPE_OVERLAY_CHOOSER (pg_overlay_chooser_get_type())
G_DECLARE_FINAL_TYPE(PgOverlayChooser, pg_overlay_chooser, PG, OVERLAY_CHOOSER, PgComponent)

/* The chooser offers the overlays of the first kind of puzzle that it meets. */
GtkWidget *pg_overlay_chooser_new(PgStudio *studio);
/* Adds `key`, a widget that explains the overlay's colours, to the section. */
void pg_overlay_chooser_add_key(PgOverlayChooser *self, GtkWidget *key);
