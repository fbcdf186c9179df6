#include "base/error.h"
#include "fields.h"
#include "kinds/puyo/generator.h"
#include "kinds/puyo/nazo/game.h"

static GPtrArray *
generate(PgPuyoGeneratorOptions options, guint count, guint64 seed, guint threads)
{
  g_autoptr(GError) error = NULL;
  GPtrArray *puzzles =
      pg_generate(&pg_puyo_generator, &options, count, seed, &(PgSearchLimits){threads}, &error);

  g_assert_no_error(error);
  g_assert_cmpuint(puzzles->len, ==, count);
  return puzzles;
}

static int
count_puyos(const PgGrid *grid)
{
  int count = 0;

  for (int y = 0; y < grid->height; y++) {
    for (int x = 0; x < grid->width; x++)
      count += pg_grid_get(grid, x, y) != PG_CELL_EMPTY;
  }
  return count;
}

/* The rules, the size, the colours, nothing floating, and room for a pair to appear. */
static void
assert_well_formed(const PgPuzzle *puzzle, PgPuyoGeneratorOptions options)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);
  const PgGrid *grid = puzzle->grid;
  guint cells = 1;

  g_assert_true(pg_puyo_rules_equal(setup->rules, options.tsu ? PG_PUYO_TSU : PG_PUYO_CLASSIC));
  g_assert_cmpint(grid->width, ==, 6);
  g_assert_cmpint(grid->height, ==, options.tsu ? 13 : 12);
  g_assert_cmpint(setup->n_turns, ==, options.pairs);
  g_assert_true(!options.tsu || pg_grid_get(grid, 2, 1) == PG_CELL_EMPTY);

  for (int y = 0; y < grid->height; y++) {
    for (int x = 0; x < grid->width; x++) {
      cells |= 1U << pg_grid_get(grid, x, y);
      if (y > 0 && pg_grid_get(grid, x, y - 1) != PG_CELL_EMPTY)
        g_assert_cmpint(pg_grid_get(grid, x, y), !=, PG_CELL_EMPTY);
    }
  }
  for (guint i = 0; i < setup->n_turns; i++) {
    cells |= 1U << setup->turns[i].pivot | 1U << setup->turns[i].second;
    g_assert_cmpint(setup->turns[i].move.direction, ==, PG_PUYO_UNPLACED);
  }
  g_assert_cmphex(cells, ==, (2U << options.colors) - 1);
}

/* Whether taking the top puyo off some column leaves a field in which nothing pops. */
static gboolean
has_trigger(const PgPuzzle *puzzle)
{
  for (int x = 0; x < puzzle->grid->width; x++) {
    g_autoptr(PgGrid) grid = pg_grid_fork(puzzle->grid);
    int y = 0;

    while (y < grid->height - 1 && pg_grid_get(grid, x, y) == PG_CELL_EMPTY)
      y++;
    pg_grid_set(grid, x, y, PG_CELL_EMPTY);

    g_autoptr(PgPuzzle) before = pg_puzzle_with_grid(puzzle, grid);
    if (field_solve(before, NULL).chains == 0)
      return TRUE;
  }
  return FALSE;
}

static void
check_chain(PgPuyoGeneratorOptions options)
{
  g_autoptr(GPtrArray) puzzles = generate(options, 1, options.chains, 1);
  const PgPuzzle *puzzle = puzzles->pdata[0];
  g_autoptr(PgGrid) final = NULL;

  assert_well_formed(puzzle, options);
  g_assert_cmpint(field_solve(puzzle, &final).chains, ==, options.chains);
  g_assert_cmpint(count_puyos(puzzle->grid) - count_puyos(final), ==, 4 * options.chains);
  g_assert_true(has_trigger(puzzle));
}

static void
test_chains(void)
{
  for (int tsu = 0; tsu <= 1; tsu++) {
    check_chain((PgPuyoGeneratorOptions){1, tsu, 1});
    for (int chains = 1; chains <= 18 + tsu; chains++) {
      check_chain((PgPuyoGeneratorOptions){chains, tsu, 4});
      check_chain((PgPuyoGeneratorOptions){chains, tsu, 9 - chains % 5});
      check_chain((PgPuyoGeneratorOptions){chains, tsu, chains <= 10 ? 2 : 3});
    }
  }
}

/* By the plain rules, trying every move. A solution must use all the pairs. */
static guint
count_solutions(const PgNazoGame *game) /* NOLINT(misc-no-recursion) */
{
  PgPuyoMove moves[PG_NAZO_MAX_MOVES];
  guint n_moves = pg_nazo_game_list_moves(game, moves);
  guint count = game->verdict == PG_NAZO_SOLVED;

  if (count > 0)
    g_assert_cmpuint(game->n_played, ==, pg_puyo_get_setup(game->puzzle)->n_turns);

  for (guint i = 0; i < n_moves; i++) {
    g_autoptr(PgNazoGame) next = pg_nazo_game_play(game, moves[i]);
    count += count_solutions(next);
  }
  return count;
}

