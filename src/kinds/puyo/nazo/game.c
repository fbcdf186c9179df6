#include "kinds/puyo/nazo/game.h"

#include "base/error.h"
#include "kinds/puyo/groups.h"
#include "kinds/puyo/plain.h"

#include <glib/gi18n.h>

/* The heights at which a column affects how a pair can be steered. */
enum {
  STEP_HEIGHT = 11, /* A pair that turns on such a column is kicked up by a row. */
  TALL_HEIGHT = 12,
  FULL_HEIGHT = PG_PUYO_TSU_HEIGHT,
};

gboolean
pg_nazo_check_field(const PgPuzzle *puzzle, GError **error)
{
  if (puzzle->kind != &pg_puyo_kind)
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("This is not a Puyo field"));

  PgPuyoRules rules = pg_puyo_get_setup(puzzle)->rules;
  PgPuyoRules tsu = PG_PUYO_TSU;

  tsu.pop = rules.pop;
  if (puzzle->grid->width != PG_PUYO_WIDTH || puzzle->grid->height != PG_PUYO_TSU_HEIGHT ||
      !pg_puyo_rules_equal(rules, tsu))
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("Pairs and goals need a 6 × 13 Tsu field"));
  return TRUE;
}

gboolean
pg_nazo_check_puzzle(const PgPuzzle *puzzle, GError **error)
{
  if (!pg_nazo_check_field(puzzle, error))
    return FALSE;
  if (pg_puyo_get_setup(puzzle)->n_turns == 0)
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("The puzzle has no pairs"));
  if (pg_puyo_get_setup(puzzle)->goal.kind == PG_PUYO_GOAL_NONE)
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("The puzzle has no goal"));
  return TRUE;
}

guint
pg_nazo_count_pairs(const PgPuzzle *puzzle, guint n_turns)
{
  guint count = 0;

  for (guint i = 0; i < n_turns; i++)
    count += pg_puyo_get_setup(puzzle)->turns[i].dropped == PG_CELL_EMPTY;
  return count;
}

guint
pg_nazo_count_puyos(const PgPuyoTurn *turn)
{
  guint count = 0;

  if (turn->dropped == PG_CELL_EMPTY)
    return 2;
  for (int x = 0; x < PG_PUYO_WIDTH; x++)
    count += turn->counts[x];
  return count;
}

static int
measure_height(const PgGrid *field, int x)
{
  int y = 0;

  while (y < field->height && pg_grid_get(field, x, y) == PG_CELL_EMPTY)
    y++;
  return field->height - y;
}

void
pg_nazo_measure_heights(const PgGrid *field, int heights[PG_PUYO_WIDTH])
{
  for (int x = 0; x < PG_PUYO_WIDTH; x++)
    heights[x] = measure_height(field, x);
}

int
pg_nazo_second_column(PgPuyoMove move)
{
  return move.column + (move.direction == PG_PUYO_RIGHT) - (move.direction == PG_PUYO_LEFT);
}

/* Whether the way from where pairs appear to `column`, both included, stays below `height`. */
static gboolean
is_open(const int heights[PG_PUYO_WIDTH], int column, int height)
{
  if (column < 0 || column >= PG_PUYO_WIDTH)
    return FALSE;

  for (int x = MIN(column, PG_NAZO_ENTRY_COLUMN); x <= MAX(column, PG_NAZO_ENTRY_COLUMN); x++) {
    if (heights[x] >= height)
      return FALSE;
  }
  return TRUE;
}

/* A floor kick, or a quick turn between two tall columns, lifts a pair over tall ones. */
static gboolean
can_climb(const int heights[PG_PUYO_WIDTH])
{
  for (int x = 0; x < PG_PUYO_WIDTH; x++) {
    if (heights[x] == STEP_HEIGHT && is_open(heights, x, TALL_HEIGHT))
      return TRUE;
  }
  return heights[PG_NAZO_ENTRY_COLUMN - 1] >= TALL_HEIGHT &&
         heights[PG_NAZO_ENTRY_COLUMN + 1] >= TALL_HEIGHT;
}

gboolean
pg_nazo_can_reach(const int heights[PG_PUYO_WIDTH], PgPuyoMove move)
{
  int barrier = can_climb(heights) ? FULL_HEIGHT : TALL_HEIGHT;

  return move.direction != PG_PUYO_UNPLACED && is_open(heights, move.column, barrier) &&
         is_open(heights, pg_nazo_second_column(move), barrier) &&
         (move.direction != PG_PUYO_DOWN || heights[move.column] < TALL_HEIGHT);
}

