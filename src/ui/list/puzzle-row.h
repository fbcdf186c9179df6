/* A row of the puzzle list: a thumbnail, the name and the answer. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

#define PG_TYPE_PUZZLE_ROW (pg_puzzle_row_get_type())
G_DECLARE_FINAL_TYPE(PgPuzzleRow, pg_puzzle_row, PG, PUZZLE_ROW, GtkBox)

void pg_puzzle_row_show(PgPuzzleRow *self, PgDocument *document, guint index);
void pg_puzzle_row_conceal(PgPuzzleRow *self, gboolean answer, gboolean thumbnail);
guint pg_puzzle_row_get_index(PgPuzzleRow *self);

/* These search the rows that `view`, a list view, shows. They return NULL if they find none. */
PgPuzzleRow *pg_puzzle_row_at(GtkWidget *view, double x, double y);
PgPuzzleRow *pg_puzzle_row_nearest(GtkWidget *view, double y);
