#include "base/json/json.h"
#include "formats/formats.h"
#include "judge/mistakes/catalogue.h"
#include "judge/mistakes/timeline.h"
#include "kinds/mines/mines.h"
#include "kinds/mines/solver.h"
#include "kinds/puyo/solver.h"
#include "support/support.h"

#include <string.h>

static PgPuzzle *
random_puzzle(const PgKind *kind, GRand *rand)
{
  int width = g_rand_int_range(rand, 1, 10), height = g_rand_int_range(rand, 2, 14);
  int colors = g_rand_int_range(rand, 2, 6);
  double density = g_rand_double(rand);
  g_autoptr(PgGrid) grid = pg_grid_new(width, height, kind->depth);
  PgPuyoRules rules = {g_rand_int_range(rand, 2, 6), g_rand_boolean(rand), g_rand_boolean(rand)};

  for (int i = 0; i < width * height; i++) {
    if (kind == &pg_mines_kind)
      pg_grid_set(grid, i % width, i / width, g_rand_double(rand) < density * density);
    else if (g_rand_double(rand) > density * density)
      pg_grid_set(grid, i % width, i / width, PG_PUYO_PURPLE - g_rand_int_range(rand, 0, colors));
  }
  return kind == &pg_mines_kind ? pg_puzzle_new(kind, grid, NULL) : pg_puyo_new(grid, rules);
}

static gint64
right_answer(const PgPuzzle *puzzle)
{
  PgPuyoOutcome outcome;

  if (puzzle->kind == &pg_mines_kind)
    return pg_mines_count_clicks(puzzle->grid);
  pg_puyo_solve(puzzle, &outcome, NULL, NULL);
  return outcome.chains;
}

static void
test_no_variation(gconstpointer kind)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int i = 0; i < 3000; i++) {
    g_autoptr(PgPuzzle) puzzle = random_puzzle(kind, rand);

    g_assert_cmpint(pg_mistake_catalogue_find(kind)->solve(puzzle, PG_NO_VARIATION, NULL), ==,
                    right_answer(puzzle));
  }
}

static void
test_each_is_wrong_somewhere(gconstpointer kind)
{
  for (const PgMistake *const *each = pg_mistakes_of_kind(kind); *each != NULL; each++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    int wrong = 0;

    for (int i = 0; i < 500; i++) {
      g_autoptr(PgPuzzle) puzzle = random_puzzle(kind, rand);

      wrong += pg_mistake_solve(*each, puzzle) != right_answer(puzzle);
    }
    g_assert_cmpint(wrong, >, 0);
    g_assert_true(pg_mistake_find((*each)->id) == *each);
    g_assert_true(pg_mistake_find((*each)->name) == *each);
  }
}

static void
test_deep_searches(void)
{
  g_autoptr(PgGrid) grid = pg_grid_new(PG_PUYO_MAX_SIDE, PG_PUYO_MAX_SIDE, PG_GRID_BYTES);
  g_autoptr(PgPuzzle) board = pg_mines_new(500, 500);
  g_autoptr(PgPuzzle) field = NULL;

  for (int y = 0; y < grid->height; y++)
    memset(pg_grid_edit_row(grid, y), PG_PUYO_RED, grid->width);
  field = pg_puyo_new(grid, PG_PUYO_CLASSIC);
  g_assert_cmpint(pg_mistake_solve(pg_mistake_find("depth-not-size"), field), ==, 1);
  g_assert_cmpint(pg_mistake_solve(pg_mistake_find("flood-4"), board), ==, 1);
}

static guint
count_wrong_cells(const PgTimeline *timeline, guint step, double phase)
{
  g_autoptr(PgScene) scene = pg_timeline_scene(timeline, step, phase);
  const PgGrid *grid = timeline->puzzle->grid;
  guint count = 0;

  for (int i = 0; i < grid->width * grid->height; i++)
    count += (pg_scene_get(scene, i % grid->width, i / grid->width).marks & PG_MARK_WRONG) != 0;
  return count;
}

