/* Text slides, questions, shows and marks in a .popgrid file, and in the formats that lack them. */
#include "base/json/json.h"
#include "base/size-limits.h"
#include "formats/file-usage.h"
#include "formats/reading.h"
#include "kinds/slide.h"
#include "model/annotations.h"

#include <string.h>

#define SLIDE "{'kind': 'slide', 'title': 'Flood', 'text': '**Zeros**\\n- spread', 'tags': ['a']}"
#define BOARD(members) "{'kind': 'mines', 'rows': ['....', '....', '....', '...*']" members "}"
#define FIELD "{'kind': 'puyo', 'rows': ['RRRR']}"
#define SHOW "'show': {'steps': 'algorithm', 'search': 'dfs', 'code': 'cpp', 'first': 2, 'last': 5}"
#define MARKS "'marks': [{'shape': 'arrow', 'at': [0, 0], 'to': [1, 2]}]"
#define LESSON SLIDE ", " BOARD(", 'question': 'Why?', " SHOW ", " MARKS) ", {'kind': 'slide'}"

static PgReading *
read_entries(const char *entries)
{
  g_autofree char *document = g_strconcat(DOCUMENT "[", entries, "]}", NULL);
  g_autofree char *json = test_json(document);

  return test_read(json, NULL);
}

/* Returns the text of the file, which must open as the same collection and be measured rightly. */
static char *
save(const PgCollection *collection)
{
  char *text = test_write(&pg_format_popgrid, collection, NULL);
  g_autoptr(PgReading) again = test_read(text, NULL);
  PgFileUsage usage = pg_file_usage_of(collection);

  g_assert_true(pg_collection_equal(collection, again->collection));
  g_assert_cmpint(usage.bytes, ==, strlen(text) + 1);
  g_assert_cmpint(usage.json_values, ==, pg_json_count_values(text, strlen(text)));
  return text;
}

static void
test_a_lesson_comes_back_whole(void)
{
  g_autoptr(PgReading) reading = read_entries(LESSON);
  g_autofree char *text = save(reading->collection);
  const PgPuzzle *slide = pg_collection_get(reading->collection, 0);
  const PgPuzzle *board = pg_collection_get(reading->collection, 1);
  PgShow show = {"algorithm", FALSE, PG_SEARCH_DEPTH, PG_CODE_CPP, 2, 5, .has_last = TRUE};

  g_assert_nonnull(strstr(text, "{\n\t\t\t\"kind\": \"slide\"\n\t\t}"));
  g_assert_true(pg_puzzle_is_slide(slide));
  g_assert_cmpstr(slide->texts[PG_TEXT_BODY], ==, "**Zeros**\n- spread");
  g_assert_cmpstr(slide->texts[PG_TEXT_TAGS], ==, "a");
  g_assert_cmpstr(board->texts[PG_TEXT_QUESTION], ==, "Why?");
  g_assert_true(pg_show_equal(&board->show, &show));
  g_assert_cmpuint(pg_annotations_count(board->annotations), ==, 1);
  g_assert_null(board->texts[PG_TEXT_UNKNOWN_KEYS]);
  g_assert_cmpuint(reading->notes->len, ==, 0);
  g_assert_cmpint(pg_file_usage_of(reading->collection).cells, ==, 16);
}

