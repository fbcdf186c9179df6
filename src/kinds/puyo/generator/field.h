/* A settled field of six columns and coloured puyos, as the generator builds it. */
#pragma once

#include "kinds/puyo/kernel.h"

enum {
  PG_FIELD_POP = 4,
  PG_FIELD_VISIBLE_ROWS = 12,
  PG_FIELD_ENTRY_COLUMN = 2, /* Where pairs appear. */
};

/* The cells that a field may fill. In Tsu they stop below the cell where pairs appear. */
static inline PgPlane
pg_field_room(gboolean tsu)
{
  if (tsu)
    return (PgPlane){0x1fff, 0x1fff, 0x07ff, 0x1fff, 0x1fff, 0x1fff};
  return (PgPlane){0x0fff, 0x0fff, 0x0fff, 0x0fff, 0x0fff, 0x0fff};
}

static inline int
pg_field_height(const PgPuyoBitboard *field, int x)
{
  return __builtin_ctz(pg_find_occupied(field)[x] + 1U);
}

/* The cell of column `x` in row `y` from the bottom. */
static inline PgPlane
pg_field_cell(int x, int y)
{
  PgPlane cell = {0};

  cell[x] = 1U << y;
  return cell;
}

/* `cells` are empty. */
static inline void
pg_field_paint(PgPuyoBitboard *field, PgPlane cells, PgCell color)
{
  PG_UNROLLED
  for (int i = 0; i < PG_PUYO_N_PLANES; i++)
    field->planes[i] |= cells * (guint16)((color >> i) & 1);
}

static inline gboolean
pg_field_pops(const PgPuyoBitboard *field)
{
  PgPlane puyos = pg_find_occupied(field) & pg_plane_rows(PG_FIELD_VISIBLE_ROWS);

  return pg_plane_any(pg_find_groups(pg_find_joins(field, puyos), puyos, PG_FIELD_POP));
}
