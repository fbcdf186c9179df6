#include "support/support.h"
#include "toy.h"

static void
test_literal_maps_symbols_to_cells(void)
{
  g_autoptr(PgPuzzle) puzzle = toy_puzzle(".ab/b..");

  assert_rect(pg_grid_bounds(puzzle->grid), 0, 0, 3, 2);
  g_assert_cmpint(pg_grid_get(puzzle->grid, 0, 0), ==, PG_CELL_EMPTY);
  g_assert_cmpint(pg_grid_get(puzzle->grid, 1, 0), ==, 1);
  g_assert_cmpint(pg_grid_get(puzzle->grid, 0, 1), ==, 2);
  assert_rows(puzzle, ".ab/b..");
}

static void
test_row_is_appended(void)
{
  g_autoptr(PgPuzzle) puzzle = toy_puzzle(".ab/b..");
  g_autoptr(GString) text = g_string_new("row ");

  pg_kind_append_row(&toy_kind, puzzle->grid, 1, text);
  g_assert_cmpstr(text->str, ==, "row b..");
}

static void
test_answer_copies_its_figures(void)
{
  g_autoptr(PgAnswer) answer = pg_answer_new(g_strdup("8 clicks"));
  char value[] = "3";

  pg_answer_add_figure(answer, "Openings", value);
  value[0] = '5';
  pg_answer_add_figure(answer, "Islands", value);

  g_assert_cmpstr(answer->headline, ==, "8 clicks");
  g_assert_cmpuint(answer->n_figures, ==, 2);
  g_assert_cmpstr(answer->figures[0].value, ==, "3");
  g_assert_cmpstr(answer->figures[1].name, ==, "Islands");
  g_assert_null(answer->warning);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/kind/literal-maps-symbols-to-cells", test_literal_maps_symbols_to_cells);
  g_test_add_func("/kind/row-is-appended", test_row_is_appended);
  g_test_add_func("/kind/answer-copies-its-figures", test_answer_copies_its_figures);
  return g_test_run();
}
