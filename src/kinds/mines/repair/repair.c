#include "kinds/mines/repair/repair.h"

#include "base/error.h"
#include "kinds/mines/around.h"
#include "kinds/mines/logic/no-guess.h"
#include "kinds/mines/repair/beam.h"
#include "kinds/mines/repair/guesses.h"
#include "kinds/mines/repair/moves.h"
#include "kinds/mines/repair/rounds.h"
#include "kinds/mines/repair/trimming.h"
#include "kinds/mines/solver.h"
#include "model/shapes.h"
#include "model/transforms.h"

#include <glib/gi18n.h>

enum {
  /* A large board is repaired several times over, up to this many cells in all. */
  CELLS_IN_ALL_ATTEMPTS = 300000,
  MAX_FAILED_ATTEMPTS = 3,
  /* To try every start of a larger board would use up the time that its repair needs. */
  MAX_CELLS_TO_TRY_EVERY_START = 1 << 20,
  ROWS_SEARCHED_FOR_A_ZERO = 64,
};

void
pg_repair_free(PgRepair *repair)
{
  pg_puzzle_unref(repair->puzzle);
  g_array_unref(repair->moves);
  g_free(repair);
}

gboolean
pg_repair_has_its_clicks(const PgRepair *repair)
{
  return pg_click_range_distance(repair->options.clicks, repair->clicks) == 0;
}

gboolean
pg_repair_meets_goal(const PgRepair *repair)
{
  return pg_repair_has_its_clicks(repair) && !repair->start_is_mine &&
         (repair->needs_no_guess || repair->options.guesses != PG_GUESSES_REMOVE);
}

static int
count_cells(const PgGrid *grid)
{
  return grid->width * grid->height;
}

static gboolean
check_clicks(const PgGrid *grid, PgClickRange clicks, GError **error)
{
  return pg_click_range_check(clicks, count_cells(grid), (int)pg_cells_count(grid), error);
}

static gboolean
check_start(const PgPuzzle *board, PgRect locked, GError **error)
{
  g_autoptr(PgGrid) taken = pg_grid_fork(board->grid);
  PgPoint start;

  if (!pg_mines_get_start(board, &start) || !pg_grid_get(board->grid, start.x, start.y))
    return TRUE;
  if (pg_rect_contains(locked, start))
    return pg_fail(error, PG_ERROR_INVALID, 0, _("The start lies on a mine in the selection."));
  locked = pg_rect_intersect(locked, pg_grid_bounds(taken));
  if (!pg_rect_is_empty(locked))
    pg_fill_rect(taken, locked, PG_MINE);
  if ((int)pg_cells_count(taken) == count_cells(taken))
    return pg_fail(error, PG_ERROR_INVALID, 0, _("The mine on the start has nowhere to go."));
  return TRUE;
}

gboolean
pg_mines_check_repair(const PgPuzzle *board, const PgRepairOptions *options, GError **error)
{
  if (options->guesses == PG_GUESSES_REMOVE &&
      (int)pg_cells_count(board->grid) == count_cells(board->grid))
    return pg_fail(error, PG_ERROR_INVALID, 0,
                   _("A board without guesses needs a safe cell to start from."));
  return check_start(board, options->locked, error) &&
         check_clicks(board->grid, options->clicks, error);
}

/* Finds an early zero, or else the first safe cell. Returns FALSE if every cell is a mine. */
static gboolean
find_any_start(const PgGrid *grid, PgPoint *start)
{
  gboolean found = FALSE;

  for (PgPoint cell = {0}; cell.y < grid->height && (!found || cell.y < ROWS_SEARCHED_FOR_A_ZERO);
       cell.y++) {
    for (cell.x = 0; cell.x < grid->width; cell.x++) {
      if (pg_grid_get(grid, cell.x, cell.y))
        continue;
      if (pg_mines_is_zero(grid, cell)) {
        *start = cell;
        return TRUE;
      }
      if (!found)
        *start = cell;
      found = TRUE;
    }
  }
  return found;
}

