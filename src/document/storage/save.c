/* Whether a format loses anything is found by reading back what it wrote. So a new format needs no
 * rule here, and a reader or writer that silently drops something is still caught. */
#include "document/storage/save.h"

#include "base/bounded-read.h"
#include "base/safe-write.h"
#include "base/size-limits.h"
#include "document/storage/source.h"

#include <errno.h>
#include <glib/gi18n.h>

G_DEFINE_QUARK(PgSaveError, pg_save_error)

PgSave *
pg_save_new(GFile *file, const PgFormat *format, PgReplace replace)
{
  PgSave *save = g_atomic_rc_box_new0(PgSave);

  g_set_object(&save->file, file);
  save->format = format;
  save->replace = replace;
  return save;
}

PgSave *
pg_save_ref(PgSave *save)
{
  return g_atomic_rc_box_acquire(save);
}

static void
clear_save(gpointer data)
{
  PgSave *save = data;

  g_clear_object(&save->file);
  g_clear_pointer(&save->collection, pg_collection_free);
  g_free(save->etag);
}

void
pg_save_unref(PgSave *save)
{
  g_atomic_rc_box_release_full(save, clear_save);
}

static PgReading *
read_contents(GBytes *contents, GCancellable *cancellable)
{
  return pg_read_bytes(contents, &(PgReadOptions){.cancellable = cancellable}, NULL);
}

static gboolean
holds_the_document(const PgSave *save, GBytes *contents, GCancellable *cancellable)
{
  g_autoptr(PgReading) reading = read_contents(contents, cancellable);

  return reading != NULL && pg_collection_equal(reading->collection, save->collection);
}

/* Returns `contents` with Unix line ends, and with no line end after the last line. */
static GBytes *
normalize_line_ends(GBytes *contents)
{
  gsize size;
  const char *data = g_bytes_get_data(contents, &size);
  GString *normal = g_string_sized_new(size);

  while (size > 0 && (data[size - 1] == '\n' || data[size - 1] == '\r'))
    size--;
  for (gsize i = 0; i < size; i++) {
    if (data[i] != '\r' || data[i + 1] != '\n')
      g_string_append_c(normal, data[i]);
  }
  return g_string_free_to_bytes(normal);
}

/* Whether opening these contents and saving them at once would give them again. */
static gboolean
survives_a_round_trip(const PgSave *save, GBytes *contents, GCancellable *cancellable)
{
  g_autoptr(PgReading) reading = read_contents(contents, cancellable);
  g_autoptr(GBytes) written = NULL, before = NULL, after = NULL;

  if (reading != NULL)
    written = pg_write_bytes(save->format, reading->collection, NULL, cancellable, NULL);
  if (written == NULL)
    return FALSE;
  before = normalize_line_ends(contents);
  after = normalize_line_ends(written);
  return g_bytes_equal(before, after);
}

/* Returns NULL if the file that the save would replace cannot be read. */
static GBytes *
load_old_file(const PgSave *save, GCancellable *cancellable)
{
  if (!g_file_is_native(save->file))
    return NULL;
  return pg_load_regular_file(g_file_peek_path(save->file), PG_MAX_FILE_BYTES, cancellable, NULL);
}

static gboolean
has_expected_etag(const PgSave *save, GBytes *contents)
{
  g_autofree char *etag = pg_etag_of(contents);

  return etag != NULL && g_strcmp0(etag, save->etag) == 0;
}

/* A file that another program has changed does not count here: check_for_conflict() reports it. */
static gboolean
old_file_holds_more(const PgSave *save, GCancellable *cancellable)
{
  g_autoptr(GBytes) old = load_old_file(save, cancellable);

  return has_expected_etag(save, old) && !survives_a_round_trip(save, old, cancellable);
}

static GBytes *
write_other_format(const PgSave *save, GCancellable *cancellable, GError **error)
{
  g_autofree char *name = pg_file_display_name(save->file);
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GString) reason = g_string_new(NULL);
  g_autoptr(GBytes) contents =
      pg_write_bytes(save->format, save->collection, losses, cancellable, NULL);

  if (contents == NULL || losses->len > 0 || !holds_the_document(save, contents, cancellable))
    g_string_printf(reason,
                    _("The format of “%s” cannot hold all of this work, so it needs a new name."),
                    name);
  else if (old_file_holds_more(save, cancellable))
    g_string_printf(
        reason,
        _("“%s” holds text or layout that saving would lose, so this work needs a new name."),
        name);
  else
    return g_steal_pointer(&contents);

  for (guint i = 0; i < losses->len; i++)
    g_string_append_printf(reason, "\n%s", (const char *)g_ptr_array_index(losses, i));
  if (!g_cancellable_set_error_if_cancelled(cancellable, error))
    g_set_error_literal(error, PG_SAVE_ERROR, PG_SAVE_ERROR_LOSSY, reason->str);
  return NULL;
}

static gboolean
check_for_conflict(const PgSave *save, GCancellable *cancellable, GError **error)
{
  g_autoptr(GBytes) old = NULL;

  if (save->replace == PG_REPLACE_ANYTHING ||
      !g_file_test(g_file_peek_path(save->file), G_FILE_TEST_EXISTS))
    return TRUE;
  if (save->replace == PG_REPLACE_UNCHANGED)
    old = load_old_file(save, cancellable);
  if (has_expected_etag(save, old))
    return TRUE;
  if (!g_cancellable_set_error_if_cancelled(cancellable, error))
    g_set_error_literal(error, PG_SAVE_ERROR, PG_SAVE_ERROR_CONFLICT, g_strerror(EEXIST));
  return FALSE;
}

static gpointer
run_save(gconstpointer input, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const PgSave *save = input;
  g_autoptr(PgSafeFile) file = NULL;
  g_autoptr(GBytes) contents =
      save->format == &pg_format_popgrid
          ? pg_write_bytes(save->format, save->collection, NULL, cancellable, error)
          : write_other_format(save, cancellable, error);

  if (contents == NULL)
    return NULL;
  pg_progress_set(progress, 1, 2);
  file = pg_safe_file_new(save->file, cancellable, error);
  /* The check comes last, to leave another program the least time to change the file. */
  if (file == NULL ||
      !pg_safe_file_write(file, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents),
                          error) ||
      !pg_safe_file_close(file, error) || !check_for_conflict(save, cancellable, error) ||
      !pg_safe_file_commit(file, error))
    return NULL;
  return pg_etag_of(contents);
}

const PgJob pg_save_job = {run_save, (GDestroyNotify)pg_save_unref, g_free, .writes_files = TRUE};
