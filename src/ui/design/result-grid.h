/* What a search has found, as items that flow to fill the width. It has no scroll area: it makes
 * widgets for one page of items at a time, so a hundred thousand cost no more than a page. */
#pragma once

#include <adwaita.h>

/* Settable properties: "label", for screen readers; "min-columns"; and "selected", the position of
 * the marked item or -1. Selecting an item turns to its page.
 * Properties for the template: "has-pages", "range", "can-go-back" and "can-go-on".
 * Signal "create-item" (guint position): returns the result of pg_result_grid_item_new().
 * Signal "activated" (guint position): the user has clicked an item, or pressed Enter on it. */
#define PG_TYPE_RESULT_GRID (pg_result_grid_get_type())
G_DECLARE_FINAL_TYPE(PgResultGrid, pg_result_grid, PG, RESULT_GRID, AdwBin)

/* There are now `n_items`, of which the first `n_unchanged` are the same as before. */
void pg_result_grid_set_items(PgResultGrid *self, guint n_unchanged, guint n_items);
/* Wraps `content` as an item. `name` is for screen readers. */
GtkWidget *pg_result_grid_item_new(GtkWidget *content, const char *name);
