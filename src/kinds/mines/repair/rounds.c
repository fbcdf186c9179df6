/* A round steers the clicks and then mends the guesses. Each may undo a little of the other's work,
 * so the rounds go on until one changes nothing. */
#include "kinds/mines/repair/rounds.h"

#include "kinds/mines/repair/mending.h"
#include "kinds/mines/repair/moves.h"
#include "kinds/mines/repair/steering.h"
#include "kinds/mines/solver.h"

enum {
  /* Rounds that come no nearer may go on for this many cells in all, within these counts. */
  IDLE_CELLS = 100000,
  LEAST_IDLE_ROUNDS = 12,
  MOST_IDLE_ROUNDS = 200,
};

/* Takes changes back until the mines are as many as before. This is quick on any board. */
static void
drop_surplus(PgRepairTask *task)
{
  PgLayout *layout = &task->layout;
  g_autoptr(GArray) changes = task->surplus > 0 ? pg_list_extra_mines(layout->grid, task->original)
                                                : pg_list_extra_mines(task->original, layout->grid);

  for (guint i = 0; i < changes->len && task->surplus != 0; i++) {
    if (pg_layout_is_free(layout, g_array_index(changes, PgPoint, i)))
      pg_repair_task_toggle(task, g_array_index(changes, PgPoint, i));
  }
  /* The mine that was on the start cannot go back. */
  if (task->surplus != 0)
    pg_repair_task_toggle(task, pg_layout_pick(layout, FALSE));
}

static guint
measure_distance(const PgRepairTask *task)
{
  return pg_click_range_distance(task->layout.clicks, pg_mines_count_clicks(task->layout.grid));
}

/* Moves at random get out of the dead ends of steering, but they stir up the whole board. So they
 * are kept only if they reach the range. */
static gboolean
tune_clicks(PgRepairTask *task)
{
  g_autoptr(PgGrid) steered = pg_grid_fork(task->layout.grid);

  if (!task->clicks_are_impossible && pg_layout_tune_clicks(&task->layout, 0))
    return TRUE;
  pg_repair_task_set_grid(task, steered);
  return FALSE;
}

/* The mines may be as many as the free cells can hold. */
static gboolean
has_free_cells(const PgLayout *layout)
{
  gboolean found[2] = {FALSE, FALSE};

  for (int y = 0; y < layout->grid->height && !(found[0] && found[1]); y++)
    for (int x = 0; x < layout->grid->width; x++)
      found[pg_grid_get(layout->grid, x, y)] |= pg_layout_is_free(layout, (PgPoint){x, y});
  return found[0] && found[1];
}

gboolean
pg_repair_in_rounds(PgRepairTask *task)
{
  int n_cells = task->original->width * task->original->height;
  int max_idle = CLAMP(IDLE_CELLS / n_cells, LEAST_IDLE_ROUNDS, MOST_IDLE_ROUNDS);
  g_autoptr(PgGrid) best = NULL;
  guint least = G_MAXUINT;
  gboolean may_tune = TRUE;

  if (pg_repair_task_starts_on_mine(task, task->layout.grid))
    pg_repair_task_toggle(task, task->start);
  for (int idle = 0; idle < max_idle && least > 0; idle++, task->round++) {
    g_autoptr(PgGrid) played = NULL;
    guint guesses, shortfall;

    pg_steer_clicks(task);
    drop_surplus(task);
    if (may_tune && measure_distance(task) > 0 && !pg_repair_task_is_late(task))
      may_tune = has_free_cells(&task->layout) && tune_clicks(task);
    played = pg_grid_fork(task->layout.grid);
    guesses = task->no_guess && !pg_repair_task_is_late(task) ? pg_mend_guesses(task) : 0;
    if (pg_repair_task_is_late(task)) {
      drop_surplus(task);
      return FALSE;
    }
    shortfall = pg_repair_task_shortfall(task, guesses, pg_mines_count_clicks(played));
    if (shortfall < least) {
      g_clear_pointer(&best, pg_grid_unref);
      best = g_steal_pointer(&played);
      least = shortfall;
      idle = 0;
    }
    if (!task->no_guess)
      break;
  }
  pg_repair_task_set_grid(task, best);
  task->surplus = 0;
  return least == 0;
}
