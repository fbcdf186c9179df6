/* The search for orders of the pairs that have one solution, against trying every order. */
#include "kinds/puyo/nazo/game.h"
#include "nazo-puzzles.h"

/* NOLINTBEGIN(misc-no-recursion): one call for each turn. */
/* Tries every list of pairs, and counts those of the same puyos that have one solution. */
static guint
count_unique_orders(const PgPuzzle *puzzle, PgPuyoTurn *turns, guint turn, int *left)
{
  PgPuyoSetup setup = *pg_puyo_get_setup(puzzle);
  guint n_unique = 0;

  if (turn == setup.n_turns) {
    setup.turns = turns;
    g_autoptr(PgPuzzle) dealt = pg_puyo_with_setup(puzzle, &setup);
    return count_solutions(dealt) == PG_NAZO_ONE;
  }
  if (turns[turn].dropped != PG_CELL_EMPTY)
    return count_unique_orders(puzzle, turns, turn + 1, left);

  for (int pivot = PG_PUYO_RED; pivot <= PG_PUYO_BLUE; pivot++) {
    for (int second = pivot; second <= PG_PUYO_BLUE; second++) {
      turns[turn] = (PgPuyoTurn){.pivot = (PgCell)pivot, .second = (PgCell)second};
      left[pivot]--;
      left[second]--;
      if (left[pivot] >= 0 && left[second] >= 0)
        n_unique += count_unique_orders(puzzle, turns, turn + 1, left);
      left[pivot]++;
      left[second]++;
    }
  }
  return n_unique;
}
/* NOLINTEND(misc-no-recursion) */

static void
check_carries_its_solution(const PgPuzzle *puzzle)
{
  const PgPuyoTurn *turns = pg_puyo_get_setup(puzzle)->turns;
  g_autoptr(PgNazoGame) game = pg_nazo_game_new(puzzle);

  while (game->verdict == PG_NAZO_PLAYING) {
    PgNazoGame *next = pg_nazo_game_play(game, turns[game->n_played].move);

    g_assert_nonnull(next);
    pg_nazo_game_unref(game);
    game = next;
  }
  g_assert_cmpint(game->verdict, ==, PG_NAZO_SOLVED);
  g_assert_cmpint(count_solutions(puzzle), ==, PG_NAZO_ONE);
}

static void
test_reorder(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(7);
  guint n_found = 0;

  for (guint i = 0; i < 200; i++) {
    g_autoptr(PgPuzzle) drawn = random_puzzle(rand, PG_PUYO_GOAL_CHAIN, 3 + i % 2);
    PgPuyoSetup setup = *pg_puyo_get_setup(drawn);
    g_autofree PgPuyoTurn *turns = g_memdup2(setup.turns, setup.n_turns * sizeof *turns);
    int left[PG_PUYO_N_COLORS + 1] = {0};
    gboolean complete = FALSE;

    for (guint turn = 0; turn < setup.n_turns; turn++) {
      left[turns[turn].pivot]++;
      left[turns[turn].second]++;
      turns[turn].pivot = MIN(setup.turns[turn].pivot, setup.turns[turn].second);
      turns[turn].second = MAX(setup.turns[turn].pivot, setup.turns[turn].second);
    }
    setup.goal = CHAIN(2);
    setup.turns = turns;

    g_autoptr(PgPuzzle) puzzle = pg_puyo_with_setup(drawn, &setup);
    g_autoptr(GPtrArray) orders =
        pg_nazo_reorder(puzzle, &(PgSearchLimits){.threads = 2}, &complete);

    g_assert_true(complete);
    g_assert_cmpuint(orders->len + (count_solutions(puzzle) == PG_NAZO_ONE), ==,
                     count_unique_orders(puzzle, turns, 0, left));
    for (guint order = 0; order < orders->len; order++)
      check_carries_its_solution(orders->pdata[order]);
    n_found += orders->len;
  }
  g_assert_cmpuint(n_found, >, 10);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/puyo/nazo-reorder/random", test_reorder);
  return g_test_run();
}
