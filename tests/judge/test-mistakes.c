#include "formats/formats.h"
#include "formats/json.h"
#include "judge/mistakes-solvers.h"
#include "mines/mines.h"
#include "mines/solver.h"
#include "puyo/solver.h"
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

    g_assert_cmpint(pg_catalogue_of_kind(kind)->solve(puzzle, PG_NO_VARIATION, NULL), ==,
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
  return g_test_run();
}
