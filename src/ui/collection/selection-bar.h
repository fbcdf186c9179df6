/* The actions that edit or share the selected puzzles, and a bar of buttons for them, which shows
 * while several puzzles are selected. */
#pragma once

#include "ui/component.h"

/* Property "selection" (PgPuzzleSelection): this is set once, after "studio".
 * Actions: "duplicate-puzzle", "delete-puzzle", "tag-puzzles", "share-puzzles", "move-puzzle-up",
 * "move-puzzle-down", "move-puzzle-to-top" and "move-puzzle-to-bottom". */
#define PG_TYPE_SELECTION_BAR (pg_selection_bar_get_type())
G_DECLARE_FINAL_TYPE(PgSelectionBar, pg_selection_bar, PG, SELECTION_BAR, PgComponent)
