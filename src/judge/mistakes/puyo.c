/* Scan for groups, pop them, let the rest fall, and repeat. Every round that is followed by another
 * removes a puyo, so each variation ends. */
#include "judge/mistakes/solvers.h"

#include <string.h>

typedef struct {
  PgVariation variation;
  const PgVariedWatcher *watcher;
  PgPuyoRules rules;
  int width, height, size;
  PgCell *cells;
  guint8 *visited;
  int *list; /* The cells popped so far in this scan, and then those being collected. */
  int n_popped, n_listed;
  int *path; /* For the depth-first search. */
  gint64 count;
} Field;

static PgCell *
cell_at(const Field *field, int x, int y)
{
  return &field->cells[y * field->width + x];
}

/* Returns whether a puyo moved. */
static gboolean
move_down(Field *field, int x, int from, int to)
{
  if (from == to || *cell_at(field, x, from) == PG_CELL_EMPTY)
    return FALSE;
  *cell_at(field, x, to) = *cell_at(field, x, from);
  *cell_at(field, x, from) = PG_CELL_EMPTY;
  return TRUE;
}

static gboolean
settle_column(Field *field, int x, int top)
{
  int landing = field->height - 1;
  gboolean fell = FALSE;

  for (int y = landing; y >= top; y--) {
    if (*cell_at(field, x, y) != PG_CELL_EMPTY)
      fell |= move_down(field, x, y, landing--);
  }
  return fell;
}

static void
nudge(Field *field, int x, int y)
{
  if (*cell_at(field, x, y + 1) == PG_CELL_EMPTY)
    move_down(field, x, y, y + 1);
}

static void
shift_above(Field *field, int x, int row, int distance)
{
  for (int y = row - 1; y >= 0; y--)
    move_down(field, x, y, y + distance);
}

static void
close_lowest_gap(Field *field, int x)
{
  int y = field->height - 1, length = 0;

  while (y >= 0 && *cell_at(field, x, y) != PG_CELL_EMPTY)
    y--;
  for (; y >= 0 && *cell_at(field, x, y) == PG_CELL_EMPTY; y--)
    length++;
  shift_above(field, x, y + 1, length);
}

static void
shift_by_count(Field *field, int x)
{
  int highest = field->height, count = 0;

  for (int i = 0; i < field->n_popped; i++) {
    if (field->list[i] % field->width == x) {
      highest = MIN(highest, field->list[i] / field->width);
      count++;
    }
  }
  shift_above(field, x, highest, count);
}

/* Returns whether a puyo fell, but only for the variations whose gravity is sound. */
static gboolean
apply_gravity(Field *field)
{
  gboolean fell = FALSE;

  for (int x = 0; x < field->width; x++) {
    switch (field->variation) {
    case PG_FALL_ONE_CELL:
      for (int y = field->height - 2; y >= 0; y--)
        nudge(field, x, y);
      break;
    case PG_FALL_TOP_DOWN:
      for (int y = 0; y < field->height - 1; y++)
        nudge(field, x, y);
      break;
    case PG_LOWEST_GAP_ONLY:
      close_lowest_gap(field, x);
      break;
    case PG_SHIFT_BY_COUNT:
      shift_by_count(field, x);
      break;
    default:
      fell |= settle_column(field, x, field->variation == PG_TOP_ROW_STUCK ? 1 : 0);
    }
  }
  return fell;
}

static void
take(Field *field, int cell)
{
  field->visited[cell] = TRUE;
  field->list[field->n_listed++] = cell;
}

/* The first neighbour of the same colour that is not visited, or -1. */
static int
find_neighbor(const Field *field, int cell)
{
  int top = field->rules.hidden_rows;
  PgRect visible = {0, top, field->width, field->height - top};

  for (int direction = 0; direction < (field->variation == PG_DIAGONALS ? 8 : 4); direction++) {
    PgPoint at = pg_varied_neighbor(cell, field->width, direction);
    int next;

    if (field->variation == PG_WRAP_COLUMNS)
      at.x = (at.x + field->width) % field->width;
    next = at.y * field->width + at.x;
    if (pg_rect_contains(visible, at) && !field->visited[next] &&
        field->cells[next] == field->cells[cell])
      return next;
  }
  return -1;
}

/* Returns the length of the list. */
static int
search_breadth_first(Field *field, int start)
{
  int limit = field->variation == PG_STOP_AT_FOUR ? field->rules.pop : G_MAXINT;
  int head = field->n_listed;

  take(field, start);
  while (head < field->n_listed && field->n_listed - field->n_popped < limit) {
    int next = find_neighbor(field, field->list[head]);

    if (next >= 0)
      take(field, next);
    else
      head++;
  }
  return field->n_listed - field->n_popped;
}

