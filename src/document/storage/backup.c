#include "document/storage/backup.h"

#include "base/error.h"
#include "base/span.h"

#include <glib/gi18n.h>

#define SIGNATURE "popgrid-recovery "

enum {
  VERSION = 1,
  HEADER_LINES = 2,
  MAX_LINE_BYTES = 64 * 1024,
};

void
pg_backup_free(PgBackup *backup)
{
  g_clear_pointer(&backup->collection, pg_collection_free);
  g_clear_pointer(&backup->origin, g_variant_unref);
  g_free(backup);
}

GBytes *
pg_backup_write(const PgBackup *backup, GCancellable *cancellable, GError **error)
{
  g_autoptr(GBytes) puzzles =
      pg_write_bytes(&pg_format_popgrid, backup->collection, NULL, cancellable, error);
  g_autofree char *origin = g_variant_print(backup->origin, FALSE);
  GString *text;

  if (puzzles == NULL)
    return NULL;
  text = g_string_new(NULL);
  g_string_printf(text, SIGNATURE "%d\n(%u, %s)\n", VERSION, backup->shown, origin);
  pg_span_append(pg_span_of_bytes(puzzles), text);
  return g_string_free_to_bytes(text);
}

/* Moves the first line out of `rest`. A line that is too long, or has no end, counts as empty. */
static char *
take_line(PgSpan *rest)
{
  PgSpan line = pg_span_take(rest, '\n');
  gsize length = pg_span_length(line);

  return g_strndup(line.start, line.end < rest->end && length < MAX_LINE_BYTES ? length : 0);
}

static gboolean
read_version(const char *line, GError **error)
{
  guint64 version;

  if (!g_str_has_prefix(line, SIGNATURE) ||
      !g_ascii_string_to_unsigned(line + strlen(SIGNATURE), 10, 1, G_MAXUINT, &version, NULL))
    return pg_fail(error, PG_ERROR_INVALID, 1, _("This is not a recovery file"));
  if (version > VERSION)
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 1,
                   _("Recovery files of version %u need a newer Popgrid"), (guint)version);
  return TRUE;
}

static gboolean
read_state(const char *line, PgBackup *backup, GError **error)
{
  g_autoptr(GVariant) state = NULL;

  if (g_utf8_validate(line, -1, NULL))
    state = g_variant_parse(G_VARIANT_TYPE("(ua{sv})"), line, NULL, NULL, NULL);
  if (state == NULL)
    return pg_fail(error, PG_ERROR_INVALID, 2, _("The record of the document’s file is damaged"));
  g_variant_get(state, "(u@a{sv})", &backup->shown, &backup->origin);
  return TRUE;
}

static gboolean
read_puzzles(GBytes *input, PgBackup *backup, GCancellable *cancellable, GError **error)
{
  PgReadOptions options = {.cancellable = cancellable};
  g_autoptr(PgReading) reading = NULL;
  g_autoptr(GError) cause = NULL;

  if (!pg_format_popgrid.recognize(input))
    return pg_fail(error, PG_ERROR_INVALID, HEADER_LINES + 1, _("The puzzles are missing"));
  reading = pg_read_bytes(input, &options, &cause);
  if (reading == NULL) {
    guint line = pg_error_get_line(cause);

    return pg_fail(error, cause->domain == PG_ERROR ? (PgError)cause->code : PG_ERROR_INVALID,
                   line > 0 ? line + HEADER_LINES : 0, "%s", cause->message);
  }
  backup->collection = g_steal_pointer(&reading->collection);
  if (backup->shown >= backup->collection->puzzles->len)
    backup->shown = 0;
  return TRUE;
}

PgBackup *
pg_backup_read(GBytes *input, GCancellable *cancellable, GError **error)
{
  PgSpan rest = pg_span_of_bytes(input);
  g_autofree char *version = take_line(&rest);
  g_autofree char *state = take_line(&rest);
  g_autoptr(GBytes) puzzles = g_bytes_new_static(rest.start, pg_span_length(rest));
  g_autoptr(PgBackup) backup = g_new0(PgBackup, 1);

  if (!read_version(version, error) || !read_state(state, backup, error) ||
      !read_puzzles(puzzles, backup, cancellable, error))
    return NULL;
  return g_steal_pointer(&backup);
}
