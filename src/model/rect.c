#include "model/rect.h"

PgRect
pg_rect_between(PgPoint a, PgPoint b)
{
  return (PgRect){MIN(a.x, b.x), MIN(a.y, b.y), ABS(a.x - b.x) + 1, ABS(a.y - b.y) + 1};
}

PgRect
pg_rect_union(PgRect a, PgRect b)
{
  if (pg_rect_is_empty(a))
    return b;
  if (pg_rect_is_empty(b))
    return a;

  int x = MIN(a.x, b.x);
  int y = MIN(a.y, b.y);
  return (PgRect){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                  MAX(a.y + a.height, b.y + b.height) - y};
}

PgRect
pg_rect_intersect(PgRect a, PgRect b)
{
  int x = MAX(a.x, b.x);
  int y = MAX(a.y, b.y);
  PgRect shared = {x, y, MIN(a.x + a.width, b.x + b.width) - x,
                   MIN(a.y + a.height, b.y + b.height) - y};

  return pg_rect_is_empty(shared) ? (PgRect){0} : shared;
}

PgRect
pg_rect_grow(PgRect rect, int margin)
{
  return (PgRect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                  rect.height + 2 * margin};
}

PgPoint
pg_rect_clamp(PgRect rect, PgPoint point)
{
  return (PgPoint){CLAMP(point.x, rect.x, rect.x + rect.width - 1),
                   CLAMP(point.y, rect.y, rect.y + rect.height - 1)};
}
