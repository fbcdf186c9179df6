/* Lets the user drag the selected puzzles to another place in a list or a grid. */
#pragma once

#include "ui/collection/selection.h"

/* `view` shows `selection` in PgRowSlots. The reordering lasts as long as the view does. */
void pg_reordering_attach(GtkWidget *view, PgPuzzleSelection *selection);