static void
check_timeline(const PgMistake *mistake, const PgPuzzle *puzzle)
{
  g_autoptr(PgTimeline) timeline = pg_mistake_explain(puzzle, mistake, NULL, NULL);
  const PgComparison *comparison = pg_mistake_get_comparison(timeline);

  g_assert_cmpint(comparison->answer, ==, pg_mistake_solve(mistake, puzzle));
  g_assert_cmpint(comparison->right_answer, ==, right_answer(puzzle));
  g_assert_true(comparison->wrong_step > 0 || comparison->answer == comparison->right_answer);
  g_assert_cmpuint(comparison->wrong_step, <=, timeline->length);
  for (guint step = 1; step <= timeline->length; step++) {
    g_auto(PgCaption) caption = pg_timeline_describe(timeline, step);

    g_assert_cmpint(caption.icon.marks == PG_MARK_WRONG, ==, step == comparison->wrong_step);
    if (step != comparison->wrong_step)
      g_assert_cmpuint(count_wrong_cells(timeline, step, step % 5 / 4.0), ==, 0);
  }
}

static void
test_timelines(gconstpointer kind)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);

  for (const PgMistake *const *each = pg_mistakes_of_kind(kind); *each != NULL; each++) {
    for (int i = 0; i < 40; i++) {
      g_autoptr(PgPuzzle) puzzle = random_puzzle(kind, rand);

      check_timeline(*each, puzzle);
    }
  }
}

static void
test_captions(void)
{
  static const struct {
    const char *name, *rows, *text, *figure;
  } cases[] = {
      {"fall-one-cell", "G./R./RG/RG/RG", "Wrong fall after 4 red", "Count: 1"},
      {"count-groups", "RG/RG/RG/RG", "Wrong count: 4 red, 4 green", "Count: 2"},
      {"one-group-per-round", "RG/RG/RG/RG", "Wrong pop: 4 red", "Count: 1"},
      {"diagonals", "RG/RB/GR/BR", "Wrong pop: 2 red, 2 red", "Count: 1"},
      {"extra-round", "RRRR", "Wrong count: Nothing happens", "Count: 2"},
      {"single-round", "R/G/G/G/G/R/R/R", "Wrong: Stops early", "Count: 1"},
      {"reading-order", "*../.../...", "Wrong click: Row 1, column 2", "Count: 1"},
      {"border-not-opened", "*../.../...", "Wrong cells open: Row 1, column 3", "Count: 1"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    const PgMistake *mistake = pg_mistake_find(cases[i].name);
    g_autoptr(PgPuzzle) puzzle = pg_kind_parse_literal(mistake->kind, cases[i].rows, NULL);
    g_autoptr(PgTimeline) timeline = pg_mistake_explain(puzzle, mistake, NULL, NULL);
    g_auto(PgCaption) caption =
        pg_timeline_describe(timeline, pg_mistake_get_comparison(timeline)->wrong_step);

    g_assert_cmpstr(caption.text, ==, cases[i].text);
    g_assert_cmpstr(caption.figure, ==, cases[i].figure);
  }
}

static void
test_wrong_steps(void)
{
  static const struct {
    const char *name, *rows;
    guint wrong_step, wrong_cells;
  } cases[] = {
      {"single-round", "R/G/G/G/G/R/R/R", 2, 4}, {"fall-one-cell", "R/G/G/G/G/R/R/R", 1, 1},
      {"diagonals", "R/G/G/G/G/R/R/R", 0, 0},    {"border-not-opened", "*../.../...", 1, 3},
      {"reading-order", "*../.../...", 1, 1},    {"mines-counted", "*../.../...", 2, 1},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    const PgMistake *mistake = pg_mistake_find(cases[i].name);
    g_autoptr(PgPuzzle) puzzle = pg_kind_parse_literal(mistake->kind, cases[i].rows, NULL);
    g_autoptr(PgTimeline) timeline = pg_mistake_explain(puzzle, mistake, NULL, NULL);

    g_assert_cmpuint(pg_mistake_get_comparison(timeline)->wrong_step, ==, cases[i].wrong_step);
    g_assert_cmpuint(count_wrong_cells(timeline, cases[i].wrong_step, 1), ==, cases[i].wrong_cells);
  }
}

static void
assert_refused(const char *name, const PgPuzzle *puzzle, PgError code)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(pg_mistake_explain(puzzle, pg_mistake_find(name), NULL, &error));
  g_assert_error(error, PG_ERROR, (int)code);
}

