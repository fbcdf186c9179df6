/* Finds the orders of a puzzle's puyos that have one solution. Choosing an order is an edit. */
#pragma once

#include "studio/studio.h"

#include <gtk/gtk.h>

#define PG_TYPE_REORDERINGS (pg_reorderings_get_type())
G_DECLARE_FINAL_TYPE(PgReorderings, pg_reorderings, PG, REORDERINGS, GtkBox)

void pg_reorderings_bind(PgReorderings *self, PgStudio *studio);
