/* Random boards, in random combinations of the forms of text, are never read as other boards. */
#include "formats/text-forms.h"

#include "kinds/mines/mines.h"
#include "kinds/puyo/puyo.h"

enum {
  MOST_REPORTS = 12
};

static int
count_rounds(void)
{
  return g_test_thorough() ? 300000 : 8000;
}

static GBytes *
encode(GRand *random, const GString *text)
{
  static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
  g_autofree char *marked = g_strconcat("\uFEFF", text->str, NULL);
  const char *encoding = encodings[g_rand_int_range(random, 0, G_N_ELEMENTS(encodings))];
  gsize size;

  if (g_rand_boolean(random) || !g_utf8_validate(text->str, -1, NULL))
    return g_bytes_new(text->str, text->len);

  char *bytes = g_convert(marked, -1, encoding, "UTF-8", NULL, &size, NULL);
  return g_bytes_new_take(bytes, size);
}

/* What is wrong with the way a text was read; or NULL. */
static const char *
find_fault(TestTextSort sort, const TestText *text, const PgReading *reading, const GError *error)
{
  if (reading == NULL)
    return sort == TEST_TEXT_CLEAR || pg_error_get_line(error) == 0 ? error->message : NULL;
  if (sort == TEST_TEXT_SPOILED || !test_collections_equal(text->boards, reading->collection))
    return "Misread";
  return text->has_other_text && reading->notes->len == 0 ? "No note" : NULL;
}

static void
test_texts(gconstpointer data)
{
  TestTextSort sort = GPOINTER_TO_INT(data);
  g_autoptr(GRand) random = g_rand_new_with_seed(4 + sort);
  int faults = 0, read = 0;

  for (int round = 0; round < count_rounds(); round++) {
    g_auto(TestText) text = test_text_new(random, sort);
    g_autoptr(GBytes) input = encode(random, text.text);
    g_autoptr(GError) error = NULL;
    g_autoptr(PgReading) reading = pg_read_bytes(input, &text.options, &error);
    const char *fault = find_fault(sort, &text, reading, error);

    read += reading != NULL;
    if (fault != NULL && faults++ < MOST_REPORTS) {
      g_autofree char *shown = g_strescape(text.text->str, "\"");
      g_test_message("Round %d, line %u: %s: %s", round,
                     error != NULL ? pg_error_get_line(error) : 0, fault, shown);
    }
  }
  g_test_message("%d of %d were read", read, count_rounds());
  g_assert_cmpint(faults, ==, 0);
  /* Refusing everything would also misread nothing. */
  if (sort == TEST_TEXT_ANY)
    g_assert_cmpint(read, >, count_rounds() * 8 / 10);
}

/* A text that is cut short anywhere is either read or refused with its line. */
static void
test_truncation(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(5);

  for (int round = 0; round < count_rounds() / 2; round++) {
    g_auto(TestText) text = test_text_new(random, TEST_TEXT_ANY);
    g_autoptr(GError) error = NULL;
    g_autoptr(PgReading) reading =
        test_try_read(text.text->str, g_rand_int(random) % (text.text->len + 1), NULL, &error);

    g_assert_cmpuint(reading != NULL ? reading->collection->puzzles->len : pg_error_get_line(error),
                     >, 0);
  }
}

static void
append_judge_board(GRand *random, GString *text, const char *cells, int width, int height)
{
  int empty_rows = g_rand_int_range(random, 0, height + 1);

  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++)
      g_string_append_c(text, cells[y < empty_rows ? 0 : g_rand_int(random) % strlen(cells)]);
    g_string_append_c(text, '\n');
  }
}

static GString *
new_judge_file(GRand *random)
{
  GString *text = g_string_new(NULL);
  gboolean mines = g_rand_boolean(random);
  int count = g_rand_int_range(random, 1, 4);

  if (mines)
    g_string_append_printf(text, "%d\n", count);
  for (int i = 0; i < count; i++) {
    int side = g_rand_int_range(random, 1, 13);

    if (mines)
      g_string_append_printf(text, "%d\n", side);
    else if (i > 0 && g_rand_boolean(random))
      g_string_append_c(text, '\n');
    append_judge_board(random, text, mines ? ".*" : ".RGBYP", mines ? side : PG_PUYO_WIDTH,
                       mines ? side : PG_PUYO_CLASSIC_HEIGHT);
  }
  if (g_rand_boolean(random))
    g_string_replace(text, "\n", "\r\n", 0);
  return text;
}

/* A judge's own file has a fast reader, which a blank line above the file turns away. */
static void
test_fast_reader_equals_plain(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(6);

  for (int round = 0; round < count_rounds() / 4; round++) {
    g_autoptr(GString) text = g_string_prepend_c(new_judge_file(random), '\n');
    g_autoptr(PgReading) plain = test_read(text->str, NULL);
    g_autoptr(PgReading) fast = test_read(text->str + 1, NULL);

    g_assert_true(test_collections_equal(fast->collection, plain->collection));
    g_assert_true(fast->format == plain->format);
    g_assert_cmpuint(fast->notes->len, ==, plain->notes->len);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/text-dressed/clear-text-is-read", GINT_TO_POINTER(TEST_TEXT_CLEAR),
                       test_texts);
  g_test_add_data_func("/text-dressed/any-text-is-read-or-refused", GINT_TO_POINTER(TEST_TEXT_ANY),
                       test_texts);
  g_test_add_data_func("/text-dressed/spoiled-text-is-refused", GINT_TO_POINTER(TEST_TEXT_SPOILED),
                       test_texts);
  g_test_add_func("/text-dressed/truncation", test_truncation);
  g_test_add_func("/text-dressed/fast-reader-equals-plain", test_fast_reader_equals_plain);
  return g_test_run();
}
