#include "kinds/mines/clicks.h"
#include "kinds/mines/mines.h"
#include "model/numbering.h"
#include "support/support.h"

static void
assert_answer(const char *rows, const char *expected)
{
  g_autoptr(PgPuzzle) puzzle = pg_kind_parse_literal(&pg_mines_kind, rows, NULL);
  g_autoptr(PgAnswer) answer = pg_mines_kind.solve(puzzle, NULL);
  g_autoptr(GString) text = g_string_new(answer->headline);

  for (guint i = 0; i < answer->n_figures; i++)
    g_string_append_printf(text, "; %s %s", answer->figures[i].name, answer->figures[i].value);
  g_assert_cmpstr(text->str, ==, expected);
  g_assert_null(answer->warning);
}

static void
test_answer(void)
{
  assert_answer("..*../..*../.*..*/.*.../.*...",
                "8 clicks; 3BV 8; Openings 3; Single cells 5; Islands 2; Mines 6");
  assert_answer(".", "1 click; 3BV 1; Openings 1; Single cells 0; Islands 0; Mines 0");
  assert_answer("**", "0 clicks; 3BV 0; Openings 0; Single cells 0; Islands 0; Mines 2");
}

static PgTimeline *
explain_choice(const char *rows, guint index, GError **error)
{
  g_autoptr(PgPuzzle) puzzle = pg_kind_parse_literal(&pg_mines_kind, rows, NULL);
  const PgStepChoice *choice = &pg_mines_kind.step_choices[index];
  PgStepSource source = choice->make(puzzle);

  g_assert_cmpstr(source.id, ==, choice->id);
  return source.explain(puzzle, source.data, NULL, error);
}

static void
test_step_choices(void)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(PgTimeline) deductions = explain_choice("*.....*/*......", 0, NULL);
  g_autoptr(PgTimeline) chords = explain_choice(".../.*./...", 2, NULL);

  g_assert_cmpuint(deductions->length, ==, 4);
  g_assert_cmpuint(chords->length, ==, 5);
  g_assert_null(explain_choice("**", 0, &error));
  g_assert_true(g_str_has_prefix(error->message, "No safe cell to start from."));
}

static void
assert_caption_has(const PgTimeline *timeline, guint step, const char *expected)
{
  g_auto(PgCaption) caption = pg_timeline_describe(timeline, step);

  g_assert_nonnull(strstr(caption.text, expected));
}

static void
test_captions_follow_the_numbering(void)
{
  g_autoptr(PgPuzzle) puzzle = pg_kind_parse_literal(&pg_mines_kind, "./././*", NULL);
  g_autoptr(PgTimeline) clicks = pg_mines_kind.explain(puzzle, NULL);
  g_autoptr(PgTrace) trace = pg_trace_puzzle(puzzle, (PgTraceOptions){0}, NULL, NULL);
  g_autoptr(PgTimeline) deductions = explain_choice("./././*", 0, NULL);
  g_autoptr(PgTimeline) chords = explain_choice("./././*", 2, NULL);
  const char *places[] = {
      [PG_ORIGIN_ONE] = " 1, column 1",
      [PG_ORIGIN_ZERO] = " 0, column 0",
      [PG_ORIGIN_BOTTOM] = " 4, column 1",
  };

  for (int origin = PG_ORIGIN_BOTTOM; origin >= PG_ORIGIN_ONE; origin--) {
    pg_numbering_set_origin(pg_numbering_get_default(), origin);
    assert_caption_has(clicks, 1, places[origin]);
    assert_caption_has(&trace->timeline, 1, places[origin]);
    assert_caption_has(deductions, 2, places[origin]);
    assert_caption_has(chords, 1, places[origin]);
  }
}

static void
assert_guesses_legend(const char *rows, const char *expected)
{
  g_autoptr(PgPuzzle) puzzle = pg_kind_parse_literal(&pg_mines_kind, rows, NULL);
  g_autofree char *summary = NULL;

  pg_scene_unref(
      pg_overlay_find(&pg_mines_kind, "guesses")->make(puzzle, PG_SEARCH_UNLIMITED, &summary));
  g_assert_cmpstr(summary, ==, expected);
}

static void
test_legend_names_only_present_marks(void)
{
  assert_guesses_legend("..*", "Logic clears the board from the framed cell, with no guess.");
  assert_guesses_legend("*./..", "Logic stops at the question marks.");
  assert_guesses_legend("....**.*/....**..", "Logic stops at the question marks.");
  assert_guesses_legend("*.*./.*.*/*.*./.*.*",
                        "Logic stops at the question marks, and never reaches the tinted cells.");
  assert_guesses_legend("**", "No safe cell to start from");
}

static void
test_cancelled(void)
{
  g_autoptr(PgPuzzle) puzzle = pg_mines_new(3, 2);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  g_cancellable_cancel(cancellable);
  g_assert_null(pg_mines_kind.solve(puzzle, cancellable));
  g_assert_null(pg_mines_kind.explain(puzzle, cancellable));
}

