#include "formats/file-usage.h"
#include "formats/reading.h"
#include "kinds/mines/mines.h"
#include "kinds/puyo/nazo/turns.h"

#include <string.h>

#define MINES "{'kind': 'mines', 'rows': ['..', '.*'],\n"
#define PUYO "{'kind': 'puyo', 'rows': ['RG'],\n"

static PgReading *
read_json(const char *text)
{
  g_autofree char *json = test_json(text);

  return test_read(json, NULL);
}

static void
test_fixture_mines(void)
{
  g_autofree char *text = test_fixture();
  g_autoptr(PgReading) reading = test_read(text, NULL);
  const PgPuzzle *board = pg_collection_get(reading->collection, 0);
  PgPoint start;

  g_assert_true(reading->format == pg_format_find("popgrid"));
  g_assert_cmpstr(reading->collection->title, ==, "Every key");
  g_assert_cmpuint(reading->collection->puzzles->len, ==, 3);
  g_assert_true(board->kind == pg_kind_find("mines"));
  assert_rows(board, "..*./..*./.**.");
  g_assert_cmpstr(board->texts[PG_TEXT_TITLE], ==, "Two \"openings\"");
  g_assert_cmpstr(board->texts[PG_TEXT_AUTHOR], ==, "지뢰 💣");
  g_assert_cmpstr(board->texts[PG_TEXT_NOTES], ==, "First line\nSecond\tline \\ \001");
  g_assert_true(pg_mines_get_start(board, &start));
  g_assert_true(start.x == 0 && start.y == 2);
}

static void
test_fixture_puyo(void)
{
  static const PgPuyoTurn turns[] = {
      {.pivot = PG_PUYO_RED, .second = PG_PUYO_YELLOW},
      {.dropped = PG_PUYO_GARBAGE, .counts = {0, 1, 0, 0, 0, 13}},
      {.dropped = PG_PUYO_HARD, .counts = {2}},
      {.pivot = PG_PUYO_RED, .second = PG_PUYO_GREEN, .move = {PG_PUYO_RIGHT, 1}},
      {.pivot = PG_PUYO_BLUE, .second = PG_PUYO_BROWN, .move = {PG_PUYO_LEFT, 5}},
      {.pivot = PG_PUYO_PURPLE, .second = PG_PUYO_PURPLE, .move = {PG_PUYO_DOWN, 0}},
      {.pivot = PG_PUYO_ORANGE, .second = PG_PUYO_TEAL, .move = {PG_PUYO_UP, 5}},
  };
  PgPuyoGoal goal = {PG_PUYO_GOAL_COUNT, 5, TRUE, PG_PUYO_RED, PG_PUYO_GARBAGE};
  PgPuyoSetup setup = {PG_PUYO_TSU, goal, G_N_ELEMENTS(turns), turns};
  g_autofree char *text = test_fixture();
  g_autoptr(PgReading) reading = test_read(text, NULL);
  const PgPuzzle *nazo = pg_collection_get(reading->collection, 1);
  const PgPuyoSetup *small = pg_puyo_get_setup(pg_collection_get(reading->collection, 2));
  g_autoptr(PgPuzzle) expected = pg_puyo_with_setup(nazo, &setup);

  g_assert_true(pg_puzzle_same_problem(nazo, expected));
  g_assert_cmpint(pg_grid_get(nazo->grid, 1, 10), ==, PG_PUYO_SUN);
  g_assert_true(pg_puyo_rules_equal(small->rules, PG_PUYO_CLASSIC));
  g_assert_cmpint(small->goal.kind, ==, PG_PUYO_GOAL_CLEAR);
  g_assert_cmpint(small->goal.clear, ==, PG_PUYO_TARGET_COLORED);
}

/* The fixture has unknown keys at every level, with values that no number type holds. */
static void
test_fixture_is_saved_as_it_was(void)
{
  g_autofree char *text = test_fixture();
  g_autoptr(PgReading) reading = test_read(text, NULL);
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *saved = test_write(&pg_format_popgrid, reading->collection, losses);

  g_assert_cmpstr(saved, ==, text);
  g_assert_cmpuint(losses->len, ==, 0);
}

/* The saved pairs of the puzzle, which is freed, without spaces, quotes or the word "pair". */
static void
assert_saved_pairs(PgPuzzle *puzzle, const char *expected)
{
  g_autoptr(PgCollection) collection = pg_collection_new();

  g_ptr_array_add(collection->puzzles, puzzle);

  g_autofree char *saved = test_write(&pg_format_popgrid, collection, NULL);
  g_autoptr(GRegex) noise = g_regex_new("\"pair\":|[\\s\"]", 0, 0, NULL);
  g_autofree char *bare = g_regex_replace_literal(noise, saved, -1, 0, "", 0, NULL);

  if (strstr(bare, expected) == NULL)
    g_assert_cmpstr(bare, ==, expected);
}

