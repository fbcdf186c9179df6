/* The child of each item of a list or grid of puzzles. It is empty until it nears the screen, and
 * then makes its PgPuzzleRow.
 *
 * A view keeps 200 items or more ready, of which a dozen are on screen. Making that many whole rows
 * takes over 50 ms, and that many empty slots a fifth of it. */
#pragma once

#include <adwaita.h>

#define PG_TYPE_ROW_SLOT (pg_row_slot_get_type())
G_DECLARE_FINAL_TYPE(PgRowSlot, pg_row_slot, PG, ROW_SLOT, AdwBin)

/* Returns a factory of slots, for the PgListPlaces of a PgPuzzleList. */
GtkListItemFactory *pg_row_slot_factory_new(gboolean makes_tiles);

/* Return the slot of `view` that lies under a point, and the one nearest to it; or NULL. */
PgRowSlot *pg_row_slot_at(GtkWidget *view, double x, double y);
PgRowSlot *pg_row_slot_nearest(GtkWidget *view, double x, double y);
/* Returns the slot at `position`, or NULL if the view has none ready. */
PgRowSlot *pg_row_slot_find(GtkWidget *view, guint position);

guint pg_row_slot_get_position(PgRowSlot *self);
