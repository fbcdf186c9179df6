/* Setups, and what shared code gets from the kind's table. */
#include "fields.h"
#include "kinds/puyo/plain.h"

#include <string.h>

static void
assert_answer(const char *rows, PgPuyoRules rules, const char *expected, const char *warning)
{
  g_autoptr(PgPuzzle) puzzle = field_new(rows, rules);
  g_autoptr(PgAnswer) answer = pg_puyo_kind.solve(puzzle, NULL);
  g_autoptr(GString) text = g_string_new(answer->headline);

  for (guint i = 0; i < answer->n_figures; i++)
    g_string_append_printf(text, "; %s %s", answer->figures[i].name, answer->figures[i].value);
  g_assert_cmpstr(text->str, ==, expected);
  g_assert_cmpstr(answer->warning, ==, warning);
}

static void
test_answer(void)
{
  assert_answer(THREE_CHAIN, PG_PUYO_CLASSIC,
                "3 chains; Score 1000; Garbage sent 14; Puyos left 0; All clear Yes", NULL);
  assert_answer("G..../.RRRR/..!#=", PG_PUYO_CLASSIC,
                "1 chain; Score 40; Garbage sent 0; Puyos left 2; All clear No",
                "2 puyos are floating. They fall only after a pop.");
  assert_answer("R/.", PG_PUYO_TSU, "0 chains; Score 0; Garbage sent 0; Puyos left 1; All clear No",
                "1 puyo is floating. It falls before anything pops.");
}

static void
assert_task(const PgPuzzle *puzzle, const char *goal, const char *task)
{
  g_autofree char *its_goal = pg_puyo_kind.describe_goal(puzzle);
  g_autofree char *its_task = pg_puyo_kind.describe_task(puzzle);

  g_assert_cmpstr(its_goal, ==, goal);
  g_assert_cmpstr(its_task, ==, task);
}

static void
test_task(void)
{
  const PgPuyoTurn pair = {.pivot = PG_PUYO_RED, .second = PG_PUYO_BLUE};
  g_autoptr(PgPuzzle) field = field_new("R/G", (PgPuyoRules){.pop = 3});
  g_autoptr(PgGrid) grid = pg_grid_new(PG_PUYO_WIDTH, PG_PUYO_TSU_HEIGHT, PG_GRID_BYTES);
  g_autoptr(PgPuzzle) tsu = pg_puyo_new(grid, PG_PUYO_TSU);
  g_autoptr(PgPuzzle) nazo =
      pg_puyo_with_setup(tsu, &(PgPuyoSetup){PG_PUYO_TSU, {PG_PUYO_GOAL_CHAIN, 3}, 1, &pair});

  assert_task(field, NULL,
              "Groups of 3 or more pop, and the rest fall. Each round is a chain: how many?");
  assert_task(nazo, "Make exactly 3 chains.", "Place 1 pair to reach the goal.");
}

static void
test_repair(void)
{
  g_autoptr(PgPuzzle) untitled = field_new("RG/.B/..", PG_PUYO_TSU);
  g_autoptr(PgPuzzle) puzzle = pg_puzzle_with_text(untitled, PG_TEXT_TITLE, "Stairs");
  g_autoptr(PgPuzzle) repaired = pg_puyo_kind.repair(puzzle);

  assert_rows(repaired, "../.G/RB");
  g_assert_cmpstr(pg_puzzle_get_text(repaired, PG_TEXT_TITLE), ==, "Stairs");
  g_assert_true(pg_puyo_rules_equal(pg_puyo_get_setup(repaired)->rules, PG_PUYO_TSU));
}

static void
test_cell_names(void)
{
  g_autoptr(GString) names = g_string_new(NULL);

  g_assert_cmpuint(strlen(pg_puyo_kind.symbols), ==, PG_PUYO_N_CELLS);
  for (int i = 0; i < PG_PUYO_N_CELLS; i++)
    g_string_append_printf(names, "%c%s ", pg_puyo_kind.symbols[i], pg_puyo_kind.cell_names[i]);
  g_assert_cmpstr(names->str, ==,
                  ".empty Rred Ggreen Bblue Yyellow Ppurple 6orange 7teal 8pink 9brown "
                  "#garbage %hard =iron !wall +point $sun ");
}

