/* The chord solvers against the answers of other programs. */
#include "chord-paths.h"
#include "formats/formats.h"
#include "support/json-cases.h"
#include "support/support.h"

static void
check_case(JsonObject *answers)
{
  const char *link = json_object_get_string_member(answers, "link");
  g_autoptr(GBytes) input = g_bytes_new(link, strlen(link));
  g_autoptr(PgReading) reading = pg_read_bytes(input, NULL, NULL);
  const PgPuzzle *puzzle = reading->collection->puzzles->pdata[0];
  g_autoptr(PgChordPath) zini = pg_mines_zini(puzzle->grid, PG_SEARCH_UNLIMITED);
  g_autoptr(PgChordPath) path = pg_mines_fewest_clicks(puzzle->grid, zini, PG_SEARCH_UNLIMITED);

  if (json_object_has_member(answers, "zini"))
    g_assert_cmpint(zini->clicks->len, ==, json_object_get_int_member(answers, "zini"));
  g_assert_cmpint(path->clicks->len, ==, json_object_get_int_member(answers, "chord_clicks"));
  g_assert_cmpint(path->status, ==, PG_PATH_PROVED);
  chord_assert_clears(puzzle->grid, zini);
  chord_assert_clears(puzzle->grid, path);
}

static void
test_cases(gconstpointer name)
{
  test_each_case(name, check_case);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/mines/chords/optimal", "mines/optimal.json", test_cases);
  g_test_add_data_func("/mines/chords/expert", "mines/expert100.json", test_cases);
  return g_test_run();
}
