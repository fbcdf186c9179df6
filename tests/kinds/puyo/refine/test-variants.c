/* Holds the refiner to brute force, which plays every game through the plain rules. */
#include "kinds/puyo/fields.h"
#include "kinds/puyo/nazo-puzzles.h"
#include "kinds/puyo/nazo/game.h"
#include "kinds/puyo/nazo/replay.h"
#include "kinds/puyo/plain.h"
#include "kinds/puyo/refine/refine.h"
#include "kinds/puyo/refine/searches.h"
#include "model/annotations.h"

#include <string.h>

#define EMPTY_ROWS "....../....../....../....../....../....../....../....../"

enum {
  LITTLE_WORK = 10000 /* This keeps the tests quick without optimization. */
};

/* NOLINTBEGIN(misc-no-recursion): one frame for each turn. */
static guint
brute_force(const PgNazoGame *game)
{
  PgPuyoMove moves[PG_NAZO_MAX_MOVES];
  guint count = game->verdict == PG_NAZO_SOLVED;

  for (guint i = pg_nazo_game_list_moves(game, moves); i-- > 0;) {
    g_autoptr(PgNazoGame) next = pg_nazo_game_play(game, moves[i]);

    count += brute_force(next);
  }
  return count;
}
/* NOLINTEND(misc-no-recursion) */

static void
append_rounds(GString *text, const PgPuzzle *puzzle, const PgGrid *field)
{
  g_autoptr(PgPuzzle) drawn = pg_puzzle_with_grid(puzzle, field);
  g_autoptr(PgPuyoChain) chain = pg_puyo_chain_new(drawn);

  for (GArray *groups; (groups = pg_puyo_chain_next(chain)) != NULL; g_array_unref(groups)) {
    guint8 counts[PG_PUYO_N_COLORS + 1][PG_PUYO_WIDTH * PG_PUYO_TSU_HEIGHT] = {0};

    for (guint i = 0; i < groups->len; i++)
      counts[g_array_index(groups, PgPuyoGroup, i).color]
            [g_array_index(groups, PgPuyoGroup, i).cells->len]++;
    g_string_append_printf(text, "%u:", chain->outcome.chains);
    for (guint color = 0; color < G_N_ELEMENTS(counts); color++) {
      for (guint size = 0; size < G_N_ELEMENTS(counts[0]); size++) {
        if (counts[color][size] > 0)
          g_string_append_printf(text, "%u*%u*%u ", color, size, counts[color][size]);
      }
    }
  }
}

/* Plays the puzzle's own moves, which must solve it, and lists what pops in each round. */
static char *
write_chain(const PgPuzzle *puzzle)
{
  g_autoptr(PgNazoGame) game = pg_nazo_game_new(puzzle);
  GString *text = g_string_new(NULL);

  while (game->verdict == PG_NAZO_PLAYING) {
    g_autoptr(PgNazoGame) before = game;

    game = pg_nazo_game_play(before, pg_nazo_game_get_next_turn(before)->move);
    g_assert_nonnull(game);
    append_rounds(text, puzzle, game->placed);
  }
  g_assert_cmpint(game->verdict, ==, PG_NAZO_SOLVED);
  return g_string_free(text, FALSE);
}

static gboolean
is_at_rest(const PgPuzzle *puzzle)
{
  PgPuyoOutcome outcome;

  pg_puyo_solve_plain(puzzle, &outcome, NULL, NULL);
  return outcome.chains == 0;
}

/* Without its added pieces, each column is the original's. */
static void
check_field(const PgPuzzle *original, const PgRefineOptions *options, const PgVariant *variant)
{
  g_autoptr(PgGrid) before = pg_puyo_settle(original->grid);
  g_autoptr(PgGrid) after = pg_puyo_settle(variant->puzzle->grid);
  guint n_added = 0;

  g_assert_true(variant->puzzle == original || pg_grid_equal(after, variant->puzzle->grid));
  g_assert_true(is_at_rest(variant->puzzle) || !is_at_rest(original));
  for (int x = 0; x < PG_PUYO_WIDTH; x++) {
    for (int row = 0, old_y = PG_PUYO_TSU_HEIGHT - 1; row < PG_PUYO_TSU_HEIGHT; row++) {
      int y = PG_PUYO_TSU_HEIGHT - 1 - row;

      if (options->fixed_cells[x] >> row & 1)
        g_assert_cmpint(pg_grid_get(after, x, y), ==, pg_grid_get(before, x, y));
      if (variant->added_cells[x] >> row & 1)
        n_added++;
      else
        g_assert_cmpint(pg_grid_get(after, x, y), ==, pg_grid_get(before, x, old_y--));
    }
  }
  g_assert_cmpuint(n_added, ==, variant->changes.garbage + variant->changes.puyos);
}

