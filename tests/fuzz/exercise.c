#include "fuzz/exercise.h"

#include "base/error.h"

/* A few bytes can describe a huge board, and writing it a dozen ways would stall the fuzzer. */
enum {
  MAX_CELLS_TO_WRITE = 4096
};

static void
assert_message(const char *message)
{
  g_assert_cmpstr(message, !=, "");
  g_assert_true(g_utf8_validate(message, -1, NULL));
}

static void
assert_refusal(const GError *error)
{
  g_assert_nonnull(error);
  g_assert_cmpuint(error->domain, ==, PG_ERROR);
  assert_message(error->message);
}

static void
assert_reads_back(const PgFormat *format, GBytes *written, const PgCollection *collection)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(PgReading) reading = pg_read_bytes(written, NULL, &error);

  if (reading == NULL)
    g_error("What “%s” wrote does not open: %s", format->id, error->message);

  gboolean same = reading->collection->puzzles->len == collection->puzzles->len;
  for (guint i = 0; same && i < collection->puzzles->len; i++)
    same = pg_puzzle_equal(pg_collection_get(reading->collection, i),
                           pg_collection_get(collection, i));
  if (!same)
    g_error("“%s” lost something without saying so", format->id);
}

GBytes *
exercise_writer(const PgFormat *format, const PgCollection *collection, gboolean *lossless)
{
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GError) error = NULL;
  GBytes *written = pg_write_bytes(format, collection, losses, NULL, &error);
  gboolean whole = written != NULL && losses->len == 0 && !format->report;

  if (written == NULL)
    assert_refusal(error);
  else if (!format->binary && g_bytes_get_size(written) > 0)
    g_assert_true(
        g_utf8_validate_len(g_bytes_get_data(written, NULL), g_bytes_get_size(written), NULL));
  for (guint i = 0; i < losses->len; i++)
    assert_message(losses->pdata[i]);
  if (whole)
    assert_reads_back(format, written, collection);
  if (lossless != NULL)
    *lossless = whole;
  return written;
}

static gboolean
is_small(const PgCollection *collection)
{
  gint64 cells = 0;

  for (guint i = 0; i < collection->puzzles->len; i++) {
    const PgGrid *grid = pg_collection_get(collection, i)->grid;
    cells += (gint64)grid->width * grid->height;
  }
  return cells <= MAX_CELLS_TO_WRITE;
}

PgReading *
exercise_reader(const guint8 *data, gsize size, const PgReadOptions *options)
{
  /* An exact copy, so that a sanitizer sees a read past the end. */
  g_autoptr(GBytes) input = g_bytes_new(data, size);
  g_autoptr(GError) error = NULL;
  PgReading *reading = pg_read_bytes(input, options, &error);
  gboolean lossless = FALSE;

  if (reading == NULL) {
    assert_refusal(error);
    return NULL;
  }
  g_assert_no_error(error);
  for (guint i = 0; i < reading->notes->len; i++)
    assert_message(g_array_index(reading->notes, PgReadingNote, i).text);
  if (is_small(reading->collection)) {
    g_bytes_unref(exercise_writer(&pg_format_popgrid, reading->collection, &lossless));
    g_assert_true(lossless);
  }
  return reading;
}

void
exercise(const guint8 *data, gsize size)
{
  static const char *const kinds[] = {"mines", "puyo", "position"};
  /* The size picks the options, so that an input stays a file that Popgrid can open. */
  PgReadOptions options = {
      .kind = pg_kind_find(kinds[size / 3 % G_N_ELEMENTS(kinds)]),
      .rules = (PgRulesChoice)(size % 3),
  };
  g_autoptr(PgReading) plain = exercise_reader(data, size, NULL);
  g_autoptr(PgReading) chosen = exercise_reader(data, size, &options);
  const PgReading *reading = plain != NULL ? plain : chosen;

  if (reading == NULL || !is_small(reading->collection))
    return;
  for (const PgFormat *const *format = pg_formats_list(); *format != NULL; format++)
    g_bytes_unref(exercise_writer(*format, reading->collection, NULL));
}
