/* Two textbook solutions of Baekjoon 11559 and Mooyo Mooyo. A cell holds its colour from 1, or 0.
 */
#include "judge/mutations/mutations.h"

#include <string.h>

typedef struct {
  const PgJudge *judge;
  int rows, columns, pop;
  int most_cells, least_pop; /* Of any legal input. */
  Array field, seen;
} Game;

/* The loops over a field, each with four bounds of its own. */
#define EACH_CELL(name, game)                                                                      \
  for (int r = off(name ": first row", 0); r < off(name ": rows", (game)->rows); r++)              \
    for (int c = off(name ": first column", 0); c < off(name ": columns", (game)->columns); c++)

static Game
read_game(const PgJudge *judge, const char *text)
{
  const char *colors = judge->names_pop ? "0123456789" : ".RGBYP";
  Game game = {judge, judge->max_height, judge->width, 4, judge->max_height * judge->width, 4};

  if (judge->names_pop) {
    game.rows = read_number(&text);
    game.pop = read_number(&text);
    game.least_pop = 1;
  }
  game.field = array_new(off("field: size", judge->max_height), game.columns);
  game.seen = array_new(off("seen: size", judge->max_height), game.columns);
  EACH_CELL("read", &game)
  *cell(game.field, r, c) = (int)(strchr(colors, read_letter(&text)) - colors);
  return game;
}

static gboolean
is_color(const Game *game, int value)
{
  return value >= off("first colour", 1) && value <= off("last colour", game->judge->last_piece);
}

static int
get_most_rounds(const Game *game)
{
  /* If groups of one pop, there is only one round. */
  return off("most rounds", game->most_cells / MAX(game->least_pop, 2));
}

static void
print_answer(const Game *game, int rounds, GString *output)
{
  if (!game->judge->prints_field) {
    g_string_append_printf(output, "%d\n", off("answer", rounds));
    return;
  }
  for (int r = off("print: first row", 0); r < off("print: rows", game->rows); r++) {
    for (int c = off("print: first column", 0); c < off("print: columns", game->columns); c++)
      g_string_append_printf(output, "%d", *cell(game->field, r, c));
    g_string_append_c(output, '\n');
  }
}

/* By a queue, with marks for what pops, and gravity that packs each column. */

static gboolean
is_inside(const Game *game, int r, int c)
{
  return (!kept("edge: top test") || r >= off("edge: top", 0)) &&
         (!kept("edge: bottom test") || r < off("edge: bottom", game->rows)) &&
         (!kept("edge: left test") || c >= off("edge: left", 0)) &&
         (!kept("edge: right test") || c < off("edge: right", game->columns));
}

/* Adds the group to `queue` from `end` on, and returns the new end. */
static int
search(const Game *game, Array queue, int end, int row, int column)
{
  const int steps[][3] = {
      {kept("up"), off("up: row", -1), off("up: column", 0)},
      {kept("down"), off("down: row", 1), off("down: column", 0)},
      {kept("left"), off("left: row", 0), off("left: column", -1)},
      {kept("right"), off("right: row", 0), off("right: column", 1)},
  };
  int color = *cell(game->field, row, column);

  if (kept("mark the start"))
    *cell(game->seen, row, column) = TRUE;
  *cell(queue, end, 0) = row;
  *cell(queue, end, 1) = column;
  for (int head = end++; head < off("queue: end", end); head++) {
    for (int d = 0; d < 4; d++) {
      int r = *cell(queue, head, 0) + steps[d][1], c = *cell(queue, head, 1) + steps[d][2];

      if (!steps[d][0] || !is_inside(game, r, c) || *cell(game->seen, r, c) ||
          (kept("same colour") && *cell(game->field, r, c) != color))
        continue;
      if (kept("mark a neighbour"))
        *cell(game->seen, r, c) = TRUE;
      *cell(queue, end, 0) = r;
      *cell(queue, end++, 1) = c;
    }
  }
  return end;
}

/* Returns the number of groups. */
static int
mark_groups(const Game *game, Array queue, Array sizes, Array popping)
{
  int end = 0, groups = 0;

  EACH_CELL("scan", game)
  {
    if (!is_color(game, *cell(game->field, r, c)) ||
        (kept("skip the seen") && *cell(game->seen, r, c)))
      continue;
    end = search(game, queue, kept("reset the queue") ? 0 : end, r, c);
    if (end < off("least group", game->pop) || (!kept("or more") && end != game->pop))
      continue;
    *item(sizes, groups++) = end;
    for (int i = off("group: first", 0); i < off("group: end", end); i++)
      *cell(popping, *cell(queue, i, 0), *cell(queue, i, 1)) = TRUE;
  }
  return groups;
}

static void
pack_columns(const Game *game)
{
  for (int c = off("fall: first column", 0); c < off("fall: columns", game->columns); c++) {
    int to = off("fall: floor", game->rows - 1);

    for (int r = off("fall: bottom row", game->rows - 1); r >= off("fall: top row", 0); r--) {
      if (*cell(game->field, r, c) != 0)
        *cell(game->field, to--, c) = *cell(game->field, r, c);
    }
    for (int r = off("empty: bottom row", to); r >= off("empty: top row", 0); r--)
      *cell(game->field, r, c) = 0;
  }
}

