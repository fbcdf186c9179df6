#include "base/json/json.h"
#include "base/size-limits.h"
#include "formats/file-usage.h"
#include "formats/reading.h"
#include "kinds/mines/mines.h"

#include <string.h>

/* `before`, then `unit` so many times, then `after`. */
static char *
build(const char *before, const char *unit, gsize times, const char *after)
{
  g_autofree char *middle = test_repeat(unit, times);

  return g_strdelimit(g_strconcat(before, middle, after, NULL), "'", '"');
}

typedef struct {
  const char *name;
  const char *before, *unit, *after;
  gsize most; /* Repeats of the unit that reach the limit. */
  guint line;
  const char *cause;
} Limit;

static const Limit limits[] = {
    {"mines-width", DOCUMENT "[{'kind': 'mines', 'rows': ['", "*", "']}]}", 4096, 1, "4096 x 4096"},
    {"puyo-height", DOCUMENT "[{'kind': 'puyo', 'rows': ['R'", ",'R'", "]}]}", 255, 1, "256 x 256"},
    {"pairs", DOCUMENT "[{'kind': 'puyo', 'rows': ['R'], 'pairs': [", "{'pair': 'RG'},",
     "{'pair': 'RG'}]}]}", 999, 1, "1000 pairs"},
    {"text", DOCUMENT "[], 'title': '", "\\u0001", "'}", 65536, 1, "64 KiB"},
    {"puzzles", DOCUMENT "[", "{'kind':'mines','rows':['*']},", "{'kind':'mines','rows':['*']}]}",
     199999, 1, "200000 puzzles"},
    {"values", DOCUMENT "[], 'x': [0", ",0", "]}", 4000000 - 6, 1, "4000000 JSON values"},
    {"text-mines-height", "", "*\n", "", 4096, 1, "4096 x 4096"},
    {"text-puyo-width", "\n", "R", "", 256, 2, "256 x 256"},
};

static void
test_limit(gconstpointer data)
{
  const Limit *limit = data;
  g_autofree char *at_limit = build(limit->before, limit->unit, limit->most, limit->after);
  g_autofree char *past_limit = build(limit->before, limit->unit, limit->most + 1, limit->after);
  g_autoptr(PgReading) reading = test_read(at_limit, NULL);
  g_autofree char *saved = test_write(&pg_format_popgrid, reading->collection, NULL);
  g_autoptr(PgReading) again = test_read(saved, NULL);

  g_assert_true(test_collections_equal(reading->collection, again->collection));
  assert_refused(past_limit, PG_ERROR_LIMIT, limit->line, limit->cause);
}

static void
test_depth(void)
{
  g_autofree char *closers = build("", "]", PG_MAX_JSON_DEPTH - 1, "}");
  g_autofree char *deepest = build(DOCUMENT "[], 'x': ", "[", PG_MAX_JSON_DEPTH - 1, closers);
  g_autofree char *deeper = build(DOCUMENT "[],\n'x': ", "[", PG_MAX_JSON_DEPTH, "");
  g_autoptr(PgReading) reading = test_read(deepest, NULL);

  g_assert_true(g_str_has_suffix(reading->collection->unknown_keys, closers));
  assert_refused(deeper, PG_ERROR_LIMIT, 2, "32 levels");
}

static void
test_headers_are_refused_before_their_rows(void)
{
  assert_refused("200001\n", PG_ERROR_LIMIT, 1, "200000 puzzles");
  assert_refused("1\n4097\n", PG_ERROR_LIMIT, 2, "4096 x 4096");
  assert_refused("1\n18446744073709551617\n*\n", PG_ERROR_LIMIT, 2, "4096 x 4096");
}

static void
test_total_cells(void)
{
  g_autofree char *row = build("", ".", PG_MINES_MAX_SIDE, "\n");
  g_autofree char *board = build("4096\n", row, PG_MINES_MAX_SIDE, "");
  g_autofree char *text = build("3\n", board, 2, "4096\n");

  assert_refused(text, PG_ERROR_LIMIT, 2 * 4097 + 2, "48 million cells");
}

