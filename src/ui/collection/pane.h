/* The document's puzzles, to find and choose among: a list beside the board, or a grid of
 * thumbnails in its place. */
#pragma once

#include "ui/component.h"

/* Property "fills-window": the grid is on show, and the window hides the board.
 * Actions: "show-puzzles", "show-grid", "open-puzzle", "search", "next-puzzle", "previous-puzzle",
 * "sort-puzzles", "reverse-puzzles", "keep-order", "find-duplicates", "select-extras", "show-all",
 * "select-all-puzzles", "rename-selected" and "rename-document"; and those of PgSelectionBar. */
#define PG_TYPE_COLLECTION_PANE (pg_collection_pane_get_type())
G_DECLARE_FINAL_TYPE(PgCollectionPane, pg_collection_pane, PG, COLLECTION_PANE, PgComponent)