static void
test_other_shapes_are_kept(void)
{
  static const struct {
    const char *member, *fault;
  } cases[] = {
      {"'question': {'en':'Why?'}", "needs a string"},
      {"'question': 'a', 'question': 'b'", "twice"},
      {"'question': '\\u0000'", "no character"},
      {"'question': ''"},
      {"'question': null"},
      {"'show': true", "needs an object"},
      {"'show': {'first':4,'last':2}", "“last” is 2"},
      {"'show': {'first':-1}", "“first” is -1"},
      {"'show': {'code':'cobol'}", "none of these"},
      {"'show': {'steps':'an-id-of-steps-that-is-longer-than-any-of-ours-is'}", "47 bytes"},
      {"'show': {'answer':true}"},
      {"'marks': 10", "needs a list"},
      {"'marks': [{'shape':'arrow'}]", "“at” is missing"},
      {"'marks': []"},
      {"'text': 5"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *entries =
        g_strdup_printf(BOARD(",\n%s") ", " BOARD(",\n%s"), cases[i].member, cases[i].member);
    g_autoptr(PgReading) reading = read_entries(entries);
    g_autofree char *text = save(reading->collection);
    g_autofree char *member = test_json(cases[i].member);

    g_assert_nonnull(strstr(text, member));
    g_assert_cmpuint(reading->notes->len, ==, cases[i].fault != NULL);
    if (cases[i].fault != NULL) {
      const PgReadingNote *note = &g_array_index(reading->notes, PgReadingNote, 0);

      g_assert_cmpuint(note->line, ==, 2);
      g_assert_nonnull(strstr(note->text, cases[i].fault));
    }
  }
}

static void
test_real_values_replace_kept_ones(void)
{
  g_autoptr(PgReading) reading =
      read_entries(BOARD(", 'question': 5, 'show': {'first': 'x', 'zoom': 2}, 'level': 1"));
  g_autoptr(PgPuzzle) old = g_ptr_array_steal_index(reading->collection->puzzles, 0);
  g_autoptr(PgPuzzle) asked = pg_puzzle_with_text(old, PG_TEXT_QUESTION, "Why?");

  g_ptr_array_add(reading->collection->puzzles, pg_puzzle_with_show(asked, &(PgShow){.first = 1}));

  g_autofree char *text = test_write(&pg_format_popgrid, reading->collection, NULL);
  g_autoptr(PgReading) again = test_read(text, NULL);
  g_autofree char *text_again = save(again->collection);
  const PgPuzzle *board = pg_collection_get(again->collection, 0);

  g_assert_cmpstr(board->texts[PG_TEXT_QUESTION], ==, "Why?");
  g_assert_cmpuint(board->show.first, ==, 1);
  g_assert_cmpstr(text_again, ==, text);
  g_assert_nonnull(strstr(text, "{\"first\": 1, \"zoom\": 2}"));
  g_assert_nonnull(strstr(text, "\"level\": 1"));
}

static void
test_the_text_of_a_slide_is_checked(void)
{
  g_autofree char *list = test_json(DOCUMENT "[{'kind': 'slide',\n'text': ['a']}]}");
  g_autofree char *long_text = test_repeat("a", PG_MAX_TEXT_BYTES + 1);
  g_autofree char *too_long =
      g_strconcat(DOCUMENT "[{'kind': 'slide',\n\n'text': '", long_text, "'}]}", NULL);
  g_autofree char *json = test_json(too_long);
  g_autoptr(PgPuzzle) slide = pg_slide_puzzle_new(NULL, long_text);
  PgFileUsage usage = {0};

  assert_refused(list, PG_ERROR_INVALID, 2, "“text” needs a string");
  assert_refused(json, PG_ERROR_LIMIT, 3, "“text” is longer");
  pg_file_usage_add(&usage, slide);
  g_assert_false(pg_file_usage_check(&usage, NULL));
}

static gboolean
has_loss(GPtrArray *losses, const char *sentence)
{
  return g_ptr_array_find_with_equal_func(losses, sentence, g_str_equal, NULL);
}

static void
test_other_formats_pass_over_slides(void)
{
  g_autoptr(PgReading) lesson = read_entries(LESSON);
  g_autoptr(PgReading) board = read_entries(BOARD(""));
  g_autoptr(PgReading) puyo_lesson = read_entries(SLIDE ", " FIELD ", " SLIDE);
  g_autoptr(PgReading) field = read_entries(FIELD);
  g_autoptr(PgReading) slides = read_entries(SLIDE);

  for (const PgFormat *const *format = pg_formats_list(); *format != NULL; format++) {
    if ((*format)->write == NULL || *format == &pg_format_popgrid || *format == &pg_format_mine)
      continue;

    gboolean is_puyo = (*format)->kind == pg_kind_find("puyo");
    g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) with =
        pg_write_bytes(*format, (is_puyo ? puyo_lesson : lesson)->collection, losses, NULL, NULL);
    g_autoptr(GBytes) without =
        pg_write_bytes(*format, (is_puyo ? field : board)->collection, NULL, NULL, NULL);

    g_assert_true(g_bytes_equal(with, without));
    g_assert_true((*format)->report || has_loss(losses, "Text slides are left out."));
    if (!(*format)->report && !is_puyo) {
      g_assert_true(has_loss(losses, "Questions are left out."));
      g_assert_true(has_loss(losses, "Marks are left out."));
      g_assert_true(has_loss(losses, "The steps that boards remember are left out."));
    }
    g_assert_null(pg_write_bytes(*format, slides->collection, NULL, NULL, &error));
    g_assert_error(error, PG_ERROR, PG_ERROR_UNSUPPORTED);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lesson/round-trip", test_a_lesson_comes_back_whole);
  g_test_add_func("/lesson/other-shapes", test_other_shapes_are_kept);
  g_test_add_func("/lesson/real-values", test_real_values_replace_kept_ones);
  g_test_add_func("/lesson/slide-text", test_the_text_of_a_slide_is_checked);
  g_test_add_func("/lesson/other-formats", test_other_formats_pass_over_slides);
  return g_test_run();
}
