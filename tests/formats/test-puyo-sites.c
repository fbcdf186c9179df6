/* The links of each Puyo simulator, read and written. */
#include "formats/reading.h"
#include "kinds/puyo/puyo.h"
#include "support/json-cases.h"

#include <string.h>

#define ISHIKAWA "https://ishikawapuyo.net/simu/"
#define PUYOP "https://www.puyop.com/s/"
#define NEXUS "https://puyonexus.com/chainsim/"
#define PON2 "https://24ik.github.io/pon2/stable/studio/?"

#define EMPTY_4 "'......', '......', '......', '......', "
#define TSU "'rules': {'hidden_rows': 1, 'fall_first': true}, "
/* A Tsu field with this bottom row. */
#define FIELD(row) TSU "'rows': [" EMPTY_4 EMPTY_4 EMPTY_4 "'" row "']"

/* From the members of a Puyo puzzle in a .popgrid file. */
static PgReading *
read_members(const char *members)
{
  g_autofree char *text = g_strconcat(DOCUMENT "[{'kind': 'puyo', ", members, "}]}", NULL);
  g_autofree char *json = test_json(text);

  return test_read(json, NULL);
}

static void
assert_link_means(const char *link, const char *members)
{
  g_test_message("%s", link);

  g_autoptr(PgReading) reading = test_read(link, NULL);
  g_autoptr(PgReading) expected = read_members(members);

  g_assert_true(test_collections_equal(reading->collection, expected->collection));
}

