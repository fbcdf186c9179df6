#include "document/storage/source.h"

#include "base/size-limits.h"
#include "formats/links.h"

#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

static PgSource *
new_source(PgSource fields)
{
  return g_atomic_rc_box_dup(sizeof fields, &fields);
}

char *
pg_file_display_name(GFile *file)
{
  g_autofree char *base = g_file_get_basename(file);

  return base != NULL ? g_filename_display_name(base) : g_file_get_parse_name(file);
}

gboolean
pg_file_is_same(GFile *a, GFile *b)
{
  GStatBuf of_a;
  GStatBuf of_b;

  if (a == NULL)
    return FALSE;
  if (g_file_equal(a, b))
    return TRUE;
  return g_file_is_native(a) && g_file_is_native(b) && g_stat(g_file_peek_path(a), &of_a) == 0 &&
         g_stat(g_file_peek_path(b), &of_b) == 0 && of_a.st_dev == of_b.st_dev &&
         of_a.st_ino == of_b.st_ino;
}

PgSource *
pg_source_new_for_link(const char *link)
{
  return new_source((PgSource){.link = g_strdup(link), .name = g_strdup(_("Link"))});
}

PgSource *
pg_source_new_for_file(GFile *file)
{
  g_autofree char *address = g_file_is_native(file) ? NULL : g_file_get_uri(file);

  if (address != NULL && pg_is_link(address))
    return pg_source_new_for_link(address);
  return new_source((PgSource){.file = g_object_ref(file), .name = pg_file_display_name(file)});
}

PgSource *
pg_source_new_for_bytes(GBytes *bytes, const char *name)
{
  return new_source((PgSource){.bytes = g_bytes_ref(bytes), .name = g_strdup(name)});
}

PgSource *
pg_source_new_for_stream(GInputStream *stream, const char *name)
{
  return new_source(
      (PgSource){.stream = g_object_ref(stream), .name = g_strdup(name), .is_one_off = TRUE});
}

PgSource *
pg_source_ref(PgSource *source)
{
  return g_atomic_rc_box_acquire(source);
}

static void
clear_source(gpointer data)
{
  PgSource *source = data;

  g_clear_object(&source->file);
  g_clear_object(&source->stream);
  g_bytes_unref(source->bytes);
  g_free(source->link);
  g_free(source->name);
  g_free(source->etag);
}

void
pg_source_unref(PgSource *source)
{
  g_atomic_rc_box_release_full(source, clear_source);
}

GBytes *
pg_file_load(GFile *file, GCancellable *cancellable)
{
  g_autoptr(GFileInputStream) stream = NULL;
  GStatBuf status;

  if (!g_file_is_native(file) || g_stat(g_file_peek_path(file), &status) != 0 ||
      !S_ISREG(status.st_mode) || status.st_size > PG_MAX_FILE_BYTES)
    return NULL;
  stream = g_file_read(file, cancellable, NULL);
  if (stream == NULL)
    return NULL;
  return pg_load_stream(G_INPUT_STREAM(stream), status.st_size, cancellable, NULL);
}

char *
pg_etag_of(GBytes *contents)
{
  return contents != NULL ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, contents) : NULL;
}

/* NULL unless `file` is a pipe that can be opened. */
static GInputStream *
open_pipe(GFile *file)
{
  GStatBuf status;
  int descriptor;

  if (!g_file_is_native(file) || g_stat(g_file_peek_path(file), &status) != 0 ||
      !S_ISFIFO(status.st_mode))
    return NULL;
  /* Otherwise it waits for a writer, and that wait cannot be cancelled. */
  descriptor = open(g_file_peek_path(file), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  return descriptor >= 0 ? g_unix_input_stream_new(descriptor, TRUE) : NULL;
}

static PgReading *
read_file(PgSource *source, const PgReadOptions *options, GError **error)
{
  g_autoptr(GBytes) contents = pg_file_load(source->file, options->cancellable);

  g_free(source->etag);
  source->etag = pg_etag_of(contents);
  source->is_one_off = contents == NULL;
  /* What is left is a device, or a failure that needs its message. */
  if (contents == NULL)
    return pg_read_file(source->file, options, error);
  return pg_read_bytes(contents, options, error);
}

static gpointer
read_source(gconstpointer input, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  PgSource *source = (PgSource *)input;
  PgReadOptions options = {.kind = source->kind, .cancellable = cancellable, .progress = progress};

  if (source->link != NULL)
    return pg_read_link(source->link, &options, error);
  /* A pipe gives its bytes once, and a question about them needs them again. */
  if (source->file != NULL && source->stream == NULL) {
    source->stream = open_pipe(source->file);
    source->is_one_off = source->stream != NULL;
  }
  if (source->file != NULL && source->stream == NULL)
    return read_file(source, &options, error);
  if (source->bytes == NULL)
    source->bytes = pg_load_stream(source->stream, 0, cancellable, error);
  return source->bytes != NULL ? pg_read_bytes(source->bytes, &options, error) : NULL;
}

const PgJob pg_source_read_job = {read_source, (GDestroyNotify)pg_source_unref,
                                  (GDestroyNotify)pg_reading_free};
