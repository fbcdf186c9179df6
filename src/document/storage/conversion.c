#include "document/storage/conversion.h"

#include <string.h>

enum {
  PREVIEW_LINES = 200,
  PREVIEW_LINE_BYTES = 400,
  HEX_LINE_BYTES = 16,
};

typedef struct {
  const PgFormat *format;
  PgCollection *puzzles;
} Request;

static void
free_request(gpointer data)
{
  Request *request = data;

  pg_collection_free(request->puzzles);
  g_free(request);
}

void
pg_conversion_free(PgConversion *conversion)
{
  g_bytes_unref(conversion->bytes);
  g_free(conversion->losses);
  g_free(conversion);
}

static gpointer
convert(gconstpointer input, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const Request *request = input;
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  PgConversion conversion = {request->format};

  conversion.bytes = pg_write_bytes(request->format, request->puzzles, losses, cancellable, error);
  if (conversion.bytes == NULL)
    return NULL;
  if (losses->len > 0) {
    g_ptr_array_add(losses, NULL);
    conversion.losses = g_strjoinv("\n", (GStrv)losses->pdata);
  }
  return g_memdup2(&conversion, sizeof conversion);
}

void
pg_conversion_start(PgRunner *runner, const PgFormat *format, const PgCollection *puzzles,
                    PgJobDone done, gpointer user_data)
{
  static const PgJob job = {convert, free_request, (GDestroyNotify)pg_conversion_free};
  Request request = {format, pg_collection_copy(puzzles)};

  pg_runner_start(runner, &job, g_memdup2(&request, sizeof request), done, user_data);
}

/* These two return how many bytes the line took. */
static gsize
append_hex_line(GString *preview, const char *data, gsize size)
{
  gsize length = MIN(size, HEX_LINE_BYTES);

  for (gsize i = 0; i < length; i++)
    g_string_append_printf(preview, i > 0 ? " %02x" : "%02x", (guchar)data[i]);
  return length;
}

static gsize
append_text_line(GString *preview, const char *data, gsize size)
{
  const char *newline = memchr(data, '\n', size);
  gsize length = newline != NULL ? (gsize)(newline - data) : size;
  const char *cut;

  g_utf8_validate_len(data, MIN(length, PREVIEW_LINE_BYTES), &cut);
  g_string_append_len(preview, data, cut - data);
  if (cut < data + length)
    g_string_append(preview, "…");
  return newline != NULL ? length + 1 : length;
}

char *
pg_conversion_preview(const PgConversion *conversion)
{
  GString *preview = g_string_new(NULL);
  gsize size;
  const char *data = g_bytes_get_data(conversion->bytes, &size);
  gsize shown = 0;

  for (int line = 0; line < PREVIEW_LINES && shown < size; line++) {
    if (line > 0)
      g_string_append_c(preview, '\n');
    shown += conversion->format->binary ? append_hex_line(preview, data + shown, size - shown)
                                        : append_text_line(preview, data + shown, size - shown);
  }
  if (shown < size)
    g_string_append(preview, "\n…");
  return g_string_free(preview, FALSE);
}