static void
test_both_ways(void)
{
  static const char *const cases[][2] = {
      {ISHIKAWA "pe.html?", FIELD("......")},
      {ISHIKAWA "pe.html?~560987", FIELD("P#.%=!")},
      {ISHIKAWA "ps.html?asK_c1ypG4",
       FIELD("RGBYP#") ", 'pairs': [{'pair': 'RG'}, {'garbage': [2, 3, 3, 2, 2, 3]}, "
                       "{'pair': 'YY', 'move': '3N'}]"},
      {ISHIKAWA "pn.html?1___x6.",
       FIELD(".....R") ", 'goal': {'kind': 'chain', 'n': 62, 'op': '>=', 'clear': 'garbage'}"},
      {PUYOP "=560789", FIELD("P#.%=!")},
      {PUYOP "asK_6aeS50", FIELD("RGBYP#") ", 'pairs': [{'pair': 'GG', 'move': '12'}, "
                                           "{'pair': 'BP', 'move': '65'}, {'pair': 'GR'}]"},
      {NEXUS "?w=6&h=12&chain=475681", FIELD("RGBYP#")},
      {NEXUS "?w=6&h=12&chain=BCA320", FIELD("+$%=!.")},
      {PON2 "field=0_gh....&steps=byh0_1_0_0_0_13hrg23&goal=2_1_70_1_3&mode=0",
       FIELD("G%....") ", 'pairs': [{'pair': 'BY'}, {'hard': [0, 1, 0, 0, 0, 13]}, "
                       "{'pair': 'RG', 'move': '23'}], 'goal': {'kind': 'count', 'n': 70, "
                       "'op': '>=', 'color': 'garbage', 'clear': 'R'}"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(PgReading) reading = test_read(cases[i][0], NULL);
    g_autofree char *written = test_write(reading->format, reading->collection, NULL);

    assert_link_means(cases[i][0], cases[i][1]);
    g_assert_cmpstr(g_strchomp(written), ==, cases[i][0]);
  }
}

static void
test_other_spellings(void)
{
  g_autoptr(PgReading) rows = test_read(ISHIKAWA "pe.html?~1..0000069.", NULL);
  g_autoptr(PgReading) short_row = test_read(ISHIKAWA "pe.html?~19", NULL);
  g_autoptr(PgReading) odd_size = test_read(NEXUS "?chain=4&w=17.", NULL);
  g_autoptr(PgReading) bracketed = test_read(NEXUS "chainimage.php?chain=(3,6,2)4", NULL);

  assert_rows(pg_collection_get(rows->collection, 0),
              "....../....../....../....../....../....../....../....../"
              "R...../....../.....#/%...../......");
  g_assert_cmpuint(short_row->notes->len, ==, 1);
  g_assert_cmpint(pg_collection_get(odd_size->collection, 0)->grid->width, ==, 6);
  g_assert_cmpuint(odd_size->notes->len, ==, 1);
  assert_rows(pg_collection_get(bracketed->collection, 0), ".../.../.../.../.../.../.../..R");
  assert_link_means("http://ips.karou.jp/simu/pn.html?1__210",
                    FIELD(".....R") ", 'goal': {'kind': 'clear', 'clear': 'R'}");
  assert_link_means(NEXUS "?\?4", FIELD(".....R"));
  assert_link_means(PON2 "goal=_&steps&field=0_g.....", FIELD("G....."));
}

static void
test_bad_links(void)
{
  static const struct {
    const char *link;
    PgError code;
    const char *cause;
  } cases[] = {
      {ISHIKAWA "pe.html?17", PG_ERROR_INVALID, "“7”"},
      {ISHIKAWA "pe.html?~1.1.1.1.1.1.1.1.1.1.1.1.1.1", PG_ERROR_INVALID, "13 rows"},
      {ISHIKAWA "ps.html?_01c", PG_ERROR_INVALID, "Step 2"},
      {ISHIKAWA "ps.html?_03", PG_ERROR_INVALID, "“03”"},
      {ISHIKAWA "ps.html?_0m", PG_ERROR_INVALID, "outside"},
      {ISHIKAWA "ps.html?_0A", PG_ERROR_INVALID, "outside"},
      {ISHIKAWA "pn.html?__u83", PG_ERROR_INVALID, "goal"},
      {ISHIKAWA "other.html?1", PG_ERROR_UNSUPPORTED, "Fever"},
      {PUYOP "_z0", PG_ERROR_INVALID, "not a pair"},
      {PUYOP "_0Y", PG_ERROR_INVALID, "outside"},
      {NEXUS "chain/AbCdE", PG_ERROR_UNSUPPORTED, "?chain="},
      {NEXUS "image/AbCdE.gif", PG_ERROR_UNSUPPORTED, "database"},
      {NEXUS "?w=6", PG_ERROR_INVALID, "no “chain=”"},
      {NEXUS "?chain=4a", PG_ERROR_INVALID, "“a”"},
      {PON2 "field=1_r", PG_ERROR_UNSUPPORTED, "the spinner rule"},
      {PON2 "field=2_r", PG_ERROR_UNSUPPORTED, "cross spinner"},
      {PON2 "field=3_r~g", PG_ERROR_UNSUPPORTED, "water"},
      {PON2 "steps=rgC", PG_ERROR_UNSUPPORTED, "cross spinner"},
      {PON2 "field=t_r", PG_ERROR_UNSUPPORTED, "before"},
      {PON2 "steps=rg35", PG_ERROR_INVALID, "Step 1"},
      {PON2 "steps=o0_0_0_0_0_256o", PG_ERROR_LIMIT, "13 pieces"},
      {PON2 "goal=7_0_1_0_", PG_ERROR_INVALID, "goal"},
      {PON2 "steps&steps", PG_ERROR_INVALID, "twice"},
      {PON2 "pairs=rg", PG_ERROR_INVALID, "“pairs”"},
  };
  g_autofree char *pairs = test_repeat("01", PG_PUYO_MAX_TURNS + 1);
  g_autofree char *too_many = g_strconcat(ISHIKAWA "ps.html?_", pairs, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_refused(cases[i].link, cases[i].code, 1, cases[i].cause);
  assert_refused(too_many, PG_ERROR_LIMIT, 1, "pairs");
}

static void
test_losses(void)
{
  static const char *const cases[][4] = {
      {"puyop", FIELD("R.....") ", 'title': 'A'", "Titles", "/s/800\n"},
      {"puyop", FIELD("R.....") ", 'goal': {'kind': 'clear'}", "Goals", "/s/800\n"},
      {"puyop", FIELD("R.....") ", 'pairs': [{'garbage': [1, 1, 1, 1, 1, 1]}]", "Drops", "800_\n"},
      {"puyop", TSU "'rows': ['.', 'R']", "empty rows", "/s/800\n"},
      {"nexus", FIELD("R.....") ", 'pairs': [{'pair': '67'}]", "Pairs", "=400000\n"},
      {"nexus", "'rows': [" EMPTY_4 EMPTY_4 EMPTY_4 "'.....R']", "rules", "h=13&chain=4\n"},
      {"ishikawa", FIELD("R.....") ", 'pairs': [{'garbage': [0, 2, 0, 0, 0, 0]}]", "uneven", "_\n"},
      {"ishikawa", FIELD("R.....") ", 'pairs': [{'hard': [0, 1, 0, 0, 0, 0]}]", "hard", "_\n"},
      {"ishikawa", FIELD("R.....") ", 'goal': {'kind': 'count', 'n': 64}", "number", "800_\n"},
      {"ishikawa", FIELD("R.....") ", 'goal': {'kind': 'colors', 'n': 2, 'clear': 'R'}", "Clearing",
       "__E02\n"},
      {"pon2", FIELD("R.....") ", 'goal': {'kind': 'clear', 'clear': '6'}", "colour", ".&mode=0\n"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(PgReading) reading = read_members(cases[i][1]);
    g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *link = test_write(pg_format_find(cases[i][0]), reading->collection, losses);

    g_test_message("%s", link);
    g_assert_true(g_str_has_suffix(link, cases[i][3]));
    g_assert_cmpuint(losses->len, >=, 1);
    g_assert_nonnull(strstr(losses->pdata[losses->len - 1], cases[i][2]));
  }
}

static void
assert_not_written(const char *format, const PgReading *reading, const char *cause)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(pg_write_bytes(pg_format_find(format), reading->collection, NULL, NULL, &error));
  g_assert_error(error, PG_ERROR, PG_ERROR_UNSUPPORTED);
  g_assert_nonnull(strstr(error->message, cause));
}

static void
test_what_cannot_be_written(void)
{
  static const char *const cases[][3] = {
      {"ishikawa", FIELD("$....."), "sun"},
      {"pon2", FIELD("=....."), "iron"},
      {"nexus", FIELD("6....."), "orange"},
      {"puyop", FIELD("R.....") ", 'pairs': [{'pair': 'R6'}]", "orange"},
      {"puyop", "'rows': ['RRRRRRR']", "6 columns"},
      {"pon2", "'rows': [" EMPTY_4 EMPTY_4 EMPTY_4 "'......', '.....R']", "13 rows"},
  };
  g_autoptr(PgReading) mines = test_read("..*\n*..\n", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(PgReading) reading = read_members(cases[i][1]);
    assert_not_written(cases[i][0], reading, cases[i][2]);
  }
  assert_not_written("nexus", mines, "Puyo");
}

static void
test_mixed_collection(void)
{
  g_autofree char *json = test_json(
      DOCUMENT "[{'kind': 'mines', 'rows': ['*']}, {'kind': 'puyo', " FIELD(".....R") "}]}");
  g_autoptr(PgReading) reading = test_read(json, NULL);
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *text = test_write(&pg_format_puyop, reading->collection, losses);

  g_assert_cmpstr(text, ==, PUYOP "1\n");
  g_assert_cmpuint(losses->len, ==, 1);
}

typedef struct {
  const PgFormat *format;
  const char *pieces;
  gboolean any_size, has_pairs, has_goals;
} Abilities;

static PgPuyoTurn
random_turn(GRand *rand, gboolean with_drops)
{
  PgPuyoTurn turn = {0};

  if (with_drops && g_rand_boolean(rand)) {
    int rows = g_rand_int_range(rand, 0, 5);
    turn.dropped = PG_PUYO_GARBAGE;
    for (int x = 0; x < PG_PUYO_WIDTH; x++)
      turn.counts[x] = rows + g_rand_boolean(rand);
    return turn;
  }

  PgPuyoDirection direction = g_rand_int_range(rand, PG_PUYO_UNPLACED, PG_PUYO_LEFT + 1);
  turn.pivot = g_rand_int_range(rand, PG_PUYO_RED, PG_PUYO_PURPLE + 1);
  turn.second = g_rand_int_range(rand, PG_PUYO_RED, PG_PUYO_PURPLE + 1);
  if (direction != PG_PUYO_UNPLACED)
    turn.move =
        (PgPuyoMove){direction, g_rand_int_range(rand, direction == PG_PUYO_LEFT,
                                                 PG_PUYO_WIDTH - (direction == PG_PUYO_RIGHT))};
  return turn;
}

static PgPuyoGoal
random_goal(GRand *rand)
{
  static const int targets[] = {PG_PUYO_RED, PG_PUYO_PURPLE, PG_PUYO_GARBAGE, PG_PUYO_TARGET_ANY,
                                PG_PUYO_TARGET_COLORED};
  int target = targets[g_rand_int_range(rand, 0, G_N_ELEMENTS(targets))];
  PgPuyoGoal goal = {.kind = g_rand_int_range(rand, PG_PUYO_GOAL_CHAIN, PG_PUYO_GOAL_CLEAR + 1)};

  if (goal.kind == PG_PUYO_GOAL_CLEAR)
    return (PgPuyoGoal){goal.kind, .clear = target};
  goal.n = g_rand_int_range(rand, 0, 64);
  goal.or_more = g_rand_boolean(rand);
  if (goal.kind == PG_PUYO_GOAL_CHAIN)
    goal.clear = g_rand_boolean(rand) ? target : PG_PUYO_TARGET_NONE;
  else if (goal.kind != PG_PUYO_GOAL_COLORS && goal.kind != PG_PUYO_GOAL_TOTAL_COLORS)
    goal.color = target;
  return goal;
}

static PgPuzzle *
random_puzzle(GRand *rand, const Abilities *site)
{
  PgPuyoTurn turns[6];
  PgPuyoSetup setup = {.rules = PG_PUYO_TSU, .turns = turns};
  int width = site->any_size ? g_rand_int_range(rand, 3, 17) : PG_PUYO_WIDTH;
  int height = site->any_size ? g_rand_int_range(rand, 8, 28) : PG_PUYO_TSU_HEIGHT;
  int n_pieces = g_rand_int_range(rand, 1, (int)strlen(site->pieces) + 1);
  g_autoptr(PgGrid) grid = pg_grid_new(width, height, pg_puyo_kind.depth);

  for (int i = g_rand_int_range(rand, 0, width * height); i < width * height; i++) {
    const char *symbol =
        strchr(pg_puyo_kind.symbols, site->pieces[g_rand_int_range(rand, 0, n_pieces)]);
    pg_grid_set(grid, i % width, i / width, symbol - pg_puyo_kind.symbols);
  }
  setup.rules.hidden_rows += site->any_size && g_rand_boolean(rand);
  setup.n_turns = site->has_pairs ? g_rand_int_range(rand, 0, G_N_ELEMENTS(turns)) : 0;
  for (guint i = 0; i < setup.n_turns; i++)
    turns[i] = random_turn(rand, site->has_goals);
  if (site->has_goals && g_rand_boolean(rand))
    setup.goal = random_goal(rand);

  g_autoptr(PgPuzzle) field = pg_puyo_new(grid, setup.rules);
  return pg_puyo_with_setup(field, &setup);
}

static void
assert_round_trip(const PgFormat *format, const PgCollection *collection)
{
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *text = test_write(format, collection, losses);
  g_autoptr(PgReading) reading = test_read(text, NULL);

  g_assert_cmpuint(losses->len, ==, 0);
  g_assert_cmpuint(reading->notes->len, ==, 0);
  g_assert_true(reading->format == format);
  g_assert_true(test_collections_equal(reading->collection, collection));
}

/* A damaged link is refused with its line, or is another puzzle that can be saved. */
static void
check_damaged(const char *text, gsize length)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(PgReading) reading = test_try_read(text, length, NULL, &error);

  if (reading != NULL) {
    assert_round_trip(&pg_format_popgrid, reading->collection);
  } else {
    g_assert_true(error->domain == PG_ERROR);
    g_assert_cmpuint(pg_error_get_line(error), ==, 1);
  }
}

static void
test_random(gconstpointer data)
{
  const Abilities *site = data;
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);
  g_autoptr(PgCollection) collection = pg_collection_new();

  for (int i = 0; i < 500; i++)
    g_ptr_array_add(collection->puzzles, random_puzzle(rand, site));
  assert_round_trip(site->format, collection);
  assert_round_trip(&pg_format_popgrid, collection);

  g_autofree char *text = test_write(site->format, collection, NULL);
  g_auto(GStrv) links = g_strsplit(text, "\n", -1);
  for (int i = 0; i < 20; i++) {
    gsize whole = strlen(links[i]);

    for (gsize length = 1; length < whole; length++) {
      char kept = links[i][length];

      check_damaged(links[i], length);
      links[i][length] = (char)g_rand_int_range(rand, '!', '~' + 1);
      check_damaged(links[i], whole);
      links[i][length] = kept;
    }
  }
}

