/* A puzzle's pairs and drops, as a small picture and as a short text. */
#pragma once

#include "kinds/puyo/puyo.h"

#include <gtk/gtk.h>

/* `marked` has a bit for each of the first turns that is to stand out. */
GtkWidget *pg_order_picture_new(const PgPuzzle *puzzle, guint32 marked);
/* Returns a text such as "RG # BB". */
char *pg_order_write(const PgPuzzle *puzzle);