static void
test_default_setup(void)
{
  g_autoptr(PgPuzzle) bare = pg_kind_parse_literal(&pg_puyo_kind, "R/G", NULL);
  g_autoptr(PgPuzzle) classic = pg_puyo_new(bare->grid, PG_PUYO_CLASSIC);
  g_autoptr(PgPuzzle) tsu = pg_puyo_new(bare->grid, PG_PUYO_TSU);

  g_assert_true(pg_puzzle_same_problem(bare, classic));
  g_assert_false(pg_puzzle_same_problem(tsu, bare));
}

static gboolean
has_setup(const PgPuzzle *puzzle, const PgPuyoSetup *setup)
{
  g_autoptr(PgPuzzle) other = pg_puyo_with_setup(puzzle, setup);

  return pg_puzzle_same_problem(puzzle, other);
}

static void
test_setup(void)
{
  PgPuyoTurn turns[] = {
      {.pivot = PG_PUYO_RED, .second = PG_PUYO_BLUE, .move = {PG_PUYO_LEFT, 2}},
      {.dropped = PG_PUYO_HARD, .counts = {0, 1, 0, 0, 0, 2}},
  };
  PgPuyoSetup setup = {PG_PUYO_TSU, {PG_PUYO_GOAL_CHAIN, 3}, G_N_ELEMENTS(turns), turns};
  g_autoptr(PgPuzzle) field = field_new("R/G", PG_PUYO_CLASSIC);
  g_autoptr(PgPuzzle) puzzle = pg_puyo_with_setup(field, &setup);
  const PgPuyoSetup *stored = pg_puyo_get_setup(puzzle);

  g_assert_true(has_setup(puzzle, &setup));
  turns[1].counts[5] = 3;
  g_assert_cmpint(stored->turns[1].counts[5], ==, 2);
  g_assert_false(has_setup(puzzle, &setup));

  turns[1] = stored->turns[1];
  turns[0].move.column++;
  g_assert_false(has_setup(puzzle, &setup));

  setup = *stored;
  setup.goal.or_more = TRUE;
  g_assert_false(has_setup(puzzle, &setup));

  setup = *stored;
  setup.n_turns--;
  g_assert_false(has_setup(puzzle, &setup));
}

static void
test_cancel(void)
{
  g_autoptr(PgPuzzle) puzzle = field_new(THREE_CHAIN, PG_PUYO_CLASSIC);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  PgPuyoOutcome outcome;
  PgGrid *final = NULL;

  g_assert_true(pg_puyo_solve(puzzle, &outcome, NULL, cancellable));
  g_cancellable_cancel(cancellable);
  g_assert_false(pg_puyo_solve(puzzle, &outcome, &final, cancellable));
  g_assert_false(pg_puyo_solve_plain(puzzle, &outcome, &final, cancellable));
  g_assert_null(final);
  g_assert_null(pg_puyo_kind.solve(puzzle, cancellable));
  g_assert_null(pg_puyo_kind.explain(puzzle, cancellable));
}

static void
test_group_at_a_cell(void)
{
  g_autoptr(PgPuzzle) puzzle =
      field_new("RRR./R.R#/RRR#/GG.R", (PgPuyoRules){.pop = 4, .hidden_rows = 1});
  g_autoptr(PgScene) scene = pg_puyo_kind.sketch(puzzle);
  g_autoptr(PgRegion) ring = pg_puyo_kind.find_region(scene, (PgPoint){0, 1}, NULL);
  g_autoptr(PgRegion) corner = pg_puyo_kind.find_region(scene, (PgPoint){3, 3}, NULL);

  g_assert_cmpstr(ring->text, ==, "Group of 5 puyos");
  g_assert_true(pg_region_contains(ring, (PgPoint){2, 1}));
  g_assert_cmpstr(corner->text, ==, "Group of 1 puyo");
  g_assert_null(pg_puyo_kind.find_region(scene, (PgPoint){0, 0}, NULL));
  g_assert_null(pg_puyo_kind.find_region(scene, (PgPoint){1, 1}, NULL));
  g_assert_null(pg_puyo_kind.find_region(scene, (PgPoint){3, 1}, NULL));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/puyo/kind/answer", test_answer);
  g_test_add_func("/puyo/kind/task", test_task);
  g_test_add_func("/puyo/kind/repair", test_repair);
  g_test_add_func("/puyo/kind/cell-names", test_cell_names);
  g_test_add_func("/puyo/kind/default-setup", test_default_setup);
  g_test_add_func("/puyo/kind/setup", test_setup);
  g_test_add_func("/puyo/kind/cancel", test_cancel);
  g_test_add_func("/puyo/kind/group-at-a-cell", test_group_at_a_cell);
  return g_test_run();
}