static void
assert_unsavable(const PgCollection *collection, const char *cause)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(pg_write_bytes(&pg_format_popgrid, collection, NULL, NULL, &error));
  g_assert_error(error, PG_ERROR, PG_ERROR_LIMIT);
  g_assert_nonnull(strstr(error->message, cause));
}

static void
test_saving(void)
{
  g_autoptr(PgCollection) collection = pg_collection_new();
  g_autofree char *notes = test_repeat("n", PG_MAX_TEXT_BYTES + 1);
  g_autoptr(PgPuzzle) board = pg_mines_new(1, 1);
  g_autoptr(PgPuzzle) wordy = pg_puzzle_with_text(board, PG_TEXT_NOTES, notes + 1);

  g_ptr_array_add(collection->puzzles, pg_puzzle_with_text(board, PG_TEXT_NOTES, notes));
  assert_unsavable(collection, "64 KiB");

  g_ptr_array_set_size(collection->puzzles, 0);
  for (int i = 0; i < 1024; i++)
    g_ptr_array_add(collection->puzzles, pg_puzzle_ref(wordy));
  assert_unsavable(collection, "64 MiB");
}

/* Each row is a JSON value once saved, so a small text can be too much for a file. */
static void
test_import_that_could_not_be_saved(void)
{
  g_autofree char *board = build("", "*\n", 3997, "\n");
  g_autofree char *text = test_repeat(board, 1000);

  assert_refused(text, PG_ERROR_LIMIT, 999 * 3998 + 1, "JSON values");
}

static gint64
count_values(PgJson root)
{
  g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(PgJson));

  g_array_append_val(values, root);
  for (guint i = 0; i < values->len; i++) {
    PgJson parent = g_array_index(values, PgJson, i);
    PgJson key, value = {0};
    while ((pg_json_type(parent) == PG_JSON_ARRAY && pg_json_next(parent, &value)) ||
           (pg_json_type(parent) == PG_JSON_OBJECT && pg_json_next_member(parent, &key, &value)))
      g_array_append_val(values, value);
  }
  return values->len;
}

static void
test_usage_matches_the_file(void)
{
  g_autofree char *text = test_fixture();
  g_autoptr(PgReading) reading = test_read(text, NULL);
  PgFileUsage usage = pg_file_usage_of(reading->collection);
  PgJson root;

  g_assert_true(pg_json_parse(text, strlen(text), &root, NULL, NULL));
  g_assert_cmpint(usage.puzzles, ==, 3);
  g_assert_cmpint(usage.cells, ==, 12 + 78 + 5);
  g_assert_cmpint(usage.json_values, ==, count_values(root));
  /* The last puzzle has no comma. */
  g_assert_cmpint(usage.bytes, ==, strlen(text) + 1);

  pg_file_usage_remove(&usage, pg_collection_get(reading->collection, 1));
  g_ptr_array_remove_index(reading->collection->puzzles, 1);
  PgFileUsage rest = pg_file_usage_of(reading->collection);
  g_assert_cmpmem(&usage, sizeof usage, &rest, sizeof rest);
}

static void
test_most_cells_fit_as_expert_boards(void)
{
  g_autoptr(PgCollection) collection = pg_collection_new();
  g_autoptr(PgPuzzle) expert = pg_mines_new(30, 16);
  PgFileUsage usage = pg_file_usage_of(collection);

  while (usage.cells < PG_MAX_TOTAL_CELLS)
    pg_file_usage_add(&usage, expert);
  g_assert_true(pg_file_usage_check(&usage, NULL));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(limits); i++) {
    g_autofree char *path = g_strconcat("/limits/", limits[i].name, NULL);
    g_test_add_data_func(path, &limits[i], test_limit);
  }
  g_test_add_func("/limits/depth", test_depth);
  g_test_add_func("/limits/headers", test_headers_are_refused_before_their_rows);
  g_test_add_func("/limits/total-cells", test_total_cells);
  g_test_add_func("/limits/saving", test_saving);
  g_test_add_func("/limits/import", test_import_that_could_not_be_saved);
  g_test_add_func("/budget/matches-the-file", test_usage_matches_the_file);
  g_test_add_func("/budget/expert-boards", test_most_cells_fit_as_expert_boards);
  return g_test_run();
}
