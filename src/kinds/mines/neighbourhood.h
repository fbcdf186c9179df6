/* What adding or removing one mine changes nearby. It makes or unmakes zeros one cell away, and so
 * single cells two away, which in turn depend on zeros three away and on mines four away. */
#pragma once

#include "kinds/mines/mines.h"

/* A neighbourhood is the 5 x 5 cells around one cell. */
typedef struct {
  guint8 zeros[5]; /* A row each, with the leftmost cell in the lowest bit. */
  int n_singles;   /* Numbers that touch no zero, and so take a click each. */
} PgNeighbourhood;

/* Describes the neighbourhood of `cell` as it is, and with the cell's mine added or removed. */
void pg_neighbourhood_toggle(const PgGrid *grid, PgPoint cell, PgNeighbourhood *before,
                             PgNeighbourhood *after);
/* How many more single cells there would be with the mine of `cell` added or removed. That is the
 * change in the clicks, unless openings change too. */
int pg_neighbourhood_change_in_singles(const PgGrid *grid, PgPoint cell);
