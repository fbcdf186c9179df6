/* Cells and blocks of cells: x is the column and y the row, from 0 at the top left. */
#pragma once

#include <glib.h>

typedef struct {
  int x, y;
} PgPoint;

typedef struct {
  int x, y, width, height;
} PgRect;

static inline gboolean
pg_point_equal(PgPoint a, PgPoint b)
{
  return a.x == b.x && a.y == b.y;
}

static inline gboolean
pg_rect_is_empty(PgRect rect)
{
  return rect.width <= 0 || rect.height <= 0;
}

static inline gboolean
pg_rect_contains(PgRect rect, PgPoint point)
{
  return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
         point.y < rect.y + rect.height;
}

/* The smallest rectangle that holds both cells. */
PgRect pg_rect_between(PgPoint a, PgPoint b);
PgRect pg_rect_union(PgRect a, PgRect b);
PgRect pg_rect_intersect(PgRect a, PgRect b);
PgRect pg_rect_grow(PgRect rect, int margin);
/* The cell of `rect`, which must not be empty, that is nearest to `point`. */
PgPoint pg_rect_clamp(PgRect rect, PgPoint point);
