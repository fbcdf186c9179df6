/* The known mistakes in counting links. The right algorithm scans for groups, pops them, lets the
 * rest fall, and repeats. Every round but the last removes a puyo, so each variation ends.
 */
#include "judge/puyo/puyo.h"

#include "judge/mistakes/catalogue.h"
#include "kinds/puyo/links.h"
#include "kinds/puyo/plain.h"
#include "kinds/puyo/scenes.h"

#include <glib/gi18n.h>

enum {
  COUNT_GROUPS = 1,
  DROP_MID_SCAN,
  ONE_GROUP_PER_ROUND,
  FALL_ONE_CELL,
  LOWEST_GAP_ONLY,
  SHIFT_BY_COUNT,
  FALL_TOP_DOWN,
  TOP_ROW_STUCK,
  DEPTH_NOT_SIZE,
  EXACTLY_FOUR,
  MORE_THAN_FOUR,
  STOP_AT_FOUR,
  DIAGONALS,
  VISITED_KEPT,
  LIST_NOT_CLEARED,
  SMALL_NOT_RESTORED,
  WRAP_COLUMNS,
  PURPLE_FORGOTTEN,
  NEEDS_A_FALL,
  SINGLE_ROUND,
  EXTRA_ROUND,
};

#define MISTAKE(id, name, variation, title, advice)                                                \
  (&(const PgMistake){id, name, &pg_puyo_kind, title, advice, variation})

static const PgMistake *const mistakes[] = {
    MISTAKE("P1", "count-groups", COUNT_GROUPS, N_("Counts groups, not rounds"),
            N_("Groups that pop at the same time are one chain. Add 1 after the whole "
               "scan, not for each group.")),
    MISTAKE("P2", "drop-mid-scan", DROP_MID_SCAN, N_("Drops during the scan"),
            N_("Find every group before anything falls. Look for gravity inside the "
               "loop that scans the field.")),
    MISTAKE("P3", "one-group-per-round", ONE_GROUP_PER_ROUND, N_("Pops one group a round"),
            N_("All groups of a round pop together. Look for a break or a return after "
               "the first group.")),
    MISTAKE("P4", "fall-one-cell", FALL_ONE_CELL, N_("Falls one cell only"),
            N_("A puyo falls until it lands. Look for gravity that moves each puyo a single row.")),
    MISTAKE("P5", "lowest-gap-only", LOWEST_GAP_ONLY, N_("Closes only the lowest gap"),
            N_("A column can have several gaps. Look for gravity that leaves a column "
               "after closing one.")),
    MISTAKE("P6", "shift-by-count", SHIFT_BY_COUNT, N_("Shifts a column as a block"),
            N_("Puyos between two popped cells fall too. Look for a shift by the number "
               "popped in the column.")),
    MISTAKE("P7", "fall-top-down", FALL_TOP_DOWN, N_("Falls from the top down"),
            N_("Settle each column from the bottom up. A pass from the top leaves most "
               "of a stack hanging.")),
    MISTAKE("P8", "top-row-stuck", TOP_ROW_STUCK, N_("Top row never falls"),
            N_("Check where the loop for gravity ends: it must reach row 0.")),
    MISTAKE("P9", "depth-not-size", DEPTH_NOT_SIZE, N_("Measures depth, not size"),
            N_("A group that branches is larger than the search is deep. Count the "
               "cells, not the levels of recursion.")),
    MISTAKE("P10", "exactly-four", EXACTLY_FOUR, N_("Pops exactly four"),
            N_("Larger groups pop too. Compare the size with >= 4, not == 4.")),
    MISTAKE("P11", "more-than-four", MORE_THAN_FOUR, N_("Needs more than four"),
            N_("Four are enough. Compare the size with >= 4, and count the cell where "
               "the search starts.")),
    MISTAKE("P12", "stop-at-four", STOP_AT_FOUR, N_("Stops searching at four"),
            N_("The whole group pops. Let the search run until its queue is empty.")),
    MISTAKE("P13", "diagonals", DIAGONALS, N_("Joins diagonally"),
            N_("Puyos join only up, down, left and right. Look for a table of eight directions.")),
    MISTAKE("P14", "visited-kept", VISITED_KEPT, N_("Never clears visited"),
            N_("The field changes with every round. Clear the visited array before each scan.")),
    MISTAKE(
        "P15", "list-not-cleared", LIST_NOT_CLEARED, N_("Adds small groups together"),
        N_("Empty the list of cells before every search, also after a group that was too small.")),
    MISTAKE("P16", "small-not-restored", SMALL_NOT_RESTORED, N_("Erases small groups"),
            N_("Groups of fewer than four stay. Put back what the search erased, or "
               "erase only after counting.")),
    MISTAKE("P17", "wrap-columns", WRAP_COLUMNS, N_("Wraps round the sides"),
            N_("The first and last columns do not touch. Check both bounds of the "
               "column before using it.")),
    MISTAKE("P18", "purple-forgotten", PURPLE_FORGOTTEN, N_("Forgets purple"),
            N_("There are five colours: R, G, B, P and Y. Look for a list that lacks P.")),
    MISTAKE("P19", "needs-a-fall", NEEDS_A_FALL, N_("Counts only after a fall"),
            N_("A round counts when something pops, even if nothing falls. Look at what "
               "keeps the loop going.")),
    MISTAKE("P20", "single-round", SINGLE_ROUND, N_("Stops after one round"),
            N_("Falling puyos can make new groups. Repeat until a scan pops nothing.")),
    MISTAKE("P21", "extra-round", EXTRA_ROUND, N_("Counts the last scan"),
            N_("The scan that pops nothing is not a chain. Add 1 only after something popped.")),
    NULL,
};

