/* A model with an object for each place of another, which holds the item that is there now.
 *
 * A view destroys the widgets of replaced items and makes new ones, which takes several frames.
 * Here a replacement only changes what the places hold, so the view keeps its widgets. */
#pragma once

#include <gio/gio.h>

/* Property "item": the item of the other model. */
#define PG_TYPE_LIST_PLACE (pg_list_place_get_type())
G_DECLARE_FINAL_TYPE(PgListPlace, pg_list_place, PG, LIST_PLACE, GObject)

/* Returns a new reference, or NULL once the place has been removed. */
gpointer pg_list_place_dup_item(PgListPlace *self);

/* PgListPlaces implements GListModel, with items of the type PgListPlace. */
#define PG_TYPE_LIST_PLACES (pg_list_places_get_type())
G_DECLARE_FINAL_TYPE(PgListPlaces, pg_list_places, PG, LIST_PLACES, GObject)

PgListPlaces *pg_list_places_new(GListModel *model);
