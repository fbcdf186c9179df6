/* The known mistakes in counting clicks. The right algorithm clicks each closed zero and floods
 * from it, and then clicks each safe cell that is still closed. */
#include "judge/mines/mines.h"

#include "judge/mistakes/catalogue.h"
#include "kinds/mines/mines.h"
#include "model/numbering.h"

#include <glib/gi18n.h>

enum {
  READING_ORDER = 1,
  FLOOD_4,
  ALL_4,
  BORDER_NOT_OPENED,
  FLOOD_THROUGH_NUMBERS,
  ONE_RING,
  OPENINGS_ONLY,
  MINES_COUNTED,
  START_NOT_MARKED,
  SHARED_BORDER_TWICE,
  WRAP_AROUND,
  AT_LEAST_ONE,
};

#define MISTAKE(id, name, variation, title, advice)                                                \
  (&(const PgMistake){id, name, &pg_mines_kind, title, advice, variation})

static const PgMistake *const mistakes[] = {
    MISTAKE("M1", "reading-order", READING_ORDER, N_("Clicks in reading order"),
            N_("Click every zero before any number, since a zero opens the numbers round it for "
               "free.")),
    MISTAKE("M2", "flood-4", FLOOD_4, N_("Floods in four directions"),
            N_("A zero opens all eight neighbours. Look for a flood without the diagonals.")),
    MISTAKE("M3", "all-4", ALL_4, N_("Ignores diagonals"),
            N_("A cell has eight neighbours, both for counting mines and for the flood.")),
    MISTAKE(
        "M4", "border-not-opened", BORDER_NOT_OPENED, N_("Leaves the border closed"),
        N_("The flood also opens the numbers beside a zero, though it does not go on from them.")),
    MISTAKE("M5", "flood-through-numbers", FLOOD_THROUGH_NUMBERS, N_("Floods through numbers"),
            N_("Open a number, but do not put it in the queue: only zeros spread.")),
    MISTAKE("M6", "one-ring", ONE_RING, N_("Opens one ring only"),
            N_("A zero that is opened opens its own neighbours in turn. Look for a "
               "missing queue or recursion.")),
    MISTAKE("M7", "openings-only", OPENINGS_ONLY, N_("Counts openings only"),
            N_("After the floods, every safe cell that is still closed costs one more click.")),
    MISTAKE("M8", "mines-counted", MINES_COUNTED, N_("Counts mines as clicks"),
            N_("Mines stay closed. Skip them when counting the cells that are left.")),
    MISTAKE("M9", "start-not-marked", START_NOT_MARKED, N_("Leaves the clicked cell closed"),
            N_("Mark the clicked zero as open before the flood starts, or a lone zero "
               "is counted twice.")),
    MISTAKE("M10", "shared-border-twice", SHARED_BORDER_TWICE, N_("Subtracts shared numbers twice"),
            N_("One number can touch two openings. Count the cells left closed instead "
               "of subtracting sizes.")),
    MISTAKE(
        "M11", "wrap-around", WRAP_AROUND, N_("Wraps round the edges"),
        N_("Check the lower bounds too when counting mines. In Python, index -1 is the far side.")),
    MISTAKE("M12", "at-least-one", AT_LEAST_ONE, N_("Never answers 0"),
            N_("A board of nothing but mines needs no click. Look for a count that "
               "starts at 1, or a maximum with 1.")),
    NULL,
};

/* Solving */

enum {
  MINE = 9, /* A mine has this in place of its number. */
  OPEN = 1, /* The state of an open cell is this plus its number. A closed cell has 0. */
};

typedef struct {
  int variation;
  GArray *steps;
  const PgGrid *grid;
  guint8 *numbers;
  guint8 *state;
  int *queue;      /* The cells of this click. */
  int *reached_by; /* For each cell, the last flood that came to it, from 1. */
  int n_floods;
  gint64 count;
} Board;

static guint8
count_mines(const Board *board, int cell)
{
  const PgGrid *grid = board->grid;
  guint8 mines = 0;

  if (pg_grid_get(grid, cell % grid->width, cell / grid->width) != PG_CELL_EMPTY)
    return MINE;
  for (int direction = 0; direction < (board->variation == ALL_4 ? 4 : 8); direction++) {
    PgPoint at = pg_cell_neighbor(cell, grid->width, direction);

    if (board->variation == WRAP_AROUND)
      at = (PgPoint){at.x < 0 ? grid->width - 1 : at.x, at.y < 0 ? grid->height - 1 : at.y};
    if (pg_rect_contains(pg_grid_bounds(grid), at))
      mines += pg_grid_get(grid, at.x, at.y);
  }
  return mines;
}

static void
open_cell(Board *board, int cell)
{
  board->state[cell] = OPEN + board->numbers[cell] % MINE;
}

static gboolean
spreads(const Board *board, int cell)
{
  if (board->variation == ONE_RING)
    return cell == board->queue[0];
  return board->numbers[cell] == 0 || board->variation == FLOOD_THROUGH_NUMBERS;
}

static gboolean
can_flood(const Board *board, int cell)
{
  if (board->variation == BORDER_NOT_OPENED)
    return board->numbers[cell] == 0;
  return board->numbers[cell] != MINE;
}

