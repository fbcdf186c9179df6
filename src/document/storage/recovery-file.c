#include "document/storage/recovery-file.h"

#include "base/bounded-read.h"
#include "base/error.h"
#include "base/runner.h"
#include "base/size-limits.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define FILE_SUFFIX ".recovery"
#define LOCK_SUFFIX ".lock"

enum {
  MAX_BYTES = PG_MAX_FILE_BYTES + 1024 * 1024, /* With room for the header. */
  PRIVATE_FILE = 0600,
  PRIVATE_FOLDER = 0700,
};

struct PgRecoveryFile {
  char *folder;
  char *path;
  char *part_path; /* Where the next contents grow. */
  char *lock_path; /* A file of its own, since each write replaces the other. */
  int lock;        /* -1 while it is not held. */

  GMutex mutex; /* Orders discarding and the last step of a write. */
  gboolean discarded;
};

static PgRecoveryFile *
new_slot(const char *folder, const char *name)
{
  PgRecoveryFile *slot = g_atomic_rc_box_new0(PgRecoveryFile);
  g_autofree char *stem = g_build_filename(folder, name, NULL);

  slot->folder = g_strdup(folder);
  slot->path = g_strconcat(stem, FILE_SUFFIX, NULL);
  slot->part_path = g_strconcat(stem, ".part", NULL);
  slot->lock_path = g_strconcat(stem, LOCK_SUFFIX, NULL);
  slot->lock = -1;
  g_mutex_init(&slot->mutex);
  return slot;
}

PgRecoveryFile *
pg_recovery_file_new(const char *folder)
{
  g_autofree char *name = g_uuid_string_random();

  return new_slot(folder, name);
}

PgRecoveryFile *
pg_recovery_file_ref(PgRecoveryFile *slot)
{
  return g_atomic_rc_box_acquire(slot);
}

static void
clear_slot(gpointer data)
{
  PgRecoveryFile *slot = data;

  if (slot->lock >= 0) {
    g_unlink(slot->part_path);
    g_unlink(slot->lock_path);
    close(slot->lock);
  }
  g_mutex_clear(&slot->mutex);
  g_free(slot->folder);
  g_free(slot->path);
  g_free(slot->part_path);
  g_free(slot->lock_path);
}

void
pg_recovery_file_unref(PgRecoveryFile *slot)
{
  g_atomic_rc_box_release_full(slot, clear_slot);
}

/* The last owner removes a lock, and so may someone who tidies the folder. */
static gboolean
holds_lock(const PgRecoveryFile *slot)
{
  struct stat status;

  return slot->lock >= 0 && fstat(slot->lock, &status) == 0 && status.st_nlink > 0;
}

/* Fails with G_IO_ERROR_WOULD_BLOCK if it has an owner. The system unlocks when a process dies. */
static gboolean
take_lock(PgRecoveryFile *slot, GError **error)
{
  while (!holds_lock(slot)) {
    if (slot->lock >= 0)
      close(slot->lock);
    slot->lock = g_open(slot->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, PRIVATE_FILE);
    if (slot->lock < 0)
      return pg_fail_with_errno(error);
    if (flock(slot->lock, LOCK_EX | LOCK_NB) != 0) {
      pg_fail_with_errno(error);
      close(slot->lock);
      slot->lock = -1;
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean
has_owner(PgRecoveryFile *slot)
{
  g_autoptr(GError) error = NULL;

  /* Where no lock can be made, as on a full disk, the work must come back all the same. */
  take_lock(slot, &error);
  return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK);
}

GPtrArray *
pg_recovery_files_claim(const char *folder, GError **error)
{
  g_autoptr(GPtrArray) slots =
      g_ptr_array_new_with_free_func((GDestroyNotify)pg_recovery_file_unref);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GDir) listing = NULL;
  const char *entry;

  if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
    return g_steal_pointer(&slots);
  listing = g_dir_open(folder, 0, error);
  if (listing == NULL)
    return NULL;
  while ((entry = g_dir_read_name(listing)) != NULL) {
    /* A lock without a file is claimed too, so that releasing it sweeps it away. */
    if (g_str_has_suffix(entry, FILE_SUFFIX) || g_str_has_suffix(entry, LOCK_SUFFIX)) {
      char *name = g_strndup(entry, strrchr(entry, '.') - entry);
      g_autoptr(PgRecoveryFile) slot = new_slot(folder, name);

      if (g_hash_table_add(seen, name) && !has_owner(slot) &&
          g_file_test(slot->path, G_FILE_TEST_EXISTS))
        g_ptr_array_add(slots, g_steal_pointer(&slot));
    }
  }
  return g_steal_pointer(&slots);
}

const char *
pg_recovery_file_get_path(const PgRecoveryFile *slot)
{
  return slot->path;
}

GBytes *
pg_recovery_file_read(const PgRecoveryFile *slot, GError **error)
{
  return pg_load_regular_file(slot->path, MAX_BYTES, NULL, error);
}

static gboolean
write_part(const PgRecoveryFile *slot, GBytes *contents, GError **error)
{
  int part = g_open(slot->part_path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, PRIVATE_FILE);
  gsize left;
  const char *next = g_bytes_get_data(contents, &left);
  gboolean written;

  if (part < 0)
    return pg_fail_with_errno(error);
  while (left > 0) {
    gssize length = write(part, next, left);

    if (length < 0 && errno != EINTR)
      break;
    next += MAX(length, 0);
    left -= MAX(length, 0);
  }
  written = (left == 0 && fsync(part) == 0) || pg_fail_with_errno(error);
  close(part);
  return written;
}

static gboolean
publish_part(PgRecoveryFile *slot, GError **error)
{
  gboolean published;

  g_mutex_lock(&slot->mutex);
  published =
      slot->discarded || g_rename(slot->part_path, slot->path) == 0 || pg_fail_with_errno(error);
  g_mutex_unlock(&slot->mutex);
  return published;
}

gboolean
pg_recovery_file_write(PgRecoveryFile *slot, GBytes *contents, GError **error)
{
  if (g_mkdir_with_parents(slot->folder, PRIVATE_FOLDER) != 0)
    return pg_fail_with_errno(error);
  if (!take_lock(slot, error))
    return FALSE;
  if (write_part(slot, contents, error) && publish_part(slot, error))
    return TRUE;
  g_unlink(slot->part_path);
  return FALSE;
}

void
pg_recovery_file_discard(PgRecoveryFile *slot)
{
  g_mutex_lock(&slot->mutex);
  slot->discarded = TRUE;
  g_unlink(slot->path);
  g_mutex_unlock(&slot->mutex);
}

static void
discard_and_release(gpointer slot)
{
  pg_recovery_file_discard(slot);
  pg_recovery_file_unref(slot);
}

void
pg_recovery_file_discard_later(PgRecoveryFile *slot)
{
  pg_clean_up_later(discard_and_release, slot);
}