static void
test_unknown_keys_follow_their_pairs(void)
{
  static const PgPuyoTurn turns[] = {
      {.pivot = PG_PUYO_YELLOW, .second = PG_PUYO_YELLOW},
      {.pivot = PG_PUYO_GREEN, .second = PG_PUYO_RED},
      {.pivot = PG_PUYO_BLUE, .second = PG_PUYO_BLUE},
  };
  g_autoptr(PgReading) reading =
      read_json(DOCUMENT "[" PUYO "'pairs': [{'pair': 'RG', 'a': 1}, {'pair': 'BB'}, "
                         "{'pair': 'YY', 'c': 3}]}]}");
  const PgPuzzle *puzzle = pg_collection_get(reading->collection, 0);

  assert_saved_pairs(pg_nazo_move_turn(puzzle, 0, 2), "[{BB},{YY,c:3},{RG,a:1}]");
  assert_saved_pairs(pg_nazo_splice_turns(puzzle, 0, 1, NULL), "[{BB},{YY,c:3}]");
  assert_saved_pairs(pg_nazo_splice_turns(puzzle, 0, 0, &pg_puyo_get_setup(puzzle)->turns[2]),
                     "[{YY},{RG,a:1},{BB},{YY,c:3}]");
  assert_saved_pairs(pg_nazo_splice_turns(puzzle, 0, 1, &turns[2]), "[{BB,a:1},{BB},{YY,c:3}]");
  assert_saved_pairs(pg_nazo_take_order(puzzle, &(PgPuyoSetup){.n_turns = 3, .turns = turns}),
                     "[{YY,c:3},{GR,a:1},{BB}]");
}

static void
test_tags(void)
{
  g_autoptr(PgReading) reading = read_json(DOCUMENT "[" MINES "'tags': ['week 3', 'a, b']}]}");
  const PgPuzzle *puzzle = pg_collection_get(reading->collection, 0);
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *saved = test_write(&pg_format_popgrid, reading->collection, NULL);
  g_autofree char *rows = test_write(pg_format_find("text"), reading->collection, losses);
  PgFileUsage usage = pg_file_usage_of(reading->collection);

  g_assert_null(strstr(rows, "week 3"));
  g_assert_cmpstr(puzzle->texts[PG_TEXT_TAGS], ==, "week 3, \"a, b\"");
  g_assert_null(puzzle->texts[PG_TEXT_UNKNOWN_KEYS]);
  g_assert_nonnull(strstr(saved, "\"tags\": [\"week 3\", \"a, b\"],"));
  g_assert_cmpint(usage.bytes, >=, (gint64)strlen(saved));
  g_assert_cmpuint(losses->len, ==, 1);
  g_assert_cmpstr(losses->pdata[0], ==, "Tags are left out.");
}

/* Each comma gains a space when the file is read again. */
static void
test_tags_that_would_outgrow_a_text(void)
{
  g_autoptr(PgPuzzle) board = pg_mines_new(1, 1);
  g_autofree char *line = test_repeat("a,", 30000);
  g_autoptr(PgPuzzle) tagged = pg_puzzle_with_text(board, PG_TEXT_TAGS, line);
  PgFileUsage usage = {0};

  pg_file_usage_add(&usage, tagged);
  g_assert_false(pg_file_usage_check(&usage, NULL));
}

static void
test_tags_of_another_shape_are_kept(void)
{
  static const char *const members[] = {
      "'tags': 'easy'", "'tags': {'a':1}",     "'tags': ['a',2]",
      "'tags': null",   "'tags': ['\\u0000']", "'tags': ['a'], 'tags': ['b']",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(members); i++) {
    g_autofree char *text = g_strconcat(DOCUMENT "[" MINES, members[i], ", 'x': 1}]}", NULL);
    g_autoptr(PgReading) reading = read_json(text);
    const PgPuzzle *puzzle = pg_collection_get(reading->collection, 0);
    g_autofree char *member = test_json(members[i]);
    g_autofree char *saved = test_write(&pg_format_popgrid, reading->collection, NULL);

    g_assert_null(puzzle->texts[PG_TEXT_TAGS]);
    g_assert_nonnull(strstr(saved, member));
    assert_saved_pairs(pg_puzzle_with_text(puzzle, PG_TEXT_TAGS, "c"), "mines,tags:[c],x:1,rows");
  }
}

