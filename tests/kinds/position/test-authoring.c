/* Generated positions, needless numbers, and positions taken from a board. */
#include "base/bits.h"
#include "kinds/mines/logic/deductions.h"
#include "kinds/mines/mines.h"
#include "kinds/position/generator.h"
#include "kinds/position/one-answer.h"
#include "kinds/position/proof.h"
#include "kinds/position/review.h"
#include "plain.h"
#include "support/fixtures.h"
#include "support/support.h"

static void
test_generated_positions_have_one_cell_of_their_level(void)
{
  for (int level = 0; level <= PG_REASON_TOTAL; level++) {
    PgPositionGeneratorOptions options = {9, 8, 14, level};
    g_autoptr(GPtrArray) made =
        pg_generate(&pg_position_generator, &options, 6, 5, PG_SEARCH_UNLIMITED, NULL);
    g_autoptr(GPtrArray) again =
        pg_generate(&pg_position_generator, &options, 6, 5, &(PgSearchLimits){.threads = 2}, NULL);

    for (guint i = 0; i < made->len; i++) {
      g_autoptr(PgChances) chances = pg_chances_of(made->pdata[i], NULL);
      g_autoptr(PgPositionProof) proof = pg_position_prove(chances, NULL);
      int reason = (int)g_array_index(proof->steps, PgPositionStep, 0).argument.reason;

      g_assert_true(pg_puzzle_equal(made->pdata[i], again->pdata[i]));
      g_assert_cmpint(pg_position_get_total(made->pdata[i]), ==, 14);
      g_assert_cmpuint(chances->n_safe, ==, 1);
      g_assert_cmpuint(proof->steps->len, ==, 1);
      g_assert_cmpuint(chances->clues.n_unknown, >, level == PG_REASON_TOTAL ? 1 : 6);
      g_assert_true(level > 0 ? reason == level : reason == 2 || reason == 3);
    }
  }
}

static void
test_impossible_options_are_refused(void)
{
  static const PgPositionGeneratorOptions options[] = {{513, 9, 10}, {9, 9, 0}, {3, 3, 8}};

  for (gsize i = 0; i < G_N_ELEMENTS(options); i++)
    g_assert_false(pg_position_generator.check(&options[i], NULL));
}

static PgPositionReview *
review(const PgPuzzle *puzzle)
{
  gboolean complete = FALSE;
  PgPositionReview *result =
      pg_position_review_search.run(&(PgSearchInput){puzzle, PG_SEARCH_UNLIMITED}, &complete);

  g_assert_true(complete);
  return result;
}

static gboolean
keeps_answer(const PgPuzzle *puzzle, const PgGrid *cells)
{
  g_autoptr(PgPuzzle) edited = pg_puzzle_with_grid(puzzle, cells);
  g_autoptr(PgChances) before = pg_chances_of(puzzle, NULL);
  g_autoptr(PgChances) after = pg_chances_of(edited, NULL);
  gboolean is_same = TRUE;

  for (int place = 0; place < cells->width * cells->height; place++) {
    PgPoint cell = {place % cells->width, place / cells->width};

    is_same &= pg_chances_is_safe(before, cell) == pg_chances_is_safe(after, cell);
  }
  return is_same;
}

static void
test_what_stays_is_needed(void)
{
  g_autoptr(GPtrArray) puzzles =
      pg_generate(&pg_position_generator, &(PgPositionGeneratorOptions){9, 9, 14}, 12, 3,
                  PG_SEARCH_UNLIMITED, NULL);
  PgRandom random = pg_random_start(22, 0);
  guint n_needless = 0;

  for (int i = 0; i < 200; i++)
    g_ptr_array_add(puzzles, random_position(&random));
  for (guint i = 0; i < puzzles->len; i++) {
    const PgPuzzle *puzzle = puzzles->pdata[i];
    PgPositionReview *found = review(puzzle);
    const PgGrid *lean = found->lean;
    guint n_covered = 0;

    g_assert_cmpint(lean != NULL, ==, found->n_safe > 0);
    g_assert_true(lean == NULL || keeps_answer(puzzle, lean));
    for (int place = 0; lean != NULL && place < lean->width * lean->height; place++) {
      int x = place % lean->width, y = place / lean->width;
      g_autoptr(PgGrid) leaner = pg_grid_fork(lean);

      pg_grid_set(leaner, x, y, PG_POSITION_COVERED);
      if (pg_position_cell_is_open(pg_grid_get(lean, x, y)))
        g_assert_false(keeps_answer(puzzle, leaner));
      else
        n_covered += pg_position_cell_is_open(pg_grid_get(puzzle->grid, x, y));
    }
    g_assert_cmpuint(found->n_needless, ==, n_covered);
    n_needless += n_covered;
    pg_position_review_search.free_result(found);
  }
  g_assert_cmpuint(n_needless, >, 100);
}