/* Floods from the first cell of the queue, and returns the length of the queue. */
static int
flood(Board *board)
{
  const PgGrid *grid = board->grid;
  int n_directions = board->variation == FLOOD_4 || board->variation == ALL_4 ? 4 : 8;
  int length = 1;

  board->reached_by[board->queue[0]] = ++board->n_floods;
  for (int head = 0; head < length; head++) {
    int cell = board->queue[head];

    for (int direction = 0; direction < n_directions && spreads(board, cell); direction++) {
      PgPoint at = pg_cell_neighbor(cell, grid->width, direction);
      int next = at.y * grid->width + at.x;

      if (!pg_rect_contains(pg_grid_bounds(grid), at) || !can_flood(board, next))
        continue;
      if (board->reached_by[next] != board->n_floods) {
        board->reached_by[next] = board->n_floods;
        if (board->state[next] == 0)
          board->queue[length++] = next;
        else if (board->variation == SHARED_BORDER_TWICE)
          board->count--;
      }
      open_cell(board, next);
    }
  }
  return length;
}

static void
count_step(Board *board, int n_cells)
{
  board->count++;
  pg_record_step(board->steps, board->grid->width * board->grid->height,
                 (PgSolverStep){board->queue, n_cells, board->state, board->count});
}

static void
click(Board *board, int cell, gboolean floods)
{
  board->queue[0] = cell;
  if (!floods || board->variation != START_NOT_MARKED)
    open_cell(board, cell);
  count_step(board, floods ? flood(board) : 1);
}

static gint64
solve(const PgPuzzle *puzzle, int variation, GArray *steps)
{
  int size = puzzle->grid->width * puzzle->grid->height;
  g_autofree guint8 *numbers = g_new0(guint8, size);
  g_autofree guint8 *state = g_new0(guint8, size);
  g_autofree int *queue = g_new0(int, size);
  g_autofree int *reached_by = g_new0(int, size);
  Board board = {variation, steps, puzzle->grid, numbers, state, queue, reached_by, 0, 0};

  for (int cell = 0; cell < size; cell++)
    numbers[cell] = count_mines(&board, cell);
  pg_record_step(steps, size, (PgSolverStep){queue, 0, state, 0});

  for (int cell = 0; cell < size; cell++) {
    gboolean wanted = variation == READING_ORDER ? numbers[cell] != MINE : numbers[cell] == 0;

    if (wanted && state[cell] == 0)
      click(&board, cell, numbers[cell] == 0);
  }
  for (int cell = 0; cell < size && variation != OPENINGS_ONLY; cell++) {
    if (state[cell] == 0 && (numbers[cell] != MINE || variation == MINES_COUNTED))
      click(&board, cell, FALSE);
  }
  if (variation == AT_LEAST_ONE && board.count == 0)
    count_step(&board, 0);
  return board.count;
}

/* Showing the steps */

typedef struct {
  PgScene parent;
  PgSpot spots[];
} SpotScene;

static void
read_spots(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  const PgSpot *row = ((const SpotScene *)scene)->spots + (gsize)y * scene->puzzle->grid->width;

  for (int i = 0; i < count; i++)
    spots[i] = row[x + i * stride];
}

static PgSpot
make_spot(const PgGrid *grid, const PgSolverStep *step, int cell)
{
  PgSpot spot = {.cell = pg_grid_get(grid, cell % grid->width, cell / grid->width)};

  if (step->state[cell] == 0)
    spot.marks = PG_MARK_COVERED;
  else
    spot.mines_around = step->state[cell] - OPEN;
  if (step->wrong != NULL && step->wrong[cell])
    spot.marks |= PG_MARK_WRONG;
  return spot;
}

static PgScene *
make_scene(const PgPuzzle *puzzle, const PgSolverStep *step, double phase)
{
  static const PgSceneClass class = {.read = read_spots};
  int size = puzzle->grid->width * puzzle->grid->height;
  SpotScene *scene = pg_scene_new(sizeof(SpotScene) + size * sizeof(PgSpot), &class, puzzle);

  for (int cell = 0; cell < size; cell++)
    scene->spots[cell] = make_spot(puzzle->grid, step, cell);
  for (int i = 0; i < step->n_cells; i++) {
    PgSpot *spot = &scene->spots[step->cells[i]];

    spot->marks |= PG_MARK_ACTIVE | (i == 0 ? PG_MARK_CLICKED : 0);
    spot->effect = (guint8)(PG_EFFECT_MAX * (1 - phase));
  }
  return &scene->parent;
}

static void
describe_click(const PgPuzzle *puzzle, const PgSolverStep *step, PgCaption *caption)
{
  int cell = step->cells[0], width = puzzle->grid->width;

  caption->text = pg_cell_name(puzzle->grid, (PgPoint){cell % width, cell / width});
  caption->icon = make_spot(puzzle->grid, step, cell);
}

static char *
blame_click(PgStepFault fault, const char *text)
{
  if (fault == PG_STEP_FAULT_CELLS)
    /* Translators: in these three, %s is a cell, such as "Row 2, column 3". */
    return g_strdup_printf(_("Wrong click: %s"), text);
  if (fault == PG_STEP_FAULT_RESULT)
    return g_strdup_printf(_("Wrong cells open: %s"), text);
  return g_strdup_printf(_("Wrong count: %s"), text);
}

const PgMistakeCatalogue pg_mines_mistakes = {
    .mistakes = mistakes,
    .solve = solve,
    .last_piece = PG_MINE,
    .spreads = TRUE,
    .step_seconds = 0.3,
    .describe = describe_click,
    .scene = make_scene,
    .blame = blame_click,
};
