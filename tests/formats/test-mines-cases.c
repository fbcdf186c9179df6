/* The optional conformance cases: files and game IDs that other programs made. */
#include "formats/mines/formats.h"
#include "formats/reading.h"
#include "kinds/mines/mines.h"
#include "kinds/mines/solver.h"
#include "support/json-cases.h"

static const PgPuzzle *
check_board(const PgReading *reading, JsonObject *expected)
{
  g_autofree char *rows = test_case_rows(expected, "rows");

  g_assert_cmpuint(reading->collection->puzzles->len, ==, 1);

  const PgPuzzle *puzzle = pg_collection_get(reading->collection, 0);
  assert_rows(puzzle, rows);
  g_assert_cmpint(pg_mines_count_clicks(puzzle->grid), ==,
                  json_object_get_int_member(expected, "clicks"));
  return puzzle;
}

static void
check_file(JsonObject *expected)
{
  const char *link = json_object_get_string_member(expected, "link");
  g_autofree char *name =
      g_build_filename("mines/files", json_object_get_string_member(expected, "file"), NULL);
  g_autofree char *path = test_case_path(name);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GError) error = NULL;
  g_autoptr(PgReading) reading = pg_read_file(file, NULL, &error);

  g_test_message("%s", name);
  g_assert_no_error(error);
  g_assert_true(g_str_has_suffix(name, reading->format->extension));
  check_board(reading, expected);

  g_autoptr(PgReading) linked = test_read(link, NULL);
  g_autofree char *written = test_write(&pg_format_ptt, reading->collection, NULL);
  check_board(linked, expected);
  g_assert_cmpstr(strchr(g_strchomp(written), '?'), ==, link);

  if (reading->format == &pg_format_mbf) {
    g_autoptr(GBytes) original = g_file_load_bytes(file, NULL, NULL, NULL);
    g_autoptr(GBytes) copy = pg_write_bytes(&pg_format_mbf, reading->collection, NULL, NULL, NULL);
    g_assert_true(g_bytes_equal(copy, original));
  }
}

static void
check_id(JsonObject *expected)
{
  JsonArray *cell = json_object_get_array_member(expected, "start");
  g_autoptr(PgReading) reading = test_read(json_object_get_string_member(expected, "id"), NULL);
  PgPoint start = {0};

  g_assert_true(pg_mines_get_start(check_board(reading, expected), &start));
  g_assert_cmpint(start.y, ==, json_array_get_int_element(cell, 0));
  g_assert_cmpint(start.x, ==, json_array_get_int_element(cell, 1));
}

static void
test_files(void)
{
  test_each_case("mines/files/index.json", check_file);
}

static void
test_game_ids(void)
{
  test_each_case("mines/tatham.json", check_id);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mines-cases/files", test_files);
  g_test_add_func("/mines-cases/game-ids", test_game_ids);
  return g_test_run();
}
