/* How rulers and the read-out count rows and columns. Accessible names of cells never follow it. */
#pragma once

#include "model/rect.h"

typedef enum {
  PG_NUMBERING_ONE,    /* From 1 at the top left. */
  PG_NUMBERING_ZERO,   /* From 0 at the top left. */
  PG_NUMBERING_BOTTOM, /* From 1 at the bottom left. */
} PgNumbering;

/* Returns the numbers of the cell's column and row, on a board of `rows` rows. */
static inline PgPoint
pg_numbering_apply(PgNumbering numbering, PgPoint cell, int rows)
{
  if (numbering == PG_NUMBERING_ZERO)
    return cell;
  return (PgPoint){cell.x + 1, numbering == PG_NUMBERING_BOTTOM ? rows - cell.y : cell.y + 1};
}
