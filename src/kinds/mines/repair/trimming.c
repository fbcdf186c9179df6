#include "kinds/mines/repair/trimming.h"

#include "kinds/mines/repair/guesses.h"
#include "kinds/mines/repair/moves.h"
#include "kinds/mines/solver.h"

enum {
  MAX_WORK = 3000000, /* As in PgGuessCount. */
  CELLS_COUNTED_PER_WORK = 32,
};

typedef struct {
  PgRepairTask *task;
  guint shortfall;
  guint64 work;
} Trimmer;

/* The result is exact only up to the trimmer's own shortfall. */
static guint
measure_shortfall(Trimmer *trimmer)
{
  const PgRepairTask *task = trimmer->task;
  const PgGrid *grid = task->layout.grid;
  guint clicks = pg_mines_count_clicks(grid);
  guint distance = pg_repair_task_shortfall(task, 0, clicks);
  PgGuessCount count = {0};

  if (task->no_guess && distance <= trimmer->shortfall)
    count = pg_count_guesses(grid, task->start,
                             (trimmer->shortfall - distance) / PG_CLICKS_PER_GUESS + 1, NULL,
                             task->layout.deadline);
  trimmer->work += count.work + 1 + grid->width * grid->height / CELLS_COUNTED_PER_WORK;
  return pg_repair_task_shortfall(task, count.guesses, clicks);
}

static gboolean
is_over(const Trimmer *trimmer)
{
  return trimmer->work > MAX_WORK || pg_repair_task_is_late(trimmer->task);
}

/* Tries to bring each of the mines that have `landed` back to `home`. */
static gboolean
bring_back(Trimmer *trimmer, PgPoint home, GArray *landed)
{
  PgLayout *layout = &trimmer->task->layout;

  pg_layout_toggle(layout, home);
  for (guint i = 0; i < landed->len && !is_over(trimmer); i++) {
    guint shortfall;

    pg_layout_toggle(layout, g_array_index(landed, PgPoint, i));
    shortfall = measure_shortfall(trimmer);
    if (shortfall <= trimmer->shortfall && !pg_repair_task_is_late(trimmer->task) &&
        !pg_repair_task_rejects(trimmer->task, layout->grid)) {
      trimmer->shortfall = shortfall;
      g_array_remove_index_fast(landed, i);
      return TRUE;
    }
    pg_layout_toggle(layout, g_array_index(landed, PgPoint, i));
  }
  pg_layout_toggle(layout, home);
  return FALSE;
}

void
pg_trim_moves(PgRepairTask *task)
{
  Trimmer trimmer = {task, G_MAXUINT};

  trimmer.shortfall = measure_shortfall(&trimmer);
  for (gboolean trimmed = TRUE; trimmed && !is_over(&trimmer);) {
    g_autoptr(GArray) homes = pg_list_extra_mines(task->original, task->layout.grid);
    g_autoptr(GArray) landed = pg_list_extra_mines(task->layout.grid, task->original);

    trimmed = FALSE;
    for (guint i = 0; i < homes->len; i++) {
      PgPoint home = g_array_index(homes, PgPoint, i);

      trimmed |= pg_layout_is_free(&task->layout, home) && bring_back(&trimmer, home, landed);
    }
  }
}