/* Checks the task's board from its start, or else from any, in the time that is left. The result
 * has a start unless every cell is a mine. */
static PgNoGuess
check_guesses(const PgRepairTask *task)
{
  const PgDeadline *deadline = task->layout.deadline;
  const PgGrid *grid = task->layout.grid;
  double seconds = (double)(deadline->time - g_get_monotonic_time()) / G_USEC_PER_SEC;
  PgSearchLimits limits = {1, seconds, deadline->cancellable};
  PgNoGuess found = {PG_LOGIC_UNKNOWN, pg_repair_task_has_start(task), task->start};

  if (pg_repair_task_starts_on_mine(task, grid))
    return found;
  if (!found.has_start && count_cells(grid) > MAX_CELLS_TO_TRY_EVERY_START)
    found.has_start = find_any_start(grid, &found.start);
  if (seconds > 0 && !pg_repair_task_is_late(task))
    found = pg_mines_check_no_guess(grid, found.has_start ? &found.start : NULL, &limits);
  if (!found.has_start) {
    found.verdict = PG_LOGIC_UNKNOWN;
    found.has_start = find_any_start(grid, &found.start);
  }
  return found;
}

static guint
measure_shortfall(const PgRepairTask *task, const PgGrid *grid)
{
  PgGuessCount count = {0};

  if (task->no_guess)
    count = pg_count_guesses(grid, task->start, G_MAXUINT, NULL, task->layout.deadline);
  return pg_repair_task_shortfall(task, count.guesses, pg_mines_count_clicks(grid));
}

/* Rounds carry on from where the beam fell short, and their board is kept if it is nearer. */
static gboolean
repair_ordinary_board(PgRepairTask *task)
{
  g_autoptr(PgGrid) by_beam = NULL;
  gboolean is_met = pg_repair_by_beam(task);

  by_beam = pg_grid_fork(task->layout.grid);
  task->progress = NULL; /* What follows is brief beside the beam. */
  if (!is_met && (!pg_repair_task_is_late(task) || pg_repair_task_starts_on_mine(task, by_beam))) {
    is_met = pg_repair_in_rounds(task);
    if (!is_met && !pg_repair_task_starts_on_mine(task, by_beam) && !pg_repair_task_is_late(task) &&
        measure_shortfall(task, by_beam) <= measure_shortfall(task, task->layout.grid))
      pg_repair_task_set_grid(task, by_beam);
  }
  if (!pg_repair_task_is_late(task))
    pg_trim_moves(task);
  return is_met;
}

/* Keeps the attempt with the fewest moves, or else the first. */
static gboolean
repair_large_board(PgRepairTask *task)
{
  int n_attempts = MAX(CELLS_IN_ALL_ATTEMPTS / count_cells(task->original), 1);
  PgProgress *progress = task->progress;
  g_autoptr(PgGrid) best = NULL;
  guint fewest = G_MAXUINT;

  if (task->no_guess)
    pg_repair_task_set_start(task, task->start);
  if (n_attempts > 1)
    task->progress = NULL;
  for (int i = 0; i < n_attempts && fewest > 1; i++) {
    g_autoptr(GArray) landed = NULL;
    guint n_moves = G_MAXUINT;

    pg_repair_task_set_grid(task, task->original);
    if (pg_repair_in_rounds(task)) {
      landed = pg_list_extra_mines(task->layout.grid, task->original);
      n_moves = landed->len;
    }
    if (best == NULL || (n_moves < fewest && !pg_repair_task_rejects(task, task->layout.grid))) {
      g_clear_pointer(&best, pg_grid_unref);
      best = pg_grid_fork(task->layout.grid);
      fewest = n_moves;
    }
    if (pg_repair_task_is_late(task) || (fewest == G_MAXUINT && i + 1 >= MAX_FAILED_ATTEMPTS))
      break;
    pg_progress_set(progress, i + 1, n_attempts);
  }
  pg_repair_task_set_grid(task, best);
  return fewest != G_MAXUINT;
}

