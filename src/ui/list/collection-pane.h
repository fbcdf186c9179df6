/* The document's puzzles, with the actions that arrange them and move through them. */
#pragma once

#include "ui/component.h"

/* Property "fills-window": the window hides the board while this is true. */
#define PG_TYPE_COLLECTION_PANE (pg_collection_pane_get_type())
G_DECLARE_FINAL_TYPE(PgCollectionPane, pg_collection_pane, PG, COLLECTION_PANE, PgComponent)
