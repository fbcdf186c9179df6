/* One heat map serves many changes, as long as they lie apart. */
#include "kinds/mines/repair/steering.h"

#include "kinds/mines/heat.h"
#include "kinds/mines/solver.h"
#include "model/shapes.h"

#include <string.h>

enum {
  /* The map is made in bands, so that the deadline is seen between them. An opening that leaves a
   * band's margin can put the map out by a click, which the next count corrects. */
  BAND_ROWS = 128,
  BAND_MARGIN = 16,
  REACH = 4, /* A change spoils the map this far around it. */
  STALE = G_MININT8,
  MOST_GAIN = 24,
  /* Once the best gain on a map has fallen by this much, a fresh map has better ones. It is worth
   * its time only after a change for so many cells. */
  GAIN_TO_RENEW = 2,
  CELLS_PER_CHANGE_TO_RENEW = 1000,
  MAX_IDLE_MAPS = 4,
};

/* A scan goes round the board for a mine to remove, or for a cell to add one in. */
typedef struct {
  gboolean removing;
  guint next;
  int gain;       /* It takes a cell that brings the clicks this much nearer. */
  int first_gain; /* That of the first cell that it took, or G_MININT. */
} Scan;

typedef struct {
  PgRepairTask *task;
  gint8 *heat;
  gint64 clicks;
} Steering;

static gboolean
measure_heat(Steering *steering)
{
  const PgGrid *grid = steering->task->layout.grid;
  gsize width = grid->width;

  for (int y = 0; y < grid->height; y += BAND_ROWS) {
    PgRect band = {0, y, grid->width, MIN(BAND_ROWS, grid->height - y)};
    PgRect area = pg_rect_intersect(pg_rect_grow(band, BAND_MARGIN), pg_grid_bounds(grid));
    g_autoptr(PgGrid) cells = pg_copy_cells(grid, area);
    g_autofree gint8 *heat = pg_mines_measure_heat(cells, PG_SEARCH_UNLIMITED);

    memcpy(steering->heat + y * width, heat + (y - area.y) * width, band.height * width);
    if (pg_repair_task_is_late(steering->task))
      return FALSE;
  }
  return TRUE;
}

static int
measure_distance(const Steering *steering, int change)
{
  return (int)pg_click_range_distance(steering->task->layout.clicks, steering->clicks + change);
}

static void
take_cell(Steering *steering, PgPoint cell)
{
  const PgGrid *grid = steering->task->layout.grid;
  PgRect near = pg_grid_area_around(grid, cell, REACH);

  steering->clicks += steering->heat[cell.y * grid->width + cell.x];
  pg_repair_task_toggle(steering->task, cell);
  for (int y = near.y; y < near.y + near.height; y++)
    memset(&steering->heat[y * grid->width + near.x], STALE, near.width);
}

/* Goes round the board at most once, and returns whether it took a cell. */
static gboolean
go_round(Steering *steering, Scan *scan)
{
  const PgLayout *layout = &steering->task->layout;
  int width = layout->grid->width, wanted = measure_distance(steering, 0) - scan->gain;
  guint n_cells = width * layout->grid->height;

  for (guint k = 0; k < n_cells; k++) {
    int index = (int)scan->next;

    scan->next = scan->next + 1 < n_cells ? scan->next + 1 : 0;
    if (steering->heat[index] != STALE &&
        measure_distance(steering, steering->heat[index]) <= wanted &&
        pg_layout_can_pick(layout, (PgPoint){index % width, index / width}, scan->removing)) {
      take_cell(steering, (PgPoint){index % width, index / width});
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
take_best(Steering *steering, Scan *scan)
{
  for (scan->gain = MIN(scan->gain, measure_distance(steering, 0));
       scan->gain >= -MOST_GAIN && !pg_repair_task_is_late(steering->task); scan->gain--) {
    if (go_round(steering, scan)) {
      scan->first_gain = MAX(scan->first_gain, scan->gain);
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
has_fallen(const Scan *scan)
{
  return scan->gain + GAIN_TO_RENEW <= scan->first_gain;
}

static gboolean
is_worth_a_move(const Steering *steering, const Scan scans[2], gboolean may_renew)
{
  return measure_distance(steering, 0) > 0 && scans[0].gain + scans[1].gain > 0 &&
         !(may_renew && (has_fallen(&scans[0]) || has_fallen(&scans[1])));
}

static void
use_map(Steering *steering)
{
  PgRepairTask *task = steering->task;
  guint n_cells = task->original->width * task->original->height;
  Scan scans[2];

  for (int removing = 0; removing < 2; removing++)
    scans[removing] =
        (Scan){removing, pg_random_below(task->layout.random, n_cells), MOST_GAIN, G_MININT};
  for (guint n_changes = 0;
       task->surplus != 0 ||
       is_worth_a_move(steering, scans, n_changes >= n_cells / CELLS_PER_CHANGE_TO_RENEW);
       n_changes++) {
    if (!take_best(steering, &scans[task->surplus >= 0]))
      return;
  }
}

void
pg_steer_clicks(PgRepairTask *task)
{
  g_autofree gint8 *heat = g_new0(gint8, (gsize)task->original->width * task->original->height);
  Steering steering = {task, heat};
  int least = G_MAXINT, most = 1;

  for (int idle = 0; idle < MAX_IDLE_MAPS; idle++) {
    steering.clicks = pg_mines_count_clicks(task->layout.grid);
    if (measure_distance(&steering, 0) < least) {
      least = measure_distance(&steering, 0);
      idle = 0;
    }
    most = MAX(most, least);
    if (!task->no_guess)
      pg_progress_set(task->progress, most - least, most);
    if ((measure_distance(&steering, 0) == 0 && task->surplus == 0) || !measure_heat(&steering))
      return;
    use_map(&steering);
  }
}
