/* A set of cells in one 128-bit vector: lane x is column x, and bit 0 of a lane is the bottom row.
 * The compiler's vector extensions turn &, |, ~, - and shifts into SSE2, NEON or plain words. */
#pragma once

#include "base/bits.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum {
  PG_PLANE_WIDTH = 8,
  PG_PLANE_HEIGHT = 16,
};

typedef guint16 PgPlane __attribute__((vector_size(16)));
typedef guint64 PgPlaneHalves __attribute__((vector_size(16)));

/* These four move every cell by one. Cells that pass the edge are lost. */

static inline PgPlane
pg_plane_up(PgPlane cells)
{
  return cells << 1;
}

static inline PgPlane
pg_plane_down(PgPlane cells)
{
  return cells >> 1;
}

static inline PgPlane
pg_plane_left(PgPlane cells)
{
  return __builtin_shufflevector(cells, (PgPlane){0}, 1, 2, 3, 4, 5, 6, 7, 8);
}

static inline PgPlane
pg_plane_right(PgPlane cells)
{
  return __builtin_shufflevector((PgPlane){0}, cells, 7, 8, 9, 10, 11, 12, 13, 14);
}

/* Moves down all but the `staying` cells. Each cell that moves has room below it. */
static inline PgPlane
pg_plane_down_except(PgPlane cells, PgPlane staying)
{
#ifdef __SSE2__
  /* An average halves the cells that it is given once, and keeps those that it is given twice. */
  return (PgPlane)_mm_avg_epu16((__m128i)cells, (__m128i)(cells & staying));
#else
  return (cells & staying) | pg_plane_down(cells & ~staying);
#endif
}

/* The bottom `count` rows. */
static inline PgPlane
pg_plane_rows(int count)
{
  return (PgPlane){0} + (guint16)((1U << count) - 1);
}

static inline gboolean
pg_plane_any(PgPlane cells)
{
#ifdef __SSE2__
  return _mm_movemask_epi8((__m128i)(cells == 0)) != 0xffff;
#else
  PgPlaneHalves halves = (PgPlaneHalves)cells;

  return (halves[0] | halves[1]) != 0;
#endif
}

/* Returns one of the cells alone. */
static inline PgPlane
pg_plane_pick(PgPlane cells)
{
  PgPlaneHalves halves = (PgPlaneHalves)cells;
  PgPlaneHalves lowest = halves & -halves;

  return (PgPlane)(lowest & (PgPlaneHalves){G_MAXUINT64, -(guint64)(halves[0] == 0)});
}

/* Sums bits in pairs, fours and bytes, since not every processor has an instruction for it. */
static inline PgPlane
pg_plane_count_bytes(PgPlane cells)
{
  PgPlane pairs = cells - ((cells >> 1) & 0x5555);
  PgPlane fours = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);

  return (fours + (fours >> 4)) & 0x0f0f;
}

static inline int
pg_plane_count(PgPlane cells)
{
  PgPlaneHalves halves = (PgPlaneHalves)cells;

  return (int)(pg_bits_count(halves[0]) + pg_bits_count(halves[1]));
}

/* Adds up the lanes, read as numbers. The sum must be under 65,536. */
static inline guint
pg_plane_sum(PgPlane numbers)
{
  PgPlaneHalves halves = (PgPlaneHalves)numbers;

  return (guint)(((halves[0] + halves[1]) * G_GUINT64_CONSTANT(0x0001000100010001)) >> 48);
}

/* How many cells each column has. */
static inline PgPlane
pg_plane_count_columns(PgPlane cells)
{
  PgPlane bytes = pg_plane_count_bytes(cells);

  return (bytes + (bytes >> 8)) & 0xff;
}