static void
test_one_answer_is_kept(void)
{
  PgDeadline never = pg_deadline_start(PG_SEARCH_UNLIMITED);
  PgRandom random = pg_random_start(23, 0);
  guint n_made = 0, n_hard = 0;

  for (int i = 0; i < 200; i++) {
    g_autoptr(PgPuzzle) puzzle = random_position(&random);
    g_autoptr(PgChances) before = pg_chances_of(puzzle, NULL);
    g_autoptr(PgGrid) cells =
        before->n_safe > 1
            ? pg_position_keep_one_answer(before, pg_position_get_total(puzzle), &never)
            : NULL;

    if (cells == NULL)
      continue;

    g_autoptr(PgPuzzle) made = pg_puzzle_with_grid(puzzle, cells);
    g_autoptr(PgChances) after = pg_chances_of(made, NULL);
    PlainCount plain = plain_count(made, ALL_FACTS);

    g_assert_cmpuint(plain.n_layouts, >, 0);
    g_assert_cmpuint(pg_bits_count(plain.safe), ==, 1);
    for (int place = 0; place < cells->width * cells->height; place++) {
      int x = place % cells->width, y = place / cells->width;

      g_assert_true(pg_grid_get(cells, x, y) != PG_POSITION_FLAG ||
                    pg_grid_get(puzzle->grid, x, y) == PG_POSITION_FLAG);
    }
    n_made++;
    n_hard += pg_position_find_level(after, &never) > PG_REASON_NUMBER;
  }
  g_assert_cmpuint(n_made, >, 50);
  g_assert_cmpuint(n_hard, >, 10);
}

static void
test_a_wrong_flag_is_not_taken(void)
{
  g_autoptr(PgPuzzle) board = mines("*..");
  g_autoptr(PgMode) game = pg_mines_kind.play_game(board);

  pg_mode_press(game, (PgPoint){2, 0}, PG_PRESS_SECONDARY);
  pg_mode_press(game, (PgPoint){0, 0}, PG_PRESS_SECONDARY);
  for (;; g_main_context_iteration(NULL, TRUE)) {
    g_autoptr(PgScene) scene = pg_mode_scene(game);
    g_autoptr(PgPuzzle) taken = pg_position_take_scene(scene);

    if (pg_scene_get(scene, 0, 0).marks & PG_MARK_FLAGGED) {
      assert_rows(taken, "FHH");
      return;
    }
  }
}

static void
test_a_moment_becomes_a_position(void)
{
  g_autoptr(PgPuzzle) board = mines("...*./...../*....");
  g_autoptr(PgTimeline) clicks = pg_mines_kind.explain(board, NULL);
  g_autoptr(PgTimeline) logic = pg_mines_deductions_new(
      board, pg_mines_prove(board->grid, (PgPoint){0, 0}, PG_SEARCH_UNLIMITED), NULL);
  g_autoptr(PgScene) clicked = pg_timeline_scene(clicks, 1, 1);
  g_autoptr(PgScene) cleared = pg_timeline_scene(logic, logic->length, 1);
  g_autoptr(PgPuzzle) early = pg_position_take_scene(clicked);
  g_autoptr(PgPuzzle) late = pg_position_take_scene(cleared);

  assert_rows(early, "001HH/111HH/HHHHH");
  g_assert_cmpint(pg_position_get_total(early), ==, 2);
  assert_rows(late, "001F1/11111/F1000");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/authoring/generated", test_generated_positions_have_one_cell_of_their_level);
  g_test_add_func("/authoring/refused", test_impossible_options_are_refused);
  g_test_add_func("/authoring/needless", test_what_stays_is_needed);
  g_test_add_func("/authoring/one-answer", test_one_answer_is_kept);
  g_test_add_func("/authoring/wrong-flag", test_a_wrong_flag_is_not_taken);
  g_test_add_func("/authoring/moment", test_a_moment_becomes_a_position);
  return g_test_run();
}
