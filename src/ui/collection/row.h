/* A puzzle's thumbnail, name and figure: side by side in the list, and stacked in the grid. */
#pragma once

#include <gtk/gtk.h>

/* Properties: "item" (PgPuzzleItem), and "is-tile", which is set at construction. */
#define PG_TYPE_PUZZLE_ROW (pg_puzzle_row_get_type())
G_DECLARE_FINAL_TYPE(PgPuzzleRow, pg_puzzle_row, PG, PUZZLE_ROW, GtkWidget)