static void
test_round_trips(void)
{
  static const char *const documents[] = {
      DOCUMENT "[]}",
      "\xEF\xBB\xBF\r\n" DOCUMENT "[], 'title': '', 'x': 1, 'x': {\n'y' : [ 2 ]}}\r\n",
      DOCUMENT "[" MINES "'rules': {'pop': 0}, 'pairs': 7, 'title': null}]}",
      DOCUMENT "[" PUYO "'start': 'a', 'rules': {'x': 1}, 'pairs': []}]}",
      DOCUMENT "[" PUYO "'rules': {'pop': 65536.0}, 'goal': {'kind': 'places', 'n': 2}}]}",
      "{'puzzles':[{'r\\u006fws':['\\u002a.'],'kind':'mines'}],'version':1,'format':'popgrid'}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(documents); i++) {
    g_autoptr(PgReading) first = read_json(documents[i]);
    g_autofree char *saved = test_write(&pg_format_popgrid, first->collection, NULL);
    g_autoptr(PgReading) second = test_read(saved, NULL);

    g_assert_true(test_collections_equal(first->collection, second->collection));
  }
}

static void
test_text_that_is_not_utf8_is_saved(void)
{
  g_autoptr(PgCollection) collection = pg_collection_new();

  collection->title = g_strdup("a\xFF");
  g_autofree char *saved = test_write(&pg_format_popgrid, collection, NULL);
  g_autoptr(PgReading) reading = test_read(saved, NULL);
  g_assert_cmpstr(reading->collection->title, ==, "a\uFFFD");
}

typedef struct {
  const char *text;
  PgError code;
  const char *cause;
} Refusal;

/* Each has its fault on line 2. */
static const Refusal refusals[] = {
    {"{'format': 'popgrid',\n'version': 2, 'puzzles': 0}", PG_ERROR_UNSUPPORTED, "version 2"},
    {"{'format': 'popgrid',\n'version': 99999999999999999999999}", PG_ERROR_UNSUPPORTED,
     "version 99999999999999999999999"},
    {"{'format': 'popgrid',\n'version': 0}", PG_ERROR_INVALID, "version 0"},
    {"{'format': 'popgrid',\n'version': '1'}", PG_ERROR_INVALID, "needs a number"},
    {"{\n'format': 'other'}", PG_ERROR_INVALID, "not a Popgrid file"},
    {"\n{'format': 'popgrid', 'version': 1}", PG_ERROR_INVALID, "“puzzles” is missing"},
    {DOCUMENT "[]}\n{}", PG_ERROR_INVALID, "follows the end"},
    {DOCUMENT "[],\n'version': 1}", PG_ERROR_INVALID, "twice"},
    {DOCUMENT "\n{}}", PG_ERROR_INVALID, "needs a list"},
    {DOCUMENT "[\n7]}", PG_ERROR_INVALID, "needs an object"},
    {DOCUMENT "[\n{'rows': ['.']}]}", PG_ERROR_INVALID, "“kind” is missing"},
    {DOCUMENT "[\n{'kind': 'mines'}]}", PG_ERROR_INVALID, "“rows” is missing"},
    {DOCUMENT "[{\n'kind': 'go'}]}", PG_ERROR_UNSUPPORTED, "\"go\""},
    {DOCUMENT "[{'kind': 'mines',\n'rows': []}]}", PG_ERROR_INVALID, "one cell"},
    {DOCUMENT "[{'kind': 'mines', 'rows': ['..',\n'.']}]}", PG_ERROR_INVALID, "1 cell"},
    {DOCUMENT "[{'kind': 'mines', 'rows': ['..',\n'.R']}]}", PG_ERROR_INVALID, "“R” in column 2"},
    {DOCUMENT "[{'kind': 'mines', 'rows': ['..',\n5]}]}", PG_ERROR_INVALID, "needs a string"},
    {DOCUMENT "[" MINES "'rows': ['.']}]}", PG_ERROR_INVALID, "twice"},
    {DOCUMENT "[" MINES "'title': 'a\\u0000b'}]}", PG_ERROR_INVALID, "no character"},
    {DOCUMENT "[" MINES "'title': '\xE9'}]}", PG_ERROR_INVALID, "UTF-8"},
    {DOCUMENT "[" MINES "'start': [0, 2]}]}", PG_ERROR_INVALID, "outside the board"},
    {DOCUMENT "[" MINES "'start': [4294967296, 0]}]}", PG_ERROR_INVALID, "outside the board"},
    {DOCUMENT "[" MINES "'start': [0]}]}", PG_ERROR_INVALID, "a row and a column"},
    {DOCUMENT "[" PUYO "'rules': {'pop': 0}}]}", PG_ERROR_INVALID, "1 to 65536"},
    {DOCUMENT "[" PUYO "'rules': {'pop': 65537}}]}", PG_ERROR_LIMIT, "1 to 65536"},
    {DOCUMENT "[" PUYO "'rules': {'pop': 4.5}}]}", PG_ERROR_INVALID, "whole number"},
    {DOCUMENT "[" PUYO "'rules': {'hidden_rows': 3}}]}", PG_ERROR_LIMIT, "0 to 2"},
    {DOCUMENT "[" PUYO "'rules': {'hidden_rows': 1}}]}", PG_ERROR_INVALID, "Every row"},
    {DOCUMENT "[" PUYO "'rules': {'fall_first': 1}}]}", PG_ERROR_INVALID, "true or false"},
    {DOCUMENT "[" PUYO "'pairs': [{}]}]}", PG_ERROR_INVALID, "exactly one"},
    {DOCUMENT "[" PUYO "'pairs': [{'pair': 'R#'}]}]}", PG_ERROR_INVALID, "two colours"},
    {DOCUMENT "[" PUYO "'pairs': [{'pair': ''}]}]}", PG_ERROR_INVALID, "two colours"},
    {DOCUMENT "[" PUYO "'pairs': [{'pair': 'RG', 'move': '67'}]}]}", PG_ERROR_INVALID, "a move"},
    {DOCUMENT "[" PUYO "'pairs': [{'pair': 'RG', 'move': '13'}]}]}", PG_ERROR_INVALID, "a move"},
    {DOCUMENT "[" PUYO "'pairs': [{'hard': [1]}]}]}", PG_ERROR_INVALID, "six numbers"},
    {DOCUMENT "[" PUYO "'pairs': [{'hard': [0,0,0,0,0,14]}]}]}", PG_ERROR_LIMIT, "0 to 13"},
    {DOCUMENT "[" PUYO "'goal': {'kind': 'win'}}]}", PG_ERROR_INVALID, "chain, colors"},
    {DOCUMENT "[" PUYO "'goal': {'kind': 'chain'}}]}", PG_ERROR_INVALID, "“n” is missing"},
    {DOCUMENT "[" PUYO "'goal': {'kind': 'clear', 'n': 1}}]}", PG_ERROR_INVALID, "has no “n”"},
    {DOCUMENT "[" PUYO "'goal': {'kind': 'chain', 'color': 'R'}}]}", PG_ERROR_INVALID,
     "has no “color”"},
};

