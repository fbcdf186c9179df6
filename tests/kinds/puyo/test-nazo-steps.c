/* The moves of a Nazo puzzle as steps, as ghosts and as an order of pops. */
#include "fields.h"
#include "kinds/puyo/link-numbers.h"
#include "kinds/puyo/nazo/replay.h"
#include "kinds/puyo/nazo/step-sources.h"
#include "nazo-puzzles.h"

#define EMPTY_ROWS "....../....../....../....../....../....../....../....../....../....../....../"

static const PgPuyoTurn turns[] = {
    {.pivot = PG_PUYO_RED, .second = PG_PUYO_YELLOW, .move = {PG_PUYO_RIGHT, 0}},
    {.pivot = PG_PUYO_RED, .second = PG_PUYO_YELLOW, .move = {PG_PUYO_UP, 0}},
};

static PgPuzzle *
make_puzzle(const char *rows, PgPuyoGoal goal)
{
  g_autoptr(PgPuzzle) field = field_new(rows, PG_PUYO_TSU);

  return pg_puyo_with_setup(field, &(PgPuyoSetup){PG_PUYO_TSU, goal, G_N_ELEMENTS(turns), turns});
}

static PgTimeline *
choose(const PgPuzzle *puzzle, const char *id, GError **error)
{
  const PgStepChoice *choice = pg_puyo_kind.step_choices;
  PgStepSource source;

  while (!g_str_equal(choice->id, id))
    choice++;
  g_assert_true(choice->suits(puzzle));
  source = choice->make(puzzle);
  return source.explain(puzzle, source.data, NULL, error);
}

/* Each ghost is written as its symbol, column, row and label. */
static void
assert_ghosts(const PgScene *scene, const char *expected)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < scene->movers->len; i++) {
    const PgMover *ghost = &g_array_index(scene->movers, PgMover, i);

    g_assert_cmpint(ghost->spot.marks, ==, PG_MARK_GHOST);
    g_string_append_printf(text, "%c%d,%d:%u ", pg_puyo_kind.symbols[ghost->spot.cell], ghost->x,
                           (int)ghost->y, ghost->spot.label);
  }
  g_assert_cmpstr(g_strchomp(text->str), ==, expected);
}

static void
test_ghosts_and_pop_order(void)
{
  g_autoptr(PgPuzzle) puzzle = make_puzzle(EMPTY_ROWS "RY..../RY....", CHAIN(2));
  g_autoptr(PgTimeline) answer = pg_puyo_kind.explain(puzzle, NULL);
  g_autoptr(PgTimeline) replay = choose(puzzle, PG_STEPS_MOVES, NULL);
  g_autoptr(PgScene) start = pg_timeline_scene(replay, 0, 1);
  g_autofree char *words = pg_scene_describe(start, (PgPoint){0, 8});
  g_autofree char *summary = NULL;
  g_autofree char *advice = NULL;
  g_autoptr(PgScene) order = pg_puyo_link_numbers_for_steps(replay, PG_SEARCH_UNLIMITED, &summary);
  g_autoptr(PgScene) bare = pg_puyo_link_numbers_for_steps(answer, PG_SEARCH_UNLIMITED, &advice);

  assert_ghosts(start, "R0,10:1 Y1,10:1 Y0,8:2 R0,9:2");
  g_assert_cmpstr(words, ==, "yellow comes in turn 2");
  assert_ghosts(order, "R0,10:1 Y1,10:2 Y0,8:2 R0,9:1");
  g_assert_cmpuint(pg_scene_get(order, 1, 12).label, ==, 2);
  g_assert_cmpstr(summary, ==, "8 puyos pop.");
  g_assert_null(bare->movers);
  g_assert_cmpstr(advice, ==, "Choose a solution to see what it pops.");
}

/* The first pair pops the reds, which makes room for a second pair that the picture cannot hold. */
static void
test_ghosts_without_room(void)
{
  g_autoptr(PgPuzzle) puzzle = make_puzzle("....../....../R...../R...../R=..../==..../==..../"
                                           "==..../==..../==..../==..../==..../==....",
                                           CHAIN(2));
  g_autoptr(PgTimeline) replay = choose(puzzle, PG_STEPS_MOVES, NULL);
  g_autofree char *summary = NULL;
  g_autoptr(PgScene) order = pg_puyo_link_numbers_for_steps(replay, PG_SEARCH_UNLIMITED, &summary);

  assert_ghosts(order, "R0,1:1 Y1,3:0 R0,0:0");
  g_assert_cmpstr(summary, ==, "4 puyos pop.");
}

static void
test_refusals(void)
{
  g_autoptr(PgPuzzle) hopeless = make_puzzle(EMPTY_ROWS "....../......", CHAIN(2));
  g_autoptr(PgPuzzle) walled = make_puzzle(".=..../.=..../.=..../.=..../.=..../.=..../.=..../"
                                           ".=..../.=..../.=..../.=..../.=..../.=....",
                                           CHAIN(2));
  g_autoptr(GError) unsolved = NULL;
  g_autoptr(GError) unreached = NULL;

  g_assert_null(choose(hopeless, PG_STEPS_SOLUTION, &unsolved));
  g_assert_cmpstr(unsolved->message, ==, "The puzzle has no solution.");
  g_assert_null(choose(walled, PG_STEPS_MOVES, &unreached));
  g_assert_cmpstr(unreached->message, ==, "The first move is out of reach.");
}

static void
test_first_solution_is_listed_first(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(16);
  guint n_solved = 0;

  for (guint i = 0; i < 240; i++) {
    g_autoptr(PgPuzzle) puzzle = random_puzzle(rand, 1 + i % PG_PUYO_GOAL_CLEAR, 2 + i % 3);
    g_autoptr(PgNazoSolutions) all = pg_nazo_solutions_new();
    g_autoptr(PgTimeline) replay = choose(puzzle, PG_STEPS_SOLUTION, NULL);
    g_autoptr(GArray) moves = pg_nazo_replay_dup_moves(replay);
    g_autofree char *summary = NULL;
    guint index;

    pg_nazo_solve(puzzle, PG_SEARCH_UNLIMITED, all);
    g_assert_cmpint(replay != NULL, ==, pg_nazo_solutions_get_count(all) > 0);
    if (replay == NULL)
      continue;
    n_solved++;
    g_assert_true(pg_nazo_solutions_find(all, moves, &index));
    g_assert_cmpuint(index, ==, 0);
    pg_scene_unref(pg_puyo_link_numbers_for_steps(replay, PG_SEARCH_UNLIMITED, &summary));
    g_assert_nonnull(summary);
  }
  g_assert_cmpuint(n_solved, >, 10);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/nazo/steps/ghosts-and-pop-order", test_ghosts_and_pop_order);
  g_test_add_func("/nazo/steps/ghosts-without-room", test_ghosts_without_room);
  g_test_add_func("/nazo/steps/refusals", test_refusals);
  g_test_add_func("/nazo/steps/first-solution", test_first_solution_is_listed_first);
  return g_test_run();
}
