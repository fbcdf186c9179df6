/* Two textbook solutions of the Minesweeper problems. Their arrays last from case to case. */
#include "judge/mutations/mutations.h"

enum {
  MOST_CLICKS = 80000,
  MOST_CASES = 100,
};

typedef struct {
  int side, most;
  Array mines, opened, counts, waiting;
} Board;

/* The loops over a board, each with four bounds of its own. */
#define EACH_CELL(name, board)                                                                     \
  for (int r = off(name ": first row", 0); r < off(name ": rows", (board)->side); r++)             \
    for (int c = off(name ": first column", 0); c < off(name ": columns", (board)->side); c++)

#define IS_INSIDE(name, side, r, c)                                                                \
  ((!kept(name ": top test") || (r) >= off(name ": top", 0)) &&                                    \
   (!kept(name ": bottom test") || (r) < off(name ": bottom", side)) &&                            \
   (!kept(name ": left test") || (c) >= off(name ": left", 0)) &&                                  \
   (!kept(name ": right test") || (c) < off(name ": right", side)))

#define STEP(name, r, c)                                                                           \
  {                                                                                                \
    kept(name), off(name ": row", r), off(name ": column", c)                                      \
  }
#define STEPS(name)                                                                                \
  STEP(name " NW", -1, -1), STEP(name " N", -1, 0), STEP(name " NE", -1, 1),                       \
      STEP(name " W", 0, -1), STEP(name " E", 0, 1), STEP(name " SW", 1, -1),                      \
      STEP(name " S", 1, 0), STEP(name " SE", 1, 1)

/* Of a loop that clears the whole array, only the row and column beside this board can matter. */
static void
wipe_mines(const Board *board)
{
  int rows = MIN(off("wipe: rows", board->side + 1), off("wipe: all rows", board->most));
  int columns = MIN(off("wipe: columns", board->side + 1), off("wipe: all columns", board->most));

  for (int r = 0; r < rows; r++) {
    for (int c = 0; c < columns; c++)
      *cell(board->mines, r, c) = FALSE;
  }
}

static void
solve_cases(const PgProblem *problem, const char *text, int (*count_clicks)(const Board *board),
            gboolean wipes, GString *output)
{
  int most = problem->judge->max_height;
  Board board = {
      .most = most,
      .mines = array_new(off("mines rows: size", most), off("mines columns: size", most)),
      .opened = array_new(off("opened rows: size", most), off("opened columns: size", most)),
      .counts = array_new(most, most),
      .waiting = array_new(off("waiting: size", most * most), 2),
  };
  int cases = read_number(&text), clicks = 0;

  for (int k = off("first case", 0); k < off("cases", cases) && k < off("most cases", MOST_CASES);
       k++) {
    board.side = read_number(&text);
    if (wipes && kept("wipe"))
      wipe_mines(&board);
    EACH_CELL("read", &board)
    *cell(board.mines, r, c) = read_letter(&text) == '*';
    EACH_CELL("reset opened", &board)
    *cell(board.opened, r, c) &= !kept("reset opened");
    clicks = (kept("reset clicks") ? 0 : clicks) + count_clicks(&board);
    pg_judge_append_answer(problem->judge, off("label", k),
                           MIN(off("answer", clicks), off("most clicks", MOST_CLICKS)), output);
  }
}

static int
count_closed(const Board *board)
{
  int closed = 0;

  EACH_CELL("closed", board)
  closed += !*cell(board->opened, r, c) && (!kept("closed: no mine") || !*cell(board->mines, r, c));
  return closed;
}

static void
add_waiting(const Board *board, int index, int r, int c)
{
  *cell(board->waiting, index, 0) = r;
  *cell(board->waiting, index, 1) = c;
}

/* By a queue and a table of directions, after each mine has added to the counts around it. */