static void
test_refusals(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
    g_autofree char *json = test_json(refusals[i].text);
    assert_refused(json, refusals[i].code, 2, refusals[i].cause);
  }
}

static void
test_every_truncation_is_refused(void)
{
  g_autofree char *text = g_strchomp(test_fixture());

  for (gsize length = 0; text[length] != '\0'; length++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(test_try_read(text, length, NULL, &error));
    g_assert_error(error, PG_ERROR, PG_ERROR_INVALID);
    g_assert_cmpuint(pg_error_get_line(error), >, 0);
  }
}

/* Whatever damage leaves readable must survive a save; the rest must name a line. */
static void
test_damage(void)
{
  static const char replacements[] = "\"\\{}[],:0-.R \n\xC3";
  g_autofree char *text = test_fixture();
  gsize length = strlen(text);

  for (gsize place = 0; place < length; place++) {
    char original = text[place];
    for (gsize i = 0; i < sizeof replacements; i++) {
      g_autoptr(GError) error = NULL;

      text[place] = replacements[i];
      g_autoptr(PgReading) first = test_try_read(text, length, NULL, &error);
      if (first == NULL) {
        g_assert_cmpuint(pg_error_get_line(error), >, 0);
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        continue;
      }
      g_autofree char *saved = test_write(&pg_format_popgrid, first->collection, NULL);
      g_autoptr(PgReading) second = test_read(saved, NULL);
      g_assert_true(test_collections_equal(first->collection, second->collection));
    }
    text[place] = original;
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/popgrid/fixture/mines", test_fixture_mines);
  g_test_add_func("/popgrid/fixture/puyo", test_fixture_puyo);
  g_test_add_func("/popgrid/fixture/saved-as-it-was", test_fixture_is_saved_as_it_was);
  g_test_add_func("/popgrid/tags", test_tags);
  g_test_add_func("/popgrid/tags-that-would-outgrow-a-text", test_tags_that_would_outgrow_a_text);
  g_test_add_func("/popgrid/tags-of-another-shape-are-kept", test_tags_of_another_shape_are_kept);
  g_test_add_func("/popgrid/round-trips", test_round_trips);
  g_test_add_func("/popgrid/unknown-keys-follow-their-pairs", test_unknown_keys_follow_their_pairs);
  g_test_add_func("/popgrid/text-that-is-not-utf8", test_text_that_is_not_utf8_is_saved);
  g_test_add_func("/popgrid/refusals", test_refusals);
  g_test_add_func("/popgrid/truncation", test_every_truncation_is_refused);
  g_test_add_func("/popgrid/damage", test_damage);
  return g_test_run();
}
