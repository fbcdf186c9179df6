/* Shows a PgPuzzleSelection as a list or a grid, with a context menu and dragging. It scrolls to
 * the puzzle in view, and to the top for another search or order. */
#pragma once

#include <adwaita.h>

/* Properties: "selection", which is set once; and "is-grid".
 * Signal "activated" (guint position): the user asks to open a puzzle. */
#define PG_TYPE_PUZZLE_VIEW (pg_puzzle_view_get_type())
G_DECLARE_FINAL_TYPE(PgPuzzleView, pg_puzzle_view, PG, PUZZLE_VIEW, AdwBin)