static void
test_refusals(void)
{
  g_autoptr(PgPuzzle) garbage = pg_kind_parse_literal(&pg_puyo_kind, "#R", NULL);
  g_autoptr(PgPuzzle) largest = pg_mines_new(64, 64);
  g_autoptr(PgPuzzle) too_large = pg_mines_new(17, 241);

  assert_refused("P1", garbage, PG_ERROR_UNSUPPORTED);
  assert_refused("P1", largest, PG_ERROR_UNSUPPORTED);
  assert_refused("M1", too_large, PG_ERROR_LIMIT);
  check_timeline(pg_mistake_find("M1"), largest);
}

static void
test_kind_without_problems(void)
{
  static const PgKind kind = {0};

  g_assert_null(*pg_mistakes_of_kind(&kind));
  g_assert_null(*pg_mistakes_of_kind(NULL));
}

static PgJson
member(PgJson object, const char *name)
{
  PgJson key = {0}, value = {0};

  while (pg_json_next_member(object, &key, &value) && !pg_json_is(key, name))
    continue;
  return value;
}

static void
check_case(PgJson entry)
{
  g_autoptr(GString) name = g_string_new(NULL);
  g_autoptr(GString) input = g_string_new(NULL);
  g_autoptr(GBytes) bytes = NULL;
  g_autoptr(PgReading) reading = NULL;
  const PgMistake *mistake;
  const PgPuzzle *puzzle;

  pg_json_decode(member(entry, "name"), name);
  pg_json_decode(member(entry, "input"), input);
  g_test_message("%s", name->str);
  mistake = pg_mistake_find(name->str);
  bytes = g_bytes_new(input->str, input->len);
  reading = pg_read_bytes(bytes, &(PgReadOptions){.kind = mistake->kind}, NULL);
  puzzle = reading->collection->puzzles->pdata[0];
  g_assert_cmpint(right_answer(puzzle), ==,
                  g_ascii_strtoll(member(entry, "right").start, NULL, 10));
  g_assert_cmpint(pg_mistake_solve(mistake, puzzle), ==,
                  g_ascii_strtoll(member(entry, "wrong").start, NULL, 10));
}

static void
test_cases(void)
{
  g_autofree char *path = test_case_path("mistakes.json");
  g_autofree char *text = NULL;
  PgJson root, entry = {0};

  if (path == NULL)
    return;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  g_assert_true(pg_json_parse(text, strlen(text), &root, NULL, NULL));
  g_assert_cmpuint(pg_json_length(root), ==, 33);
  while (pg_json_next(root, &entry))
    check_case(entry);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/mistakes/puyo/none", &pg_puyo_kind, test_no_variation);
  g_test_add_data_func("/mistakes/mines/none", &pg_mines_kind, test_no_variation);
  g_test_add_data_func("/mistakes/puyo/each", &pg_puyo_kind, test_each_is_wrong_somewhere);
  g_test_add_data_func("/mistakes/mines/each", &pg_mines_kind, test_each_is_wrong_somewhere);
  g_test_add_func("/mistakes/deep-searches", test_deep_searches);
  g_test_add_func("/mistakes/cases", test_cases);
  g_test_add_data_func("/mistakes/puyo/timelines", &pg_puyo_kind, test_timelines);
  g_test_add_data_func("/mistakes/mines/timelines", &pg_mines_kind, test_timelines);
  g_test_add_func("/mistakes/wrong-steps", test_wrong_steps);
  g_test_add_func("/mistakes/captions", test_captions);
  g_test_add_func("/mistakes/refusals", test_refusals);
  g_test_add_func("/mistakes/kind-without-problems", test_kind_without_problems);
  return g_test_run();
}
