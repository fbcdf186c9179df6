/* A layout is a board whose mines are being moved, by the generator or by a repair. */
#pragma once

#include "base/random.h"
#include "base/search-limits.h"
#include "model/grid.h"

typedef struct {
  guint min, max;
} PgClickRange;

#define PG_ANY_CLICKS ((PgClickRange){0, G_MAXUINT})

/* How far `clicks` lies outside the range. */
static inline guint
pg_click_range_distance(PgClickRange range, gint64 clicks)
{
  return (guint)MAX(0, MAX(range.min - clicks, clicks - range.max));
}

/* Fails with the reason if it is plain that no board with so many cells and mines is in range. */
gboolean pg_click_range_check(PgClickRange range, int n_cells, int n_mines, GError **error);

typedef struct {
  PgGrid *grid; /* Writable. */
  PgRandom *random;
  const PgDeadline *deadline;
  PgRect safe_area;    /* No mine goes here. */
  PgRect locked;       /* No mine enters or leaves these cells. */
  PgClickRange clicks; /* The clicks that the board is to take. */
} PgLayout;

/* A free cell is one that may change. */
static inline gboolean
pg_layout_is_free(const PgLayout *layout, PgPoint cell)
{
  return !pg_rect_contains(layout->safe_area, cell) && !pg_rect_contains(layout->locked, cell);
}

/* Adds or removes a mine. */
void pg_layout_toggle(PgLayout *layout, PgPoint cell);
PgPoint pg_layout_random_cell(PgLayout *layout);
/* Whether `cell` is free, and is a mine or safe as `mine` says. */
gboolean pg_layout_can_pick(const PgLayout *layout, PgPoint cell, gboolean mine);
/* Picks such a cell at random. There must be one. */
PgPoint pg_layout_pick(PgLayout *layout, gboolean mine);

/* Moves mines until the clicks are in the range, and tries at least `min_moves` moves. Returns
 * FALSE on giving up. There must be a free mine and a free safe cell. */
gboolean pg_layout_tune_clicks(PgLayout *layout, guint min_moves);
