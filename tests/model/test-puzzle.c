#include "support/support.h"
#include "toy.h"

static void
test_edits_leave_the_original_alone(void)
{
  g_autoptr(PgPuzzle) plain = toy_puzzle("a.");
  g_autoptr(PgPuzzle) other = toy_puzzle("bb/bb");
  g_autoptr(PgPuzzle) titled = pg_puzzle_with_text(plain, PG_TEXT_TITLE, "Stairs");
  g_autoptr(PgPuzzle) numbered = toy_with_number(titled, 4);
  g_autoptr(PgPuzzle) redrawn = pg_puzzle_with_grid(numbered, other->grid);

  assert_rows(redrawn, "bb/bb");
  g_assert_cmpstr(pg_puzzle_get_text(redrawn, PG_TEXT_TITLE), ==, "Stairs");
  g_assert_true(redrawn->details == numbered->details);

  assert_rows(numbered, "a.");
  g_assert_null(titled->details);
  g_assert_cmpstr(pg_puzzle_get_text(plain, PG_TEXT_TITLE), ==, "");
}

static void
test_empty_text_is_no_text(void)
{
  g_autoptr(PgPuzzle) plain = toy_puzzle("a");
  g_autoptr(PgPuzzle) noted = pg_puzzle_with_text(plain, PG_TEXT_NOTES, "note");
  g_autoptr(PgPuzzle) emptied = pg_puzzle_with_text(noted, PG_TEXT_NOTES, "");
  g_autoptr(PgPuzzle) removed = pg_puzzle_with_text(noted, PG_TEXT_NOTES, NULL);

  g_assert_null(emptied->texts[PG_TEXT_NOTES]);
  g_assert_true(pg_puzzle_equal(removed, plain));
  g_assert_cmpstr(pg_puzzle_get_text(noted, PG_TEXT_NOTES), ==, "note");
}

static void
test_texts_are_no_part_of_the_problem(void)
{
  g_autoptr(PgPuzzle) plain = toy_puzzle("a");

  for (PgText which = 0; which < PG_N_TEXTS; which++) {
    g_autoptr(PgPuzzle) worded = pg_puzzle_with_text(plain, which, "text");

    g_assert_true(pg_puzzle_same_problem(plain, worded));
    g_assert_false(pg_puzzle_equal(plain, worded));
  }
}

static void
test_cells_kind_and_details_are_the_problem(void)
{
  PgKind other_kind = toy_kind;
  g_autoptr(PgPuzzle) plain = toy_puzzle("a");
  g_autoptr(PgPuzzle) other_cells = toy_puzzle("b");
  g_autoptr(PgPuzzle) foreign = pg_puzzle_new(&other_kind, plain->grid, NULL);
  g_autoptr(PgPuzzle) four = toy_with_number(plain, 4);
  g_autoptr(PgPuzzle) four_again = toy_with_number(plain, 4);
  g_autoptr(PgPuzzle) five = toy_with_number(plain, 5);

  g_assert_false(pg_puzzle_same_problem(plain, other_cells));
  g_assert_false(pg_puzzle_same_problem(plain, foreign));
  g_assert_false(pg_puzzle_same_problem(plain, four));
  g_assert_false(pg_puzzle_equal(four, five));
  g_assert_true(pg_puzzle_equal(four, four_again));
}

static void
test_details_go_with_their_last_puzzle(void)
{
  g_autoptr(PgPuzzle) plain = toy_puzzle("a");
  g_autoptr(GPtrArray) puzzles = pg_puzzle_array_new();
  PgPuzzle *numbered = toy_with_number(plain, 4);

  toy_details_cleared = 0;
  g_ptr_array_add(puzzles, pg_puzzle_with_text(numbered, PG_TEXT_TITLE, "Four"));
  pg_puzzle_unref(numbered);
  g_assert_cmpint(toy_details_cleared, ==, 0);
  g_ptr_array_set_size(puzzles, 0);
  g_assert_cmpint(toy_details_cleared, ==, 1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/puzzle/edits-leave-the-original-alone", test_edits_leave_the_original_alone);
  g_test_add_func("/puzzle/empty-text-is-no-text", test_empty_text_is_no_text);
  g_test_add_func("/puzzle/texts-are-no-part-of-the-problem",
                  test_texts_are_no_part_of_the_problem);
  g_test_add_func("/puzzle/cells-kind-and-details-are-the-problem",
                  test_cells_kind_and_details_are_the_problem);
  g_test_add_func("/puzzle/details-go-with-their-last-puzzle",
                  test_details_go_with_their_last_puzzle);
  return g_test_run();
}