/* A loop over flat indexes that is off by one skips a corner. Which one depends on its order. */
static gboolean
is_skipped_corner(const Game *game, int r, int c)
{
  gboolean top = r == 0, bottom = r == game->rows - 1, left = c == 0,
           right = c == game->columns - 1;

  return (!kept("pop: top left") && top && left) || (!kept("pop: top right") && top && right) ||
         (!kept("pop: bottom left") && bottom && left) ||
         (!kept("pop: bottom right") && bottom && right);
}

void
puyo_by_queue(const PgProblem *problem, const char *text, GString *output)
{
  Game game = read_game(problem->judge, text);
  Array queue = array_new(off("queue: size", game.most_cells), 2);
  Array sizes = array_new(1, off("groups: size", game.most_cells / game.least_pop));
  Array popping = array_new(problem->judge->max_height, game.columns);
  int rounds = 0;

  for (; rounds < get_most_rounds(&game) && mark_groups(&game, queue, sizes, popping) > 0;
       rounds++) {
    EACH_CELL("pop", &game)
    *cell(game.field, r, c) *= !*cell(popping, r, c) || is_skipped_corner(&game, r, c);
    if (kept("fall"))
      pack_columns(&game);
    EACH_CELL("reset seen", &game)
    *cell(game.seen, r, c) &= !kept("reset seen");
    EACH_CELL("reset popping", &game)
    *cell(popping, r, c) &= !kept("reset popping");
  }
  print_answer(&game, rounds, output);
}

/* By recursion from every puyo, once to count and once to erase, with gravity of one row a pass.
 * Its indexes are flat, as those of C are in effect, so a row runs on into the next. */

static int *
flat(Array array, int r, int c)
{
  return item((Array){1, array.rows * array.columns, array.cells}, r * array.columns + c);
}

/* NOLINTBEGIN(misc-no-recursion): one small frame for each cell. */

static int
count(const Game *game, int r, int c, int color)
{
  if (!is_inside(game, r, c) || *flat(game->seen, r, c) || *flat(game->field, r, c) != color)
    return 0;
  *flat(game->seen, r, c) = TRUE;

  int size = off("count: itself", 1);

  size += kept("count: up") ? count(game, off("count: up row", r - 1), c, color) : 0;
  size += kept("count: down") ? count(game, off("count: down row", r + 1), c, color) : 0;
  size += kept("count: left") ? count(game, r, off("count: left column", c - 1), color) : 0;
  size += kept("count: right") ? count(game, r, off("count: right column", c + 1), color) : 0;
  return size;
}

static void
erase(const Game *game, int r, int c, int color)
{
  if (*flat(game->field, r, c) != color)
    return;
  if (color == 0)
    crash(); /* Erasing what is empty would overflow the stack. */
  *flat(game->field, r, c) = 0;
  if (kept("erase: up") && (!kept("erase: top test") || r > off("erase: top", 0)))
    erase(game, r - 1, c, color);
  if (kept("erase: down") &&
      (!kept("erase: bottom test") || r < off("erase: bottom", game->rows - 1)))
    erase(game, r + 1, c, color);
  if (kept("erase: left") && (!kept("erase: left test") || c > off("erase: left edge", 0)))
    erase(game, r, c - 1, color);
  if (kept("erase: right") &&
      (!kept("erase: right test") || c < off("erase: right edge", game->columns - 1)))
    erase(game, r, c + 1, color);
}

/* NOLINTEND(misc-no-recursion) */

static gboolean
erase_groups(const Game *game)
{
  gboolean popped = FALSE;

  EACH_CELL("scan", game)
  {
    int color = *flat(game->field, r, c);

    if (is_color(game, color) && count(game, r, c, color) >= off("least group", game->pop)) {
      erase(game, r, c, color);
      popped = TRUE;
    }
  }
  return popped;
}

static gboolean
lower_once(const Game *game)
{
  gboolean moved = FALSE;

  for (int c = off("fall: first column", 0); c < off("fall: columns", game->columns); c++) {
    for (int r = off("fall: bottom row", game->rows - 1); r > off("fall: top row", 0); r--) {
      if (*flat(game->field, r, c) != 0 || *flat(game->field, r - 1, c) == 0)
        continue;
      *flat(game->field, r, c) = *flat(game->field, r - 1, c);
      if (kept("fall: leave the cell"))
        *flat(game->field, r - 1, c) = 0;
      moved = TRUE;
    }
  }
  return moved;
}

void
puyo_by_recursion(const PgProblem *problem, const char *text, GString *output)
{
  Game game = read_game(problem->judge, text);
  int rounds = 0;

  for (; rounds < get_most_rounds(&game) && erase_groups(&game); rounds++) {
    int passes = off("fall: passes", problem->judge->max_height - 1);

    while (passes > 0 && lower_once(&game))
      passes--;
    for (int i = off("reset seen: first", 0); i < off("reset seen: end", game.rows * game.columns);
         i++)
      *flat(game.seen, 0, i) &= !kept("reset seen");
  }
  print_answer(&game, rounds, output);
}
