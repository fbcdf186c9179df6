/* One plain solver for each kind, which can be told to make one mistake. */
#pragma once

#include "judge/mistakes/mistakes.h"

typedef enum {
  PG_NO_VARIATION,

  /* Puyo */
  PG_COUNT_GROUPS,
  PG_DROP_MID_SCAN,
  PG_ONE_GROUP_PER_ROUND,
  PG_FALL_ONE_CELL,
  PG_LOWEST_GAP_ONLY,
  PG_SHIFT_BY_COUNT,
  PG_FALL_TOP_DOWN,
  PG_TOP_ROW_STUCK,
  PG_DEPTH_NOT_SIZE,
  PG_EXACTLY_FOUR,
  PG_MORE_THAN_FOUR,
  PG_STOP_AT_FOUR,
  PG_DIAGONALS,
  PG_VISITED_KEPT,
  PG_LIST_NOT_CLEARED,
  PG_SMALL_NOT_RESTORED,
  PG_WRAP_COLUMNS,
  PG_PURPLE_FORGOTTEN,
  PG_NEEDS_A_FALL,
  PG_SINGLE_ROUND,
  PG_EXTRA_ROUND,

  /* Mines */
  PG_READING_ORDER,
  PG_FLOOD_4,
  PG_ALL_4,
  PG_BORDER_NOT_OPENED,
  PG_FLOOD_THROUGH_NUMBERS,
  PG_ONE_RING,
  PG_OPENINGS_ONLY,
  PG_MINES_COUNTED,
  PG_START_NOT_MARKED,
  PG_SHARED_BORDER_TWICE,
  PG_WRAP_AROUND,
  PG_AT_LEAST_ONE,
} PgVariation;

/* A click, or a pop with the fall after it. Cells are numbered in reading order. */
typedef struct {
  const int *taken; /* The cells that it opens or pops. The first is where it starts. */
  int n_taken;
  const guint8 *state; /* Of each cell afterwards: its puyo, or PG_OPEN plus its number, or 0. */
  gint64 count;        /* The answer so far. */
} PgVariedStep;

enum {
  PG_OPEN = 1
};

typedef struct {
  void (*step)(const PgVariedStep *step, gpointer data);
  gpointer data;
} PgVariedWatcher;

static inline void
pg_varied_report(const PgVariedWatcher *watcher, PgVariedStep step)
{
  if (watcher != NULL)
    watcher->step(&step, watcher->data);
}

/* These return the answer. `watcher` may be NULL; it first gets a step 0 that takes nothing. */
gint64 pg_puyo_solve_varied(const PgPuzzle *puzzle, PgVariation variation,
                            const PgVariedWatcher *watcher);
gint64 pg_mines_solve_varied(const PgPuzzle *puzzle, PgVariation variation,
                             const PgVariedWatcher *watcher);

typedef struct {
  const PgKind *kind;
  const PgMistake *const *mistakes;
  gint64 (*solve)(const PgPuzzle *puzzle, PgVariation variation, const PgVariedWatcher *watcher);
} PgCatalogue;

/* NULL for a kind that has none. */
const PgCatalogue *pg_catalogue_of_kind(const PgKind *kind);

/* Up, down, left and right, then the four diagonals. */
static inline PgPoint
pg_varied_neighbor(int cell, int width, int direction)
{
  static const PgPoint offsets[] = {{0, -1},  {0, 1},  {-1, 0}, {1, 0},
                                    {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

  return (PgPoint){cell % width + offsets[direction].x, cell / width + offsets[direction].y};
}