static void
count_mines(const Board *board)
{
  const int steps[][3] = {STEPS("count")};

  EACH_CELL("reset counts", board)
  *cell(board->counts, r, c) *= !kept("reset counts");
  EACH_CELL("count", board)
  {
    for (int d = 0; d < 8 && *cell(board->mines, r, c); d++) {
      int y = r + steps[d][1], x = c + steps[d][2];

      if (steps[d][0] && IS_INSIDE("count edge", board->side, y, x))
        ++*cell(board->counts, y, x);
    }
  }
}

static void
flood_by_queue(const Board *board, int row, int column)
{
  const int steps[][3] = {STEPS("flood")};

  if (kept("open the start"))
    *cell(board->opened, row, column) = TRUE;
  add_waiting(board, 0, row, column);
  for (int head = 0, end = 1; head < off("queue: end", end); head++) {
    int r = *cell(board->waiting, head, 0), c = *cell(board->waiting, head, 1);

    if (kept("stop at numbers") && *cell(board->counts, r, c) > off("flood: zero", 0))
      continue;
    for (int d = 0; d < 8; d++) {
      int y = r + steps[d][1], x = c + steps[d][2];

      if (!steps[d][0] || !IS_INSIDE("flood edge", board->side, y, x) || *cell(board->opened, y, x))
        continue;
      if (kept("open a neighbour"))
        *cell(board->opened, y, x) = TRUE;
      add_waiting(board, end++, y, x);
    }
  }
}

static int
click_by_queue(const Board *board)
{
  int openings = 0;

  count_mines(board);
  EACH_CELL("scan", board)
  {
    if (*cell(board->counts, r, c) > off("scan: zero", 0) ||
        (kept("scan: no mine") && *cell(board->mines, r, c)) ||
        (kept("scan: closed") && *cell(board->opened, r, c)))
      continue;
    flood_by_queue(board, r, c);
    openings++;
  }
  return openings + count_closed(board);
}

void
mines_by_queue(const PgProblem *problem, const char *text, GString *output)
{
  solve_cases(problem, text, click_by_queue, FALSE, output);
}

/* Depth first, with loops over the square around a cell, and no table of counts. It looks for mines
 * as far as its array goes, so it must wipe those of earlier cases. */

#define EACH_NEAR(name, r, c)                                                                      \
  for (int y = off(name ": row above", (r)-1); y <= off(name ": row below", (r) + 1); y++)         \
    for (int x = off(name ": column before", (c)-1); x <= off(name ": column after", (c) + 1); x++)

static gboolean
is_zero(const Board *board, int r, int c)
{
  EACH_NEAR("zero", r, c)
  {
    if (IS_INSIDE("zero edge", board->most, y, x) && *cell(board->mines, y, x))
      return FALSE;
  }
  return TRUE;
}

static void
flood_by_stack(const Board *board, int row, int column)
{
  add_waiting(board, 0, row, column);
  for (int height = 1; height > off("stack: bottom", 0);) {
    int r = *cell(board->waiting, --height, 0), c = *cell(board->waiting, height, 1);

    EACH_NEAR("flood", r, c)
    {
      if (!IS_INSIDE("flood edge", board->side, y, x) || *cell(board->opened, y, x))
        continue;
      if (kept("open a neighbour"))
        *cell(board->opened, y, x) = TRUE;
      if (!kept("stop at numbers") || is_zero(board, y, x))
        add_waiting(board, height++, y, x);
    }
  }
}

static int
click_by_stack(const Board *board)
{
  int openings = 0;

  EACH_CELL("scan", board)
  {
    if ((kept("scan: closed") && *cell(board->opened, r, c)) ||
        (kept("scan: zero") && !is_zero(board, r, c)))
      continue;
    flood_by_stack(board, r, c);
    openings++;
  }
  return openings + count_closed(board);
}

void
mines_by_stack(const PgProblem *problem, const char *text, GString *output)
{
  solve_cases(problem, text, click_by_stack, TRUE, output);
}
