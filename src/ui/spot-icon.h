/* One cell, painted as the board paints it, to stand in a palette or a list. */
#pragma once

#include "model/kind.h"

#include <gtk/gtk.h>

/* The icon's size comes from CSS. */
#define PG_TYPE_SPOT_ICON (pg_spot_icon_get_type())
G_DECLARE_FINAL_TYPE(PgSpotIcon, pg_spot_icon, PG, SPOT_ICON, GtkWidget)

GtkWidget *pg_spot_icon_new(const PgKind *kind, PgSpot spot);
void pg_spot_icon_set(PgSpotIcon *self, const PgKind *kind, PgSpot spot);
