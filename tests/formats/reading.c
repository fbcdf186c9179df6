#include "formats/reading.h"

#include <string.h>

char *
test_json(const char *text)
{
  return g_strdelimit(g_strdup(text), "'", '"');
}

char *
test_repeat(const char *text, gsize times)
{
  gsize length = strlen(text);
  char *repeated = g_malloc0(length * times + 1);

  for (gsize i = 0; i < times; i++)
    memcpy(repeated + i * length, text, length + 1);
  return repeated;
}

char *
test_fixture(void)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "fixtures/version-1.popgrid", NULL);
  char *text = NULL;

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

PgReading *
test_try_read(const char *text, gsize length, const PgReadOptions *options, GError **error)
{
  g_autoptr(GBytes) input = g_bytes_new(text, length);

  return pg_read_bytes(input, options, error);
}

PgReading *
test_read(const char *text, const PgReadOptions *options)
{
  g_autoptr(GError) error = NULL;
  PgReading *reading = test_try_read(text, strlen(text), options, &error);

  g_assert_no_error(error);
  return reading;
}

char *
test_write(const PgFormat *format, const PgCollection *collection, GPtrArray *losses)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) output = pg_write_bytes(format, collection, losses, NULL, &error);

  g_assert_no_error(error);
  return g_strndup(g_bytes_get_data(output, NULL), g_bytes_get_size(output));
}

void
assert_refused(const char *text, PgError code, guint line, const char *cause)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(PgReading) reading = test_try_read(text, strlen(text), NULL, &error);

  g_test_message("expecting “%s”; got “%s”", cause, error != NULL ? error->message : "");
  g_assert_null(reading);
  g_assert_error(error, PG_ERROR, (int)code);
  g_assert_nonnull(strstr(error->message, cause));
  g_assert_cmpuint(pg_error_get_line(error), ==, line);
}

gboolean
test_collections_equal(const PgCollection *a, const PgCollection *b)
{
  if (a->puzzles->len != b->puzzles->len || g_strcmp0(a->title, b->title) != 0 ||
      g_strcmp0(a->unknown_keys, b->unknown_keys) != 0)
    return FALSE;
  for (guint i = 0; i < a->puzzles->len; i++) {
    if (!pg_puzzle_equal(pg_collection_get(a, i), pg_collection_get(b, i)))
      return FALSE;
  }
  return TRUE;
}