static PgNazoGame *
game_new(const PgPuzzle *puzzle, guint n_played)
{
  PgNazoGame *game = g_atomic_rc_box_new0(PgNazoGame);

  game->puzzle = pg_puzzle_ref(puzzle);
  game->n_played = n_played;
  if (n_played == pg_puyo_get_setup(puzzle)->n_turns)
    game->verdict = PG_NAZO_OUT_OF_PAIRS;
  return game;
}

/* A game has no legal move if, for example, the drawing fills the cell where pairs appear. */
static gboolean
is_stuck(const PgNazoGame *game)
{
  PgPuyoMove moves[PG_NAZO_MAX_MOVES];

  return game->verdict == PG_NAZO_PLAYING && pg_nazo_game_list_moves(game, moves) == 0;
}

PgNazoGame *
pg_nazo_game_new(const PgPuzzle *puzzle)
{
  PgNazoGame *game = game_new(puzzle, 0);

  game->field = pg_puyo_settle(puzzle->grid);
  if (is_stuck(game))
    game->verdict = PG_NAZO_DEAD;
  return game;
}

const PgPuyoTurn *
pg_nazo_game_get_next_turn(const PgNazoGame *game)
{
  if (game->verdict != PG_NAZO_PLAYING)
    return NULL;
  return &pg_puyo_get_setup(game->puzzle)->turns[game->n_played];
}

guint
pg_nazo_game_list_moves(const PgNazoGame *game, PgPuyoMove moves[PG_NAZO_MAX_MOVES])
{
  const PgPuyoTurn *turn = pg_nazo_game_get_next_turn(game);
  int heights[PG_PUYO_WIDTH];
  guint count = 0;

  if (turn == NULL)
    return 0;
  if (turn->dropped != PG_CELL_EMPTY) {
    moves[0] = (PgPuyoMove){PG_PUYO_UNPLACED};
    return 1;
  }

  PgPuyoDirection last = turn->pivot == turn->second ? PG_PUYO_RIGHT : PG_PUYO_LEFT;

  pg_nazo_measure_heights(game->field, heights);
  for (PgPuyoDirection direction = PG_PUYO_UP; direction <= last; direction++) {
    for (int x = 0; x < PG_PUYO_WIDTH; x++) {
      if (pg_nazo_can_reach(heights, (PgPuyoMove){direction, x}))
        moves[count++] = (PgPuyoMove){direction, x};
    }
  }
  return count;
}

/* A piece that would rest above row 13 is thrown away. */
static void
land(PgGrid *field, int x, PgCell cell)
{
  int height = measure_height(field, x);

  if (height < FULL_HEIGHT)
    pg_grid_set(field, x, FULL_HEIGHT - 1 - height, cell);
}

PgGrid *
pg_nazo_place(const PgGrid *field, const PgPuyoTurn *turn, PgPuyoMove move)
{
  PgGrid *placed = pg_grid_fork(field);

  if (turn->dropped != PG_CELL_EMPTY) {
    for (int x = 0; x < PG_PUYO_WIDTH; x++) {
      for (int i = 0; i < turn->counts[x]; i++)
        land(placed, x, turn->dropped);
    }
  } else if (move.direction == PG_PUYO_DOWN) {
    land(placed, move.column, turn->second);
    land(placed, move.column, turn->pivot);
  } else {
    land(placed, move.column, turn->pivot);
    land(placed, pg_nazo_second_column(move), turn->second);
  }
  return placed;
}

/* What one turn's chain has done towards the goal. It starts with the totals of earlier turns. */
typedef struct {
  const PgPuyoGoal *goal;
  PgNazoTotals totals;
  int n_links;
  gboolean saw_match; /* Whether a single link or group has been what the goal asks for. */
} GoalTally;

static gboolean
is_target(PgCell cell, int target)
{
  gboolean is_garbage = cell == PG_PUYO_GARBAGE || cell == PG_PUYO_HARD || cell == PG_PUYO_POINT ||
                        cell == PG_PUYO_SUN;

  switch (target) {
  case PG_PUYO_TARGET_NONE:
    return FALSE;
  case PG_PUYO_TARGET_ANY:
    return is_garbage || pg_puyo_is_color(cell);
  case PG_PUYO_TARGET_COLORED:
    return pg_puyo_is_color(cell);
  case PG_PUYO_GARBAGE:
    return is_garbage;
  default:
    return cell == target;
  }
}

static int
count_targets(const PgGrid *field, int target)
{
  int count = 0;

  for (int y = 0; target != PG_PUYO_TARGET_NONE && y < field->height; y++) {
    for (int x = 0; x < field->width; x++)
      count += is_target(pg_grid_get(field, x, y), target);
  }
  return count;
}

