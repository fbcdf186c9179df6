/* What a position says and shows: its answer, its steps and Try It. */
#include "plain.h"
#include "support/fixtures.h"

/* The 1 at the left finds a mine, which then completes the 1 beside it. */
#define TWO_STEPS "1H1HHHH"

static void
assert_steps(const char *rows, int total, const char *headline, const char *captions)
{
  g_autoptr(PgPuzzle) puzzle = position(rows, total);
  g_autoptr(PgAnswer) answer = pg_position_kind.solve(puzzle, NULL);
  g_autoptr(PgTimeline) steps = pg_position_kind.explain(puzzle, NULL);
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint step = 1; step <= steps->length; step++) {
    g_auto(PgCaption) caption = pg_timeline_describe(steps, step);

    g_string_append_printf(text, "%s%s", step > 1 ? " / " : "", caption.text);
  }
  g_assert_cmpstr(answer->headline, ==, headline);
  g_assert_cmpstr(text->str, ==, captions);
}

static void
test_answers_and_captions(void)
{
  assert_steps(TWO_STEPS, 2, "1 safe cell",
               "The 1 needs every covered neighbour, so 1 cell is a mine / "
               "The 1 has its mine, so 1 cell is safe");
  assert_steps("0H/HH", PG_NO_TOTAL, "3 safe cells", "No mine touches the 0, so 3 cells are safe");
  assert_steps("HHH/111", PG_NO_TOTAL, "2 safe cells",
               "Whatever completes the 1 also completes the 1, so 1 cell is safe / "
               "The 1 needs every covered neighbour, so 1 cell is a mine / "
               "The 1 has its mine, so 1 cell is safe");
  assert_steps("H1HHH", 1, "2 safe cells",
               "1 mine is left. In every layout that fits, 2 cells are safe");
  assert_steps("H1HHH", PG_NO_TOTAL, "0 safe cells", "");
}

static void
test_conflicts(void)
{
  static const char impossible[] = "Impossible";

  assert_steps("F1F", PG_NO_TOTAL, impossible, "The 1 touches too many flags");
  assert_steps("H3H", 3, impossible, "The 3 has too few covered neighbours for its mines");
  assert_steps("HHH/021", PG_NO_TOTAL, impossible, "These 2 numbers cannot agree");
  assert_steps("H1HH1H", 1, impossible, "These 2 numbers cannot agree with the total of mines");
  assert_steps("FFH", 1, impossible, "There are more flags than the total of mines");
  assert_steps("HH", 3, impossible, "The covered cells cannot hold the total of mines");
}

static void
assert_figures(PgScene *taken, const char *expected)
{
  g_autoptr(PgScene) scene = taken;
  g_autoptr(GString) figures = g_string_new(NULL);

  for (int x = 0; x < scene->puzzle->grid->width; x++) {
    PgSpot spot = pg_scene_get(scene, x, 0);

    g_string_append_printf(figures, "%s%u%s", x > 0 ? " " : "", spot.figure,
                           spot.marks & (PG_MARK_CURRENT | PG_MARK_WRONG) ? "!" : "");
  }
  g_assert_cmpstr(figures->str, ==, expected);
}

static void
test_scenes(void)
{
  g_autoptr(PgPuzzle) counted = position(TWO_STEPS, 2);
  g_autoptr(PgPuzzle) uncounted = position(TWO_STEPS, PG_NO_TOTAL);
  g_autoptr(PgTimeline) steps = pg_position_kind.explain(counted, NULL);
  g_autoptr(PgTimeline) bare_steps = pg_position_kind.explain(uncounted, NULL);
  g_autoptr(PgScene) answer = pg_timeline_scene(steps, 0, 1);
  g_autofree char *chance = pg_scene_describe(answer, (PgPoint){5, 0});

  assert_figures(pg_position_kind.sketch(counted), "0 0 0 0 0 0 0");
  assert_figures(pg_scene_ref(answer), "0 100 0 101 33 33 33");
  assert_figures(pg_timeline_scene(bare_steps, 0, 1), "0 100 0 101 0 0 0");
  assert_figures(pg_timeline_scene(steps, 1, 1), "0! 100 0 0 0 0 0");
  assert_figures(pg_timeline_scene(steps, 2, 1), "0 100 0! 101 0 0 0");
  g_assert_cmpstr(chance, ==, "33.33% chance of a mine");
}

static gboolean
has_heading(PgMode *mode, const char *heading)
{
  g_auto(PgModeStatus) status = pg_mode_describe(mode);

  return g_str_equal(status.heading, heading);
}

static void
test_try_it_asks_and_then_explains(void)
{
  /* The mine at the left has nothing to do with the safe cell, so the explanation leaves it out. */
  g_autoptr(PgPuzzle) puzzle = position("H11H1HHH", 3);
  g_autoptr(PgMode) mode = pg_position_kind.try_it(puzzle);

  pg_mode_press(mode, (PgPoint){7, 0}, PG_PRESS_PRIMARY);
  wait_until(has_heading(mode, "That cell may be a mine"));
  assert_figures(pg_mode_scene(mode), "0 0 0 0 0 0 0 0!");
  pg_mode_press(mode, (PgPoint){3, 0}, PG_PRESS_PRIMARY);
  g_assert_true(has_heading(mode, "That cell is a mine"));
  pg_mode_command(mode, PG_COMMAND_FINISH);
  g_assert_true(has_heading(mode, "There is a safe cell"));

  pg_mode_press(mode, (PgPoint){5, 0}, PG_PRESS_PRIMARY);
  g_assert_true(has_heading(mode, "Right: that cell is safe"));
  pg_mode_command(mode, PG_COMMAND_PROCEED);
  g_assert_true(has_heading(mode, "Why it is safe: step 1 of 2"));
  pg_mode_command(mode, PG_COMMAND_PROCEED);
  assert_figures(pg_mode_scene(mode), "0 0 0 100 0! 101 0 0");

  pg_mode_restart(mode);
  assert_figures(pg_mode_scene(mode), "0 0 0 0 0 0 0 0");
  pg_mode_command(mode, PG_COMMAND_PROCEED);
  g_assert_true(has_heading(mode, "Why it is safe: step 1 of 2"));
  pg_mode_undo(mode);
  g_assert_true(has_heading(mode, "Which cell is safe?"));
}

static void
test_try_it_without_a_safe_cell(void)
{
  g_autoptr(PgPuzzle) guess = position("H1H", 1);
  g_autoptr(PgPuzzle) impossible = position("F1F", 2);
  g_autoptr(PgMode) mode = pg_position_kind.try_it(guess);
  g_autoptr(PgMode) refused = pg_position_kind.try_it(impossible);

  pg_mode_command(mode, PG_COMMAND_FINISH);
  wait_until(has_heading(mode, "No cell is certainly safe"));
  assert_figures(pg_mode_scene(mode), "50 0 50");
  pg_mode_command(refused, PG_COMMAND_FINISH);
  wait_until(has_heading(refused, "This position cannot be played"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/steps/captions", test_answers_and_captions);
  g_test_add_func("/steps/conflicts", test_conflicts);
  g_test_add_func("/steps/scenes", test_scenes);
  g_test_add_func("/steps/try-it", test_try_it_asks_and_then_explains);
  g_test_add_func("/steps/try-it-guess", test_try_it_without_a_safe_cell);
  return g_test_run();
}
