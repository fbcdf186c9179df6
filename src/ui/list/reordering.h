/* Moving a puzzle by dragging its row. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

/* `view` shows the puzzles of `document` as PgPuzzleRows. */
void pg_reordering_attach(GtkListView *view, PgDocument *document);