/* Returns the deepest level that a recursive search would reach. */
static int
search_depth_first(Field *field, int start)
{
  int depth = 1, deepest = 1;

  take(field, start);
  field->path[0] = start;
  while (depth > 0) {
    int next = find_neighbor(field, field->path[depth - 1]);

    if (next >= 0) {
      take(field, next);
      field->path[depth++] = next;
      deepest = MAX(deepest, depth);
    } else {
      depth--;
    }
  }
  return deepest;
}

static gboolean
starts_group(const Field *field, int cell)
{
  if (field->variation == PG_PURPLE_FORGOTTEN && field->cells[cell] == PG_PUYO_PURPLE)
    return FALSE;
  return pg_puyo_is_color(field->cells[cell]) && !field->visited[cell];
}

static gboolean
is_large_enough(const Field *field, int size)
{
  if (field->variation == PG_EXACTLY_FOUR)
    return size == field->rules.pop;
  if (field->variation == PG_MORE_THAN_FOUR)
    return size > field->rules.pop;
  return size >= field->rules.pop;
}

/* Returns whether the group popped. */
static gboolean
try_group(Field *field, int start)
{
  int size = field->variation == PG_DEPTH_NOT_SIZE ? search_depth_first(field, start)
                                                   : search_breadth_first(field, start);
  gboolean pops = is_large_enough(field, size);

  if (pops || field->variation == PG_SMALL_NOT_RESTORED) {
    while (field->n_popped < field->n_listed)
      field->cells[field->list[field->n_popped++]] = PG_CELL_EMPTY;
  } else if (field->variation != PG_LIST_NOT_CLEARED) {
    field->n_listed = field->n_popped;
  }
  return pops;
}

static void
end_step(Field *field)
{
  pg_varied_report(field->watcher,
                   (PgVariedStep){field->list, field->n_popped, field->cells, field->count});
  field->n_popped = field->n_listed = 0;
  if (field->variation != PG_VISITED_KEPT)
    memset(field->visited, FALSE, field->size);
}

/* Returns whether another round follows. */
static gboolean
play_round(Field *field)
{
  PgVariation variation = field->variation;
  int groups = 0;

  for (int cell = field->rules.hidden_rows * field->width; cell < field->size; cell++) {
    if (!starts_group(field, cell) || !try_group(field, cell))
      continue;
    groups++;
    if (groups == 1 || variation == PG_COUNT_GROUPS)
      field->count++;
    if (variation == PG_ONE_GROUP_PER_ROUND)
      break;
    if (variation == PG_DROP_MID_SCAN) {
      apply_gravity(field);
      end_step(field);
    }
  }

  if (groups == 0) {
    field->count += variation == PG_EXTRA_ROUND;
    if (variation == PG_EXTRA_ROUND || field->n_popped > 0)
      end_step(field);
    return FALSE;
  }
  if (variation == PG_DROP_MID_SCAN) {
    memset(field->visited, FALSE, field->size);
    return TRUE;
  }

  gboolean discounted = !apply_gravity(field) && variation == PG_NEEDS_A_FALL;

  field->count -= discounted;
  end_step(field);
  return !discounted && variation != PG_SINGLE_ROUND;
}

gint64
pg_puyo_solve_varied(const PgPuzzle *puzzle, PgVariation variation, const PgVariedWatcher *watcher)
{
  const PgGrid *grid = puzzle->grid;
  int size = grid->width * grid->height;
  g_autofree PgCell *cells = g_new0(PgCell, size);
  g_autofree guint8 *visited = g_new0(guint8, size);
  g_autofree int *list = g_new0(int, size);
  g_autofree int *path = g_new0(int, size);
  Field field = {
      .variation = variation,
      .watcher = watcher,
      .rules = pg_puyo_get_setup(puzzle)->rules,
      .width = grid->width,
      .height = grid->height,
      .size = size,
      .cells = cells,
      .visited = visited,
      .list = list,
      .path = path,
  };

  for (int y = 0; y < grid->height; y++)
    memcpy(cell_at(&field, 0, y), pg_grid_row(grid, y), grid->width);
  for (int x = 0; field.rules.fall_first && x < grid->width; x++)
    settle_column(&field, x, 0);
  end_step(&field);
  while (play_round(&field))
    continue;
  return field.count;
}
