/* What the parts of a repair share. */
#pragma once

#include "kinds/mines/layout.h"
#include "model/puzzle.h"

#include <math.h>

enum {
  /* One added or removed mine removes about one guess, or changes about this many clicks. */
  PG_CLICKS_PER_GUESS = 4,
};

typedef struct {
  const PgGrid *original;
  /* The grid is the best board so far, and has as many mines as the original whenever a part of the
   * repair begins or ends. The safe area is the start, once that is settled. */
  PgLayout layout;
  PgPoint start;
  gboolean no_guess;
  gboolean clicks_are_impossible;
  int surplus;               /* The mines beyond those of the original, in the middle of a round. */
  const GPtrArray *rejected; /* As in PgRepairOptions. */
  guint threads;
  PgProgress *progress;
  guint round; /* Counts from 0. */
} PgRepairTask;

static inline gboolean
pg_repair_task_has_start(const PgRepairTask *task)
{
  return !pg_rect_is_empty(task->layout.safe_area);
}

static inline gboolean
pg_repair_task_starts_on_mine(const PgRepairTask *task, const PgGrid *grid)
{
  return pg_repair_task_has_start(task) && pg_grid_get(grid, task->start.x, task->start.y);
}

static inline void
pg_repair_task_set_start(PgRepairTask *task, PgPoint start)
{
  task->start = start;
  task->layout.safe_area = (PgRect){start.x, start.y, 1, 1};
}

static inline void
pg_repair_task_set_grid(PgRepairTask *task, const PgGrid *grid)
{
  PgGrid *copy = pg_grid_fork(grid);

  pg_grid_unref(task->layout.grid);
  task->layout.grid = copy;
}

static inline void
pg_repair_task_toggle(PgRepairTask *task, PgPoint cell)
{
  task->surplus += pg_grid_get(task->layout.grid, cell.x, cell.y) ? -1 : 1;
  pg_layout_toggle(&task->layout, cell);
}

static inline gboolean
pg_repair_task_rejects(const PgRepairTask *task, const PgGrid *grid)
{
  for (guint i = 0; task->rejected != NULL && i < task->rejected->len; i++) {
    if (pg_grid_equal(grid, ((const PgPuzzle *)task->rejected->pdata[i])->grid))
      return TRUE;
  }
  return FALSE;
}

/* How far a board is from the goal, which it meets at 0. */
static inline guint
pg_repair_task_shortfall(const PgRepairTask *task, guint guesses, guint clicks)
{
  return PG_CLICKS_PER_GUESS * guesses + pg_click_range_distance(task->layout.clicks, clicks);
}

/* The number of rounds is not known ahead, so each gets a third of the progress that is left. */
static inline void
pg_repair_task_report_round(const PgRepairTask *task, double share_done)
{
  pg_progress_set(task->progress, lround(1000 - 1000 * pow(2.0 / 3, task->round + share_done)),
                  1000);
}

static inline gboolean
pg_repair_task_is_late(const PgRepairTask *task)
{
  return pg_deadline_has_passed(task->layout.deadline);
}
