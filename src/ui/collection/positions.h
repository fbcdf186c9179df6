/* A model with an object for each position of another, which holds the item that is there now.
 *
 * A view destroys the widgets of replaced items and makes new ones, which takes several frames.
 * Here a replacement only changes what the positions hold, so the view keeps its widgets. */
#pragma once

#include <gio/gio.h>

/* Property "item": the item of the other model. */
#define PG_TYPE_POSITION (pg_position_get_type())
G_DECLARE_FINAL_TYPE(PgPosition, pg_position, PG, POSITION, GObject)

/* Returns a new reference, or NULL once the position has been removed. */
gpointer pg_position_dup_item(PgPosition *self);

/* PgPositions implements GListModel, with items of the type PgPosition. */
#define PG_TYPE_POSITIONS (pg_positions_get_type())
G_DECLARE_FINAL_TYPE(PgPositions, pg_positions, PG, POSITIONS, GObject)

PgPositions *pg_positions_new(GListModel *model);
