#include "document/storage/recovery-file.h"

#include "base/bounded-read.h"
#include "base/error.h"
#include "base/file-lock.h"
#include "base/runner.h"
#include "base/safe-write.h"
#include "base/size-limits.h"

#include <glib/gstdio.h>
#include <string.h>

#define FILE_SUFFIX ".recovery"
#define LOCK_SUFFIX ".lock"

enum {
  MAX_BYTES = PG_MAX_FILE_BYTES + 1024 * 1024, /* With room for the header. */
  PRIVATE_FOLDER = 0700,
};

struct PgRecoveryFile {
  char *folder;
  char *path;
  char *part_path; /* The temporary file of a write. */
  char *lock_path; /* The lock has its own file, since each write replaces the file at `path`. */
  int lock;        /* -1 while the lock is not held. */

  GMutex mutex; /* Keeps a write from being committed after a discard. */
  gboolean discarded;
};

static PgRecoveryFile *
new_with_name(const char *folder, const char *name)
{
  PgRecoveryFile *self = g_atomic_rc_box_new0(PgRecoveryFile);
  g_autofree char *stem = g_build_filename(folder, name, NULL);

  self->folder = g_strdup(folder);
  self->path = g_strconcat(stem, FILE_SUFFIX, NULL);
  self->part_path = g_strconcat(stem, ".part", NULL);
  self->lock_path = g_strconcat(stem, LOCK_SUFFIX, NULL);
  self->lock = -1;
  g_mutex_init(&self->mutex);
  return self;
}

PgRecoveryFile *
pg_recovery_file_new(const char *folder)
{
  g_autofree char *name = g_uuid_string_random();

  return new_with_name(folder, name);
}

PgRecoveryFile *
pg_recovery_file_ref(PgRecoveryFile *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear_recovery_file(gpointer data)
{
  PgRecoveryFile *self = data;

  if (self->lock >= 0) {
    g_unlink(self->part_path);
    pg_file_lock_release(self->lock, self->lock_path);
  }
  g_mutex_clear(&self->mutex);
  g_free(self->folder);
  g_free(self->path);
  g_free(self->part_path);
  g_free(self->lock_path);
}

void
pg_recovery_file_unref(PgRecoveryFile *self)
{
  g_atomic_rc_box_release_full(self, clear_recovery_file);
}

static gboolean
has_owner(PgRecoveryFile *self)
{
  g_autoptr(GError) error = NULL;

  /* Where no lock can be made, as on a full disk, the work must come back all the same. */
  pg_file_lock_take(&self->lock, self->lock_path, &error);
  return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK);
}

GPtrArray *
pg_recovery_files_claim(const char *folder, GError **error)
{
  g_autoptr(GPtrArray) claimed =
      g_ptr_array_new_with_free_func((GDestroyNotify)pg_recovery_file_unref);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GDir) listing = NULL;
  const char *entry;

  if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
    return g_steal_pointer(&claimed);
  listing = g_dir_open(folder, 0, error);
  if (listing == NULL)
    return NULL;
  while ((entry = g_dir_read_name(listing)) != NULL) {
    /* A lock without a file is claimed too, so that releasing the lock removes it. */
    if (g_str_has_suffix(entry, FILE_SUFFIX) || g_str_has_suffix(entry, LOCK_SUFFIX)) {
      char *name = g_strndup(entry, strrchr(entry, '.') - entry);
      g_autoptr(PgRecoveryFile) file = new_with_name(folder, name);

      if (g_hash_table_add(seen, name) && !has_owner(file) &&
          g_file_test(file->path, G_FILE_TEST_EXISTS))
        g_ptr_array_add(claimed, g_steal_pointer(&file));
    }
  }
  return g_steal_pointer(&claimed);
}

const char *
pg_recovery_file_get_path(const PgRecoveryFile *self)
{
  return self->path;
}

GBytes *
pg_recovery_file_read(const PgRecoveryFile *self, GError **error)
{
  return pg_load_regular_file(self->path, MAX_BYTES, NULL, error);
}

gboolean
pg_recovery_file_write(PgRecoveryFile *self, GBytes *contents, GError **error)
{
  if (g_mkdir_with_parents(self->folder, PRIVATE_FOLDER) != 0)
    return pg_fail_with_errno(error);
  if (!pg_file_lock_take(&self->lock, self->lock_path, error))
    return FALSE;

  g_autoptr(PgSafeFile) file = pg_safe_file_new_private(self->path, self->part_path, error);
  if (file == NULL ||
      !pg_safe_file_write(file, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents),
                          error) ||
      !pg_safe_file_close(file, error))
    return FALSE;

  g_mutex_lock(&self->mutex);
  gboolean done = self->discarded || pg_safe_file_commit(file, error);
  g_mutex_unlock(&self->mutex);
  return done;
}

static void
discard_and_release(gpointer data)
{
  g_autoptr(PgRecoveryFile) self = data;

  g_mutex_lock(&self->mutex);
  self->discarded = TRUE;
  g_unlink(self->path);
  g_mutex_unlock(&self->mutex);
}

void
pg_recovery_file_discard(PgRecoveryFile *self)
{
  pg_clean_up_later(discard_and_release, self);
}
