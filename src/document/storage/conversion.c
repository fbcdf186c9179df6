#include "document/storage/conversion.h"

#include "base/span.h"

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

static void
append_hex_line(GString *preview, PgSpan *rest)
{
  for (int i = 0; i < HEX_LINE_BYTES && !pg_span_is_empty(*rest); i++)
    g_string_append_printf(preview, i > 0 ? " %02x" : "%02x", (guchar)*rest->start++);
}

static void
append_text_line(GString *preview, PgSpan *rest)
{
  PgSpan line = pg_span_take(rest, '\n'), shown = line;

  g_utf8_validate_len(line.start, MIN(pg_span_length(line), PREVIEW_LINE_BYTES), &shown.end);
  pg_span_append(shown, preview);
  if (shown.end < line.end)
    g_string_append(preview, "…");
}

char *
pg_conversion_preview(const PgConversion *conversion)
{
  GString *preview = g_string_new(NULL);
  PgSpan rest = pg_span_of_bytes(conversion->bytes);

  for (int line = 0; line < PREVIEW_LINES && !pg_span_is_empty(rest); line++) {
    if (line > 0)
      g_string_append_c(preview, '\n');
    (conversion->format->binary ? append_hex_line : append_text_line)(preview, &rest);
  }
  if (!pg_span_is_empty(rest))
    g_string_append(preview, "\n…");
  return g_string_free(preview, FALSE);
}