/* Returns whether the goal is known to be met. */
static gboolean
search(PgRepairTask *task)
{
  return count_cells(task->original) <= PG_BEAM_MAX_CELLS ? repair_ordinary_board(task)
                                                          : repair_large_board(task);
}

static gboolean
has_its_clicks(const PgRepairTask *task)
{
  return pg_repair_task_shortfall(task, 0, pg_mines_count_clicks(task->layout.grid)) == 0;
}

/* Tries for the clicks alone, and keeps the task as it is unless that reaches them. */
static void
give_up_on_guesses(PgRepairTask *task, const PgRepairTask *untouched)
{
  PgRepairTask other = *untouched;

  other.layout.grid = pg_grid_fork(task->original);
  if (search(&other)) {
    pg_grid_unref(task->layout.grid);
    *task = other;
  } else {
    pg_grid_unref(other.layout.grid);
  }
}

/* Returns whether the board is then known to need no guess from the task's start. */
static gboolean
move_mines(PgRepairTask *task, PgGuessPolicy policy, gboolean *sought_no_guess)
{
  const PgRepairTask untouched = *task;
  PgNoGuess before = policy != PG_GUESSES_ALLOW ? check_guesses(task) : (PgNoGuess){0};
  gboolean was_free = before.has_start && before.verdict == PG_LOGIC_CLEARS;

  *sought_no_guess = was_free || policy == PG_GUESSES_REMOVE;
  task->no_guess = *sought_no_guess && before.has_start;
  if (!task->no_guess) {
    if (!has_its_clicks(task) || pg_repair_task_starts_on_mine(task, task->original))
      search(task);
    return FALSE;
  }
  task->start = before.start;
  if (was_free && has_its_clicks(task)) {
    pg_repair_task_set_start(task, before.start);
    return TRUE;
  }
  if (search(task))
    return TRUE;
  if (policy == PG_GUESSES_ADD_NONE && !task->clicks_are_impossible && !has_its_clicks(task))
    give_up_on_guesses(task, &untouched);
  return FALSE;
}

PgRepair *
pg_mines_repair(const PgPuzzle *board, const PgRepairOptions *options, const PgSearchLimits *limits)
{
  PgDeadline deadline = pg_deadline_start(limits);
  PgRandom random = pg_random_start(options->seed, 0);
  PgRepairTask task = {
      .original = board->grid,
      .layout = {pg_grid_fork(board->grid), &random, &deadline, .locked = options->locked,
                 .clicks = options->clicks},
      .clicks_are_impossible = !check_clicks(board->grid, options->clicks, NULL),
      .rejected = options->rejected,
      .threads = limits->threads,
      .progress = limits->progress,
  };
  PgRepair repair = {.options = *options, .old_clicks = pg_mines_count_clicks(board->grid)};
  PgNoGuess after;
  g_autoptr(PgPuzzle) moved = NULL;

  if (pg_mines_get_start(board, &task.start))
    pg_repair_task_set_start(&task, task.start);
  repair.start_is_mine = !check_start(board, options->locked, NULL);
  if (!repair.start_is_mine)
    repair.needs_no_guess = move_mines(&task, options->guesses, &repair.sought_no_guess);

  /* A board that was played without the mine total may need no guess after all. */
  after = (PgNoGuess){.has_start = pg_repair_task_has_start(&task), .start = task.start};
  if (!repair.needs_no_guess &&
      (repair.sought_no_guess || (options->needs_start && !after.has_start))) {
    after = check_guesses(&task);
    repair.needs_no_guess = after.verdict == PG_LOGIC_CLEARS;
  }
  repair.finished = !pg_deadline_has_passed(&deadline);
  moved = pg_puzzle_with_grid(board, task.layout.grid);
  repair.puzzle = pg_mines_with_start(moved, after.has_start ? &after.start : NULL);
  repair.moves = pg_list_mine_moves(board->grid, moved->grid);
  repair.clicks = pg_mines_count_clicks(moved->grid);
  repair.options.rejected = NULL;
  pg_grid_unref(task.layout.grid);
  return g_memdup2(&repair, sizeof repair);
}