static void
check_pairs(const PgPuzzle *original, const PgRefineOptions *options, const PgVariant *variant)
{
  const PgPuyoSetup *before = pg_puyo_get_setup(original);
  const PgPuyoTurn *turn = pg_puyo_get_setup(variant->puzzle)->turns;
  int surplus[PG_PUYO_N_COLORS + 1] = {0};

  for (guint i = 0; i < before->n_turns; i++) {
    const PgPuyoTurn *old = &before->turns[i];

    if (old->dropped != PG_CELL_EMPTY)
      continue;
    while (turn->dropped != PG_CELL_EMPTY)
      turn++;
    if (options->fixed_turns >> i & 1)
      g_assert_true(turn->pivot == old->pivot && turn->second == old->second);
    else if (options->forbids_one_color)
      g_assert_cmpint(turn->pivot, !=, turn->second);
    surplus[old->pivot]--;
    surplus[old->second]--;
    surplus[turn->pivot]++;
    surplus[turn++->second]++;
  }
  for (gsize color = 0; color < G_N_ELEMENTS(surplus); color++)
    g_assert_cmpint(surplus[color], ==, 0);
}

/* Returns whether a changed variant with one solution is on offer. */
static gboolean
check_variants(const PgPuzzle *puzzle, const PgRefineOptions *options)
{
  g_autoptr(PgRefinement) refinement = pg_refine(puzzle, options, PG_SEARCH_UNLIMITED);
  g_autofree char *intended = write_chain(puzzle);
  g_autofree char *shortfall = pg_refinement_phrase_shortfall(refinement);
  guint n_changes = 0;

  g_assert_true(refinement->finished);
  g_assert_true(refinement->variants->len > 0 || shortfall != NULL);
  for (guint i = 0; i < refinement->variants->len; i++) {
    const PgVariant *variant = refinement->variants->pdata[i];
    g_autoptr(PgNazoGame) game = pg_nazo_game_new(variant->puzzle);
    g_autofree char *chain = write_chain(variant->puzzle);

    g_assert_cmpuint(brute_force(game), ==, variant->n_solutions);
    g_assert_cmpint(shortfall == NULL, ==, variant->n_solutions == 1);
    g_assert_cmpstr(chain, ==, intended);
    check_field(puzzle, options, variant);
    check_pairs(puzzle, options, variant);
    g_assert_cmpuint(pg_changes_count(variant->changes), >=, n_changes);
    n_changes = pg_changes_count(variant->changes);
  }
  return shortfall == NULL && n_changes > 0;
}

/* `pairs` is as in "RG BB". The pairs carry the first solution. */
static PgPuzzle *
solved_puzzle(const char *rows, const char *pairs, PgPuyoGoal goal)
{
  g_autoptr(PgPuzzle) field = field_new(rows, PG_PUYO_TSU);
  g_autoptr(PgNazoSolutions) solutions = pg_nazo_solutions_new();
  const char *symbols = pg_puyo_kind.symbols;
  PgPuyoTurn turns[4] = {0};
  guint n_turns = (guint)(strlen(pairs) + 1) / 3;

  for (gsize i = 0; i < n_turns; i++) {
    turns[i].pivot = (PgCell)(strchr(symbols, pairs[3 * i]) - symbols);
    turns[i].second = (PgCell)(strchr(symbols, pairs[3 * i + 1]) - symbols);
  }

  g_autoptr(PgPuzzle) puzzle =
      puzzle_new(field->grid, (PgPuyoSetup){PG_PUYO_TSU, goal, n_turns, turns});

  pg_nazo_solve(puzzle, PG_SEARCH_UNLIMITED, solutions);

  g_autoptr(GArray) moves = pg_nazo_solutions_dup_moves(solutions, 0);

  return pg_nazo_with_moves(puzzle, moves);
}

static PgPuzzle *
lifted_puzzle(void)
{
  return solved_puzzle(EMPTY_ROWS "....../...YG./.R.GRG/RRBBBG/YYYRRR", "YB YY YR", CHAIN(6));
}