static void
check_case(JsonObject *expected)
{
  static const char *const keys[] = {"pairs", "goal"};
  g_autofree char *rows = json_to_string(json_object_get_member(expected, "rows"), FALSE);
  g_autoptr(GString) members = g_string_new(TSU "'rows': ");
  const char *link = json_object_get_string_member(expected, "url");

  g_string_append(members, rows);
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
    g_autofree char *value = json_to_string(json_object_get_member(expected, keys[i]), FALSE);
    if (!json_object_get_null_member(expected, keys[i]))
      g_string_append_printf(members, ", '%s': %s", keys[i], value);
  }
  assert_link_means(link, members->str);

  g_autoptr(PgReading) reading = test_read(link, NULL);
  assert_round_trip(reading->format, reading->collection);
}

static void
test_cases(void)
{
  test_each_case("puyo/links.json", check_case);
}

int
main(int argc, char **argv)
{
  static const Abilities sites[] = {
      {&pg_format_ishikawa, ".RGBYP#%=!", .has_pairs = TRUE, .has_goals = TRUE},
      {&pg_format_puyop, ".RGBYP#%=!", .has_pairs = TRUE},
      {&pg_format_nexus, ".RGBYP#%=!+$", .any_size = TRUE},
      {&pg_format_pon2, ".RGBYP#%", .has_pairs = TRUE, .has_goals = TRUE},
  };

  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/formats/puyo-sites/both-ways", test_both_ways);
  g_test_add_func("/formats/puyo-sites/other-spellings", test_other_spellings);
  g_test_add_func("/formats/puyo-sites/bad-links", test_bad_links);
  g_test_add_func("/formats/puyo-sites/losses", test_losses);
  g_test_add_func("/formats/puyo-sites/what-cannot-be-written", test_what_cannot_be_written);
  g_test_add_func("/formats/puyo-sites/mixed-collection", test_mixed_collection);
  g_test_add_func("/formats/puyo-sites/cases", test_cases);
  for (gsize i = 0; i < G_N_ELEMENTS(sites); i++) {
    g_autofree char *path = g_strconcat("/formats/puyo-sites/random/", sites[i].format->id, NULL);
    g_test_add_data_func(path, &sites[i], test_random);
  }
  return g_test_run();
}
