/* How rows and columns are counted in all that people read: rulers, captions, queues and messages.
 *
 * Like the locale, the numbering belongs to the whole process, and counts from 1 until it is set.
 * Put a cell into words when the words are wanted, and not ahead of time, so that they follow it.
 * Files, JSON and the accessible name of the cursor's cell never follow it. */
#pragma once

#include "model/grid.h"

#include <glib-object.h>

/* The nicks are "one", "zero" and "bottom". Columns always count from the left. */
typedef enum {
  PG_ORIGIN_ONE,    /* From 1 at the top. */
  PG_ORIGIN_ZERO,   /* From 0 at the top. */
  PG_ORIGIN_BOTTOM, /* From 1 at the bottom. */
} PgOrigin;

#define PG_TYPE_ORIGIN (pg_origin_get_type())
GType pg_origin_get_type(void);

/* Property "origin" (PgOrigin). Whatever keeps numbers on show listens to "notify::origin". */
#define PG_TYPE_NUMBERING (pg_numbering_get_type())
G_DECLARE_FINAL_TYPE(PgNumbering, pg_numbering, PG, NUMBERING, GObject)

/* These two are for the main thread. The one PgNumbering is borrowed, and is never freed. */
PgNumbering *pg_numbering_get_default(void);
void pg_numbering_set_origin(PgNumbering *self, PgOrigin origin);

/* The rest may be called from any thread. `x` and `y` count from 0 at the top left. */
int pg_column_number(int x);
int pg_row_number(int y, int n_rows);
/* Returns the column's number as x, and the row's as y. */
PgPoint pg_cell_numbers(const PgGrid *grid, PgPoint cell);
/* Returns a translated phrase such as "Row 2, column 3". */
char *pg_cell_name(const PgGrid *grid, PgPoint cell);