/* The fields have iron, hard puyos and floating ones, and the goals are of every kind. */
static void
test_random_puzzles(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(21);
  guint n_wanted = g_test_thorough() ? 2000 : 64, n_unique = 0;

  for (guint n_tried = 0; n_tried < n_wanted;) {
    g_autoptr(PgPuzzle) puzzle =
        random_puzzle(rand, 1 + n_tried % PG_PUYO_GOAL_CLEAR, 1 + (n_tried % 3 > 0));
    g_autoptr(PgNazoSolutions) solutions = pg_nazo_solutions_new();
    PgRefineOptions options = {n_tried, .forbids_one_color = n_tried % 5 == 0,
                               .fixed_turns = n_tried % 7 == 0, .max_work = LITTLE_WORK};

    pg_nazo_solve(puzzle, PG_SEARCH_UNLIMITED, solutions);
    if (pg_nazo_solutions_get_count(solutions) < 2 || pg_nazo_solutions_get_count(solutions) > 8)
      continue;

    g_autoptr(GArray) moves = pg_nazo_solutions_dup_moves(solutions, 1);
    g_autoptr(PgPuzzle) marked = pg_nazo_with_moves(puzzle, moves);

    if (!pg_refine_check(marked, NULL))
      continue;
    options.fixed_cells[n_tried % PG_PUYO_WIDTH] = (guint16)g_rand_int_range(rand, 0, 1 << 13);
    n_unique += check_variants(marked, &options);
    n_tried++;
  }
  g_assert_cmpuint(n_unique, >=, n_wanted / 4);
}

static void
test_a_lifted_chain(void)
{
  g_autoptr(PgPuzzle) puzzle = lifted_puzzle();

  g_assert_true(check_variants(puzzle, &(PgRefineOptions){.max_work = 10 * LITTLE_WORK}));
}

static void
test_floating_pieces_are_fixed_where_they_land(void)
{
  g_autoptr(PgPuzzle) field =
      pg_kind_parse_literal(&pg_puyo_kind, EMPTY_ROWS "R...../G...../....../....../BY....", NULL);
  PgRefineOptions options = {0};

  pg_refine_fix_area(&options, field->grid, (PgRect){0, 8, 2, 1});
  g_assert_cmphex(options.fixed_cells[0], ==, 1 << 2);
  g_assert_cmphex(options.fixed_cells[1], ==, 1 << 4);
}

static void
test_marks_follow_raised_pieces(void)
{
  g_autoptr(PgPuzzle) field =
      pg_kind_parse_literal(&pg_puyo_kind, EMPTY_ROWS "....../....../....../....../R.....", NULL);
  g_autoptr(PgPuzzle) raised =
      pg_kind_parse_literal(&pg_puyo_kind, EMPTY_ROWS "....../....../....../R...../#.....", NULL);
  g_autoptr(PgAnnotations) marks =
      pg_annotations_with_items(NULL, &(PgAnnotation){PG_ANNOTATION_CIRCLE, {0, 12}, {0, 12}}, 1);
  g_autoptr(PgPuzzle) marked = pg_puzzle_with_annotations(field, marks);
  g_autoptr(PgPuzzle) taken = pg_variant_apply(&(PgVariant){raised, .added_cells = {1}}, marked);

  g_assert_true(pg_grid_equal(taken->grid, raised->grid));
  g_assert_cmpint(taken->annotations->items[0].from.y, ==, 11);
}

/* Four of the six puyos are yellow, so some pair must have one colour. */
static void
test_no_deal(void)
{
  g_autoptr(PgPuzzle) puzzle = lifted_puzzle();
  g_autoptr(PgRefinement) refinement =
      pg_refine(puzzle, &(PgRefineOptions){.forbids_one_color = TRUE}, PG_SEARCH_UNLIMITED);

  g_assert_true(refinement->has_no_deal);
  g_assert_cmpuint(refinement->variants->len, ==, 0);
}

/* Bitboards cannot play a wall, so the plain rules take over. */
static void
test_a_wall(void)
{
  g_autoptr(PgPuzzle) puzzle =
      solved_puzzle(EMPTY_ROWS "....../....../....../RR..G./!!..G.", "RR", CHAIN(1));

  g_assert_true(check_variants(puzzle, &(PgRefineOptions){0}));
}

