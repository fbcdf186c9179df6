/* Labels for rows that are built in C, and texts that several labels show. */
#pragma once

#include "model/grid.h"

#include <gtk/gtk.h>

/* Returns a left-aligned label that ellipsizes. `css_class` may be NULL. */
GtkWidget *pg_label_new(const char *css_class);
/* Returns a right-aligned label for a number. */
GtkWidget *pg_figure_label_new(void);
/* Returns a dim label for the number at the start of a list's row. */
GtkWidget *pg_row_number_label_new(void);
/* Returns a text such as "30 × 16". */
char *pg_describe_size(const PgGrid *grid);
