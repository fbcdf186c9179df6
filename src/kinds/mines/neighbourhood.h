/* All that a change to one cell can depend on. It makes or unmakes zeros one cell away, and so
 * single cells two away, which depend on zeros three away and mines four away. */
#pragma once

#include "kinds/mines/mines.h"

/* The 5 x 5 cells around one. */
typedef struct {
  guint8 zeros[5]; /* A bit for each cell, the leftmost lowest. */
  int n_singles;   /* Numbers that touch no zero, and so take a click each. */
} PgNeighbourhood;

/* The patch around `cell` as it is, and as it would be with the cell's mine added or removed. */
void pg_neighbourhood_toggle(const PgGrid *grid, PgPoint cell, PgNeighbourhood *before,
                             PgNeighbourhood *after);
