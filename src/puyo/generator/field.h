/* A settled field of six columns and coloured puyos, as the generator builds it. */
#pragma once

#include "puyo/bitboard.h"

enum {
  PG_FIELD_POP = 4,
  PG_FIELD_VISIBLE_ROWS = 12,
  PG_FIELD_DEATH_COLUMN = 2,
};

/* The cells that a field may fill. In Tsu they stop below the cell where pairs appear. */
static inline PgPlane
pg_field_room(gboolean tsu)
{
  if (tsu)
    return (PgPlane){0x1fff, 0x1fff, 0x07ff, 0x1fff, 0x1fff, 0x1fff};
  return (PgPlane){0x0fff, 0x0fff, 0x0fff, 0x0fff, 0x0fff, 0x0fff};
}

static inline PgPlane
pg_field_occupied(const PgPuyoBitboard *field)
{
  return field->planes[0] | field->planes[1] | field->planes[2] | field->planes[3];
}

static inline int
pg_field_height(const PgPuyoBitboard *field, int x)
{
  return __builtin_ctz(pg_field_occupied(field)[x] + 1U);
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
  for (int i = 0; i < PG_PUYO_N_PLANES; i++)
    field->planes[i] |= cells & (guint16) - ((color >> i) & 1);
}

static inline PgPlane
pg_field_find(const PgPuyoBitboard *field, PgCell color)
{
  PgPlane cells = ~(PgPlane){0};

  for (int i = 0; i < PG_PUYO_N_PLANES; i++)
    cells &= field->planes[i] ^ (guint16)(((color >> i) & 1) - 1);
  return cells;
}

/* Bit c is set if colour c is among `cells`. */
static inline guint
pg_field_colors_in(const PgPuyoBitboard *field, PgPlane cells, int n_colors)
{
  guint colors = 0;

  for (int color = 1; color <= n_colors; color++)
    colors |= (guint)pg_plane_any(pg_field_find(field, color) & cells) << color;
  return colors;
}

static inline gboolean
pg_field_pops(const PgPuyoBitboard *field)
{
  PgPlane puyos = pg_field_occupied(field) & pg_plane_rows(PG_FIELD_VISIBLE_ROWS);
  PgPlane up = puyos & pg_plane_down(puyos), right = puyos;
#pragma GCC unroll 4
  for (int i = 0; i < PG_PUYO_N_PLANES; i++) {
    up &= ~(field->planes[i] ^ pg_plane_down(field->planes[i]));
    right &= ~(field->planes[i] ^ pg_plane_left(field->planes[i]));
  }
  PgPlane down = pg_plane_up(up), left = pg_plane_right(right);
  PgPlane two = (up & down) | (left & right) | ((up | down) & (left | right));
  PgPlane three = (up & down & (left | right)) | (left & right & (up | down));

  return pg_plane_any(three | (two & ((up & pg_plane_down(two)) | (right & pg_plane_left(two)))));
}