/* Solving */

typedef struct {
  int variation;
  GArray *steps;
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
fall_one_row(Field *field, int x, int y)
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

/* Returns whether a puyo fell. The four variations with cases of their own return FALSE. */
static gboolean
apply_gravity(Field *field)
{
  gboolean fell = FALSE;

  for (int x = 0; x < field->width; x++) {
    switch (field->variation) {
    case FALL_ONE_CELL:
      for (int y = field->height - 2; y >= 0; y--)
        fall_one_row(field, x, y);
      break;
    case FALL_TOP_DOWN:
      for (int y = 0; y < field->height - 1; y++)
        fall_one_row(field, x, y);
      break;
    case LOWEST_GAP_ONLY:
      close_lowest_gap(field, x);
      break;
    case SHIFT_BY_COUNT:
      shift_by_count(field, x);
      break;
    default:
      fell |= settle_column(field, x, field->variation == TOP_ROW_STUCK ? 1 : 0);
    }
  }
  return fell;
}

static void
visit(Field *field, int cell)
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

  for (int direction = 0; direction < (field->variation == DIAGONALS ? 8 : 4); direction++) {
    PgPoint at = pg_cell_neighbor(cell, field->width, direction);
    int next;

    if (field->variation == WRAP_COLUMNS)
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
  int limit = field->variation == STOP_AT_FOUR ? field->rules.pop : G_MAXINT;
  int head = field->n_listed;

  visit(field, start);
  while (head < field->n_listed && field->n_listed - field->n_popped < limit) {
    int next = find_neighbor(field, field->list[head]);

    if (next >= 0)
      visit(field, next);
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

  visit(field, start);
  field->path[0] = start;
  while (depth > 0) {
    int next = find_neighbor(field, field->path[depth - 1]);

    if (next >= 0) {
      visit(field, next);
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
  if (field->variation == PURPLE_FORGOTTEN && field->cells[cell] == PG_PUYO_PURPLE)
    return FALSE;
  return pg_puyo_is_color(field->cells[cell]) && !field->visited[cell];
}

static gboolean
is_large_enough(const Field *field, int size)
{
  if (field->variation == EXACTLY_FOUR)
    return size == field->rules.pop;
  if (field->variation == MORE_THAN_FOUR)
    return size > field->rules.pop;
  return size >= field->rules.pop;
}

/* Returns whether the group popped. */
static gboolean
try_group(Field *field, int start)
{
  int size = field->variation == DEPTH_NOT_SIZE ? search_depth_first(field, start)
                                                : search_breadth_first(field, start);
  gboolean pops = is_large_enough(field, size);

  if (pops || field->variation == SMALL_NOT_RESTORED) {
    while (field->n_popped < field->n_listed)
      field->cells[field->list[field->n_popped++]] = PG_CELL_EMPTY;
  } else if (field->variation != LIST_NOT_CLEARED) {
    field->n_listed = field->n_popped;
  }
  return pops;
}

static void
end_step(Field *field)
{
  pg_record_step(field->steps, field->size,
                 (PgSolverStep){field->list, field->n_popped, field->cells, field->count});
  field->n_popped = field->n_listed = 0;
  if (field->variation != VISITED_KEPT)
    memset(field->visited, FALSE, field->size);
}

/* Returns whether another round follows. */
static gboolean
play_round(Field *field)
{
  int variation = field->variation;
  int groups = 0;

  for (int cell = field->rules.hidden_rows * field->width; cell < field->size; cell++) {
    if (!starts_group(field, cell) || !try_group(field, cell))
      continue;
    groups++;
    if (groups == 1 || variation == COUNT_GROUPS)
      field->count++;
    if (variation == ONE_GROUP_PER_ROUND)
      break;
    if (variation == DROP_MID_SCAN) {
      apply_gravity(field);
      end_step(field);
    }
  }

  if (groups == 0) {
    field->count += variation == EXTRA_ROUND;
    if (variation == EXTRA_ROUND || field->n_popped > 0)
      end_step(field);
    return FALSE;
  }
  if (variation == DROP_MID_SCAN) {
    memset(field->visited, FALSE, field->size);
    return TRUE;
  }

  gboolean is_uncounted = !apply_gravity(field) && variation == NEEDS_A_FALL;

  field->count -= is_uncounted;
  end_step(field);
  return !is_uncounted && variation != SINGLE_ROUND;
}

static gint64
solve(const PgPuzzle *puzzle, int variation, GArray *steps)
{
  const PgGrid *grid = puzzle->grid;
  int size = grid->width * grid->height;
  g_autofree PgCell *cells = g_new0(PgCell, size);
  g_autofree guint8 *visited = g_new0(guint8, size);
  g_autofree int *list = g_new0(int, size);
  g_autofree int *path = g_new0(int, size);
  Field field = {
      .variation = variation,
      .steps = steps,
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

/* Showing the steps */

/* The phases at which puyos start to burst, and are gone. */
static const double BURST_START = 0.4, BURST_END = 0.8;

static PgGrid *
field_after(const PgPuzzle *puzzle, const PgSolverStep *step)
{
  PgGrid *field = pg_grid_new(puzzle->grid->width, puzzle->grid->height, PG_GRID_BYTES);

  for (int y = 0; y < field->height; y++)
    memcpy(pg_grid_edit_row(field, y), step->state + (gsize)y * field->width, field->width);
  return field;
}

static PgScene *
make_scene(const PgPuzzle *puzzle, const PgSolverStep *step, double phase)
{
  g_autoptr(PgGrid) before = field_after(puzzle, step - 1);
  g_autoptr(PgGrid) after = field_after(puzzle, step);
  g_autoptr(PgGrid) popped = pg_grid_fork(before);
  int size = before->width * before->height;
  guint32 *marks;

  for (int i = 0; i < step->n_cells; i++)
    pg_grid_set(popped, step->cells[i] % before->width, step->cells[i] / before->width,
                PG_CELL_EMPTY);
  if (phase >= BURST_START && phase < BURST_END)
    return pg_puyo_scene_bursting(puzzle, before, popped,
                                  (phase - BURST_START) / (BURST_END - BURST_START));

  marks = g_new0(guint32, size);
  if (phase < BURST_START) {
    for (int i = 0; i < step->n_cells; i++)
      marks[step->cells[i]] = PG_MARK_ACTIVE;
    return pg_puyo_scene_marked(puzzle, before, marks);
  }
  for (int cell = 0; step->wrong != NULL && cell < size; cell++)
    marks[cell] = step->wrong[cell] ? PG_MARK_WRONG : 0;
  return pg_puyo_scene_add_traces(pg_puyo_scene_marked(puzzle, after, marks), before, popped);
}

/* The right solver groups the popped puyos, on a field of their own where any group pops. A caption
 * then reads as that of a right step, and shows a group that was too small to pop. */
static void
describe_pop(const PgPuzzle *puzzle, const PgSolverStep *step, PgCaption *caption)
{
  int width = puzzle->grid->width;
  g_autoptr(PgGrid) popped = pg_grid_new(width, puzzle->grid->height, PG_GRID_BYTES);

  for (int i = 0; i < step->n_cells; i++)
    pg_grid_set(popped, step->cells[i] % width, step->cells[i] / width,
                step[-1].state[step->cells[i]]);

  g_autoptr(PgPuzzle) alone = pg_puyo_new(popped, (PgPuyoRules){.pop = 1});
  g_autoptr(PgPuyoChain) chain = pg_puyo_chain_new(alone);
  g_autoptr(GArray) groups = pg_puyo_chain_next(chain);

  caption->text = pg_puyo_describe_groups(groups, step->n_cells);
  caption->icon.cell = step[-1].state[step->cells[0]];
}

static char *
blame_pop(PgStepFault fault, const char *text)
{
  if (fault == PG_STEP_FAULT_CELLS)
    /* Translators: in these three, %s is what pops, such as "4 red". */
    return g_strdup_printf(_("Wrong pop: %s"), text);
  if (fault == PG_STEP_FAULT_RESULT)
    return g_strdup_printf(_("Wrong fall after %s"), text);
  return g_strdup_printf(_("Wrong count: %s"), text);
}

const PgMistakeCatalogue pg_puyo_mistakes = {
    .mistakes = mistakes,
    .solve = solve,
    .last_piece = PG_PUYO_BROWN,
    .step_seconds = 0.9,
    .describe = describe_pop,
    .scene = make_scene,
    .blame = blame_pop,
};