static void
test_start(void)
{
  g_autoptr(PgPuzzle) plain = pg_mines_new(3, 2);
  g_autoptr(PgPuzzle) started = pg_mines_with_start(plain, &(PgPoint){2, 1});
  g_autoptr(PgPuzzle) same = pg_mines_with_start(plain, &(PgPoint){2, 1});
  g_autoptr(PgPuzzle) moved = pg_mines_with_start(started, &(PgPoint){0, 1});
  g_autoptr(PgPuzzle) removed = pg_mines_with_start(started, NULL);
  PgPoint start;

  assert_rows(started, ".../...");
  g_assert_false(pg_mines_get_start(plain, &start));
  g_assert_true(pg_mines_get_start(started, &start));
  g_assert_true(pg_point_equal(start, (PgPoint){2, 1}));
  g_assert_true(pg_puzzle_equal(started, same));
  g_assert_false(pg_puzzle_equal(started, moved));
  g_assert_false(pg_puzzle_equal(started, plain));
  g_assert_false(pg_puzzle_equal(plain, started));
  g_assert_true(pg_puzzle_equal(removed, plain));
}

static void
test_start_cut_off(void)
{
  g_autoptr(PgPuzzle) large = pg_mines_new(3, 3);
  g_autoptr(PgPuzzle) small = pg_mines_new(2, 3);
  g_autoptr(PgPuzzle) started = pg_mines_with_start(large, &(PgPoint){2, 0});
  g_autoptr(PgPuzzle) shrunk = pg_puzzle_with_grid(started, small->grid);
  PgPoint start;

  g_assert_false(pg_mines_get_start(shrunk, &start));
}

static void
test_opening_at_a_cell(void)
{
  g_autoptr(PgPuzzle) puzzle =
      pg_kind_parse_literal(&pg_mines_kind, "..*../..*../.*..*/.*.../.*...", NULL);
  g_autoptr(PgTimeline) clicks = pg_mines_kind.explain(puzzle, NULL);
  g_autoptr(PgScene) drawing = pg_mines_kind.sketch(puzzle);
  g_autoptr(PgScene) first_step = pg_timeline_scene(clicks, 1, 1);
  g_autoptr(PgRegion) from_rim = pg_mines_kind.find_region(drawing, (PgPoint){2, 3}, NULL);
  g_autoptr(GCancellable) cancelled = g_cancellable_new();

  g_assert_cmpstr(from_rim->text, ==, "Opening of 6 cells");
  g_assert_true(pg_region_contains(from_rim, (PgPoint){4, 4}));
  g_assert_false(pg_region_contains(from_rim, (PgPoint){5, 4}));
  g_assert_null(pg_mines_kind.find_region(drawing, (PgPoint){2, 0}, NULL));
  g_assert_null(pg_mines_kind.find_region(drawing, (PgPoint){0, 4}, NULL));
  g_assert_null(pg_mines_kind.find_region(first_step, (PgPoint){4, 4}, NULL));
  g_cancellable_cancel(cancelled);
  g_assert_null(pg_mines_kind.find_region(drawing, (PgPoint){4, 4}, cancelled));
}

/* The first click opens nothing that an earlier one could have taken. */
static void
test_opening_equals_first_click(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);

  for (int round = 0; round < 100; round++) {
    g_autoptr(PgGrid) grid = pg_grid_new(70 + round, 20, PG_GRID_BITS);

    for (int i = 0; i < 2 * round; i++)
      pg_grid_set(grid, g_rand_int_range(rand, 0, grid->width), g_rand_int_range(rand, 0, 20),
                  PG_MINE);

    g_autoptr(PgPuzzle) puzzle = pg_puzzle_new(&pg_mines_kind, grid, NULL);
    g_autoptr(PgTimeline) clicks = pg_mines_kind.explain(puzzle, NULL);
    g_autoptr(PgScene) drawing = pg_mines_kind.sketch(puzzle);
    g_autoptr(PgScene) opened = pg_timeline_scene(clicks, 1, 1);
    PgMinesClick click = pg_mines_clicks_get(clicks, 1);
    g_autoptr(PgRegion) region = pg_mines_kind.find_region(drawing, click.cell, NULL);

    g_assert_cmpuint(region->size, ==, click.revealed);
    for (int i = 0; i < grid->width * grid->height; i++) {
      PgPoint cell = {i % grid->width, i / grid->width};

      g_assert_cmpint(pg_region_contains(region, cell), ==,
                      !(pg_scene_get(opened, cell.x, cell.y).marks & PG_MARK_COVERED));
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mines/kind/answer", test_answer);
  g_test_add_func("/mines/kind/step-choices", test_step_choices);
  g_test_add_func("/mines/kind/captions-follow-the-numbering", test_captions_follow_the_numbering);
  g_test_add_func("/mines/kind/legend-names-only-present-marks",
                  test_legend_names_only_present_marks);
  g_test_add_func("/mines/kind/cancelled", test_cancelled);
  g_test_add_func("/mines/kind/start", test_start);
  g_test_add_func("/mines/kind/start-cut-off", test_start_cut_off);
  g_test_add_func("/mines/kind/opening-at-a-cell", test_opening_at_a_cell);
  g_test_add_func("/mines/kind/opening-equals-first-click", test_opening_equals_first_click);
  return g_test_run();
}