/* `groups` holds the PgPuyoGroups whose pop led from `before` to `after`. */
static void
tally_link(GoalTally *tally, const GArray *groups, const PgGrid *before, const PgGrid *after)
{
  const PgPuyoGoal *goal = tally->goal;
  int removed = count_targets(before, goal->color) - count_targets(after, goal->color);
  gboolean has_size = FALSE;
  guint colors = 0;
  int places = 0;

  for (guint i = 0; i < groups->len; i++) {
    const PgPuyoGroup *group = &g_array_index(groups, PgPuyoGroup, i);

    colors |= 1U << group->color;
    if (is_target(group->color, goal->color)) {
      places++;
      has_size |= pg_nazo_is_enough(goal, (int)group->cells->len);
    }
  }

  tally->n_links++;
  tally->totals.colors |= colors;
  tally->totals.count += removed;
  tally->saw_match |=
      (goal->kind == PG_PUYO_GOAL_COLORS && pg_nazo_is_enough(goal, __builtin_popcount(colors))) ||
      (goal->kind == PG_PUYO_GOAL_COUNT && pg_nazo_is_enough(goal, removed)) ||
      (goal->kind == PG_PUYO_GOAL_PLACES && pg_nazo_is_enough(goal, places)) ||
      (goal->kind == PG_PUYO_GOAL_CONNECT && has_size);
}

/* `field` is what the turn's chain has left. */
static gboolean
is_goal_met(const GoalTally *tally, const PgGrid *field)
{
  const PgPuyoGoal *goal = tally->goal;

  if (count_targets(field, goal->clear) > 0)
    return FALSE;

  switch (goal->kind) {
  case PG_PUYO_GOAL_NONE:
    return FALSE;
  case PG_PUYO_GOAL_CLEAR:
    return TRUE;
  case PG_PUYO_GOAL_CHAIN:
    return pg_nazo_is_enough(goal, tally->n_links);
  case PG_PUYO_GOAL_TOTAL_COLORS:
    return pg_nazo_is_enough(goal, __builtin_popcount(tally->totals.colors));
  case PG_PUYO_GOAL_TOTAL_COUNT:
    return pg_nazo_is_enough(goal, tally->totals.count);
  default:
    return tally->saw_match;
  }
}

/* Takes `game` from its placed field to its field at rest. */
static void
run_chain(PgNazoGame *game, GoalTally *tally)
{
  PgPuyoColumns all = pg_puyo_all_columns(game->placed);
  g_autoptr(PgPuyoChain) chain =
      pg_puyo_chain_resume(game->puzzle, game->placed, &all, (PgPuyoOutcome){0});

  while (TRUE) {
    g_autoptr(PgGrid) before = pg_grid_fork(chain->field);
    g_autoptr(GArray) groups = pg_puyo_chain_next(chain);

    if (groups == NULL)
      break;
    tally_link(tally, groups, before, chain->field);
  }
  game->field = pg_grid_ref(chain->field);
  game->outcome = chain->outcome;
  game->totals = tally->totals;
}

PgNazoGame *
pg_nazo_game_play(const PgNazoGame *game, PgPuyoMove move)
{
  const PgPuyoTurn *turn = pg_nazo_game_get_next_turn(game);
  int heights[PG_PUYO_WIDTH];

  pg_nazo_measure_heights(game->field, heights);
  if (turn == NULL || (turn->dropped == PG_CELL_EMPTY && !pg_nazo_can_reach(heights, move)))
    return NULL;

  PgNazoGame *next = game_new(game->puzzle, game->n_played + 1);
  GoalTally tally = {.goal = &pg_puyo_get_setup(game->puzzle)->goal, .totals = game->totals};

  next->placed = pg_nazo_place(game->field, turn, move);
  run_chain(next, &tally);
  if (is_goal_met(&tally, next->field))
    next->verdict = PG_NAZO_SOLVED;
  else if (pg_grid_get(next->field, PG_NAZO_ENTRY_COLUMN, FULL_HEIGHT - TALL_HEIGHT) !=
               PG_CELL_EMPTY ||
           is_stuck(next))
    next->verdict = PG_NAZO_DEAD;
  return next;
}

PgNazoGame *
pg_nazo_game_ref(const PgNazoGame *game)
{
  return g_atomic_rc_box_acquire((gpointer)game);
}

static void
clear_game(gpointer data)
{
  PgNazoGame *game = data;

  pg_puzzle_unref(game->puzzle);
  pg_grid_unref(game->field);
  g_clear_pointer(&game->placed, pg_grid_unref);
}

void
pg_nazo_game_unref(PgNazoGame *game)
{
  g_atomic_rc_box_release_full(game, clear_game);
}