static void
test_threads_change_nothing(void)
{
  g_autoptr(PgPuzzle) puzzle =
      solved_puzzle(EMPTY_ROWS "....../....../....../RY..../RY....", "RY RY", CHAIN(2));
  PgRefineOptions options = {.seed = 5, .max_work = 4 * LITTLE_WORK};
  g_autoptr(PgRefinement) one = pg_refine(puzzle, &options, PG_SEARCH_UNLIMITED);
  g_autoptr(PgRefinement) three = pg_refine(puzzle, &options, &(PgSearchLimits){.threads = 3});

  g_assert_cmpuint(one->variants->len, >, 0);
  g_assert_cmpuint(one->variants->len, ==, three->variants->len);
  for (guint i = 0; i < one->variants->len; i++)
    g_assert_true(pg_puzzle_equal(((PgVariant *)one->variants->pdata[i])->puzzle,
                                  ((PgVariant *)three->variants->pdata[i])->puzzle));
}

static void
test_cancelling(void)
{
  g_autoptr(PgPuzzle) puzzle = lifted_puzzle();
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(PgRefinement) refinement = NULL;
  g_autofree char *shortfall = NULL;

  g_cancellable_cancel(cancellable);
  refinement = pg_refine(puzzle, &(PgRefineOptions){0}, &(PgSearchLimits){1, 0, cancellable});
  shortfall = pg_refinement_phrase_shortfall(refinement);
  g_assert_false(refinement->finished);
  g_assert_cmpstr(shortfall, ==, "The search ended before it found a variant.");
}

static PgGrid *
find_shape(const PgPuzzle *puzzle)
{
  g_autoptr(PgTimeline) replay = pg_nazo_replay_new(puzzle, NULL, NULL);

  return pg_grid_ref(pg_nazo_replay_get_game(replay, replay->length)->placed);
}

static void
test_groups(void)
{
  g_autoptr(PgPuzzle) puzzle = solved_puzzle(EMPTY_ROWS "....../....../....../RY..../RY....",
                                             "RY RY", (PgPuyoGoal){PG_PUYO_GOAL_CHAIN, 1, TRUE});
  g_autoptr(PgNazoSolutions) solutions = pg_nazo_solutions_new();
  gboolean complete;
  PgSolutionGroups *groups = pg_grouped_solutions_search.run(
      &(PgSearchInput){puzzle, PG_SEARCH_UNLIMITED, .findings = solutions}, &complete);
  g_autofree char *my_chain = write_chain(puzzle);
  g_autoptr(PgGrid) my_shape = find_shape(puzzle);
  guint total = 0;

  for (PgLikeness likeness = 0; likeness < PG_N_LIKENESSES; likeness++) {
    const GArray *indices = groups->indices[likeness];

    g_assert_cmpuint(indices->len, >, 0);
    for (guint i = 0; i < indices->len; i++, total++) {
      g_autoptr(GArray) moves =
          pg_nazo_solutions_dup_moves(solutions, g_array_index(indices, guint, i));
      g_autoptr(PgPuzzle) played = pg_nazo_with_moves(puzzle, moves);
      g_autofree char *chain = write_chain(played);
      g_autoptr(PgGrid) shape = find_shape(played);

      g_assert_cmpint(pg_puzzle_equal(played, puzzle), ==, likeness == PG_LIKENESS_MINE);
      g_assert_cmpint(pg_grid_equal(shape, my_shape), ==, likeness <= PG_LIKENESS_SHAPE);
      g_assert_cmpint(g_str_equal(chain, my_chain), ==, likeness <= PG_LIKENESS_CHAIN);
    }
  }
  g_assert_cmpuint(total, ==, pg_nazo_solutions_get_count(solutions));
  pg_grouped_solutions_search.free_result(groups);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/variants/random", test_random_puzzles);
  g_test_add_func("/variants/lifted", test_a_lifted_chain);
  g_test_add_func("/variants/floating", test_floating_pieces_are_fixed_where_they_land);
  g_test_add_func("/variants/marks", test_marks_follow_raised_pieces);
  g_test_add_func("/variants/no-deal", test_no_deal);
  g_test_add_func("/variants/wall", test_a_wall);
  g_test_add_func("/variants/threads", test_threads_change_nothing);
  g_test_add_func("/variants/cancelling", test_cancelling);
  g_test_add_func("/variants/groups", test_groups);
  return g_test_run();
}