static void
test_nazo(void)
{
  static const PgPuyoGeneratorOptions all_options[] = {
      {1, TRUE, 1, 1}, {1, TRUE, 4, 1}, {2, TRUE, 2, 1},  {3, TRUE, 9, 2},  {7, TRUE, 3, 2},
      {4, TRUE, 4, 3}, {1, TRUE, 5, 4}, {19, TRUE, 4, 1}, {19, TRUE, 5, 4},
  };

  for (guint i = 0; i < G_N_ELEMENTS(all_options); i++) {
    g_autoptr(GPtrArray) puzzles = generate(all_options[i], 1, i, 1);
    const PgPuzzle *puzzle = puzzles->pdata[0];
    const PgPuyoGoal goal = {PG_PUYO_GOAL_CHAIN, all_options[i].chains};
    g_autoptr(PgNazoGame) game = pg_nazo_game_new(puzzle);

    assert_well_formed(puzzle, all_options[i]);
    g_assert_cmpmem(&pg_puyo_get_setup(puzzle)->goal, sizeof goal, &goal, sizeof goal);
    g_assert_cmpuint(field_solve(puzzle, NULL).chains, ==, 0);
    g_assert_cmpuint(count_solutions(game), ==, 1);
  }
}

static void
test_seeds(void)
{
  static const PgPuyoGeneratorOptions all_options[] = {
      {1, FALSE, 1}, {15, FALSE, 4}, {3, TRUE, 4, 2}};
  const guint count = 12;

  for (guint i = 0; i < G_N_ELEMENTS(all_options); i++) {
    g_autoptr(GPtrArray) alone = generate(all_options[i], count, 7, 1);
    g_autoptr(GPtrArray) shared = generate(all_options[i], count, 7, 3);
    g_autoptr(GPtrArray) other = generate(all_options[i], 1, 8, 1);

    g_assert_false(pg_puzzle_equal(alone->pdata[0], other->pdata[0]));
    for (guint j = 0; j < count; j++) {
      g_assert_true(pg_puzzle_equal(alone->pdata[j], shared->pdata[j]));
      for (guint k = 0; k < j; k++)
        g_assert_false(pg_puzzle_equal(alone->pdata[j], alone->pdata[k]));
    }
  }
}

static void
test_refusals(void)
{
  static const struct {
    PgPuyoGeneratorOptions options;
    PgError code;
    const char *words;
  } cases[] = {
      {{0, FALSE, 4}, PG_ERROR_INVALID, "at least 1"},
      {{19, FALSE, 4}, PG_ERROR_LIMIT, "at most 18 chains"},
      {{20, TRUE, 4}, PG_ERROR_LIMIT, "at most 19 chains"},
      {{G_MAXINT, TRUE, 4}, PG_ERROR_LIMIT, "at most 19 chains"},
      {{3, TRUE, 0}, PG_ERROR_LIMIT, "from 1 to 9"},
      {{3, TRUE, 10}, PG_ERROR_LIMIT, "from 1 to 9"},
      {{2, TRUE, 1}, PG_ERROR_LIMIT, "at least 2 colours"},
      {{1, TRUE, 1, 2}, PG_ERROR_LIMIT, "at least 2 colours"},
      {{3, TRUE, 4, -1}, PG_ERROR_LIMIT, "to 12 pairs"},
      {{3, TRUE, 4, 13}, PG_ERROR_LIMIT, "to 12 pairs"},
      {{3, FALSE, 4, 2}, PG_ERROR_UNSUPPORTED, "Tsu"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(
        pg_generate(&pg_puyo_generator, &cases[i].options, 1, 1, PG_SEARCH_UNLIMITED, &error));
    g_assert_error(error, PG_ERROR, (int)cases[i].code);
    g_assert_nonnull(strstr(error->message, cases[i].words));
  }
}

static void
test_giving_up(void)
{
  static const PgPuyoGeneratorOptions all_options[] = {{19, TRUE, 2}, {1, TRUE, 2, 12}};

  for (guint i = 0; i < G_N_ELEMENTS(all_options); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(
        pg_generate(&pg_puyo_generator, &all_options[i], 1, 1, &(PgSearchLimits){2, 0.02}, &error));
    g_assert_error(error, PG_ERROR, PG_ERROR_GAVE_UP);
    g_assert_true(g_str_has_suffix(error->message, "Try more colours."));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/generator/chains", test_chains);
  g_test_add_func("/generator/nazo", test_nazo);
  g_test_add_func("/generator/seeds", test_seeds);
  g_test_add_func("/generator/refusals", test_refusals);
  g_test_add_func("/generator/giving-up", test_giving_up);
  return g_test_run();
}
