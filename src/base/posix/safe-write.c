/* g_file_replace() will not do: for a hard link, or in a read-only folder, it falls back to
 * truncating the old file. g_file_set_contents_full() is safe, but cannot be cancelled and words
 * its errors around a temporary name that the user has never seen. */
#include "base/safe-write.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

enum {
  CHUNK_BYTES = 1024 * 1024,
  PERMISSION_BITS = 07777,
  MAX_LINKS = 40,
};

struct PgSafeFile {
  char *path;
  char *temporary; /* NULL while there is no such file. */
  int descriptor;
  GCancellable *cancellable;
};

static const char *
describe_failure(int number)
{
  switch (number) {
  case ENOSPC:
    return _("There is no space left on the disk");
  case EDQUOT:
    return _("Your share of the disk space is used up");
  case EFBIG:
    return _("The file would be too large for this disk or account");
  case EACCES:
    return _("You do not have permission to write in that folder");
  case EROFS:
    return _("The disk is read-only");
  case ENOENT:
    return _("The folder does not exist");
  default:
    return g_strerror(number);
  }
}

static gboolean
fail_to_write(int number, GError **error)
{
  g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(number), describe_failure(number));
  return FALSE;
}

/* Unlike realpath(), follows a link to a file that does not exist yet. Returns NULL for a loop. */
static char *
follow_links(const char *start)
{
  g_autofree char *path = g_strdup(start);

  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *target = g_file_read_link(path, NULL);
    g_autofree char *folder = g_path_get_dirname(path);

    if (target == NULL)
      return g_steal_pointer(&path);
    g_free(path);
    path = g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
  }
  return NULL;
}

static gboolean
check_replaceable(const char *path, const GStatBuf *status, GError **error)
{
  if (!S_ISREG(status->st_mode))
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("It is not an ordinary file"));
  /* Renaming would replace even a read-only file. */
  if (g_access(path, W_OK) != 0 || (status->st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0)
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("The file is read-only"));
  return TRUE;
}

/* A failure is no error: only root may give a file away, and some file systems have no permissions.
 */
static void
copy_ownership(int descriptor, const GStatBuf *status)
{
  if (fchown(descriptor, status->st_uid, status->st_gid) != 0 &&
      fchown(descriptor, (uid_t)-1, status->st_gid) != 0)
    g_debug("The saved file has a new group");
  if (fchmod(descriptor, status->st_mode & PERMISSION_BITS) != 0)
    g_debug("The saved file has new permissions");
}

/* Makes the rename outlast a power cut. A failure is no error, as the file is replaced by now. */
static void
sync_folder_of(const char *path)
{
  g_autofree char *folder = g_path_get_dirname(path);
  int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (descriptor < 0)
    return;
  if (g_fsync(descriptor) != 0)
    g_debug("The folder could not be synchronised");
  close(descriptor);
}

void
pg_survive_file_size_limit(void)
{
  sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
}

static gboolean
open_beside(PgSafeFile *self, GFile *file, GError **error)
{
  GStatBuf status;

  if (!g_file_is_native(file) || g_file_peek_path(file) == NULL)
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("Popgrid saves only on this computer"));
  self->path = follow_links(g_file_peek_path(file));
  if (self->path == NULL)
    return fail_to_write(ELOOP, error);

  gboolean exists = g_stat(self->path, &status) == 0;
  if (exists && !check_replaceable(self->path, &status, error))
    return FALSE;

  g_autofree char *folder = g_path_get_dirname(self->path);
  g_autofree char *name = g_build_filename(folder, ".popgrid-XXXXXX", NULL);
  self->descriptor = g_mkstemp_full(name, O_WRONLY | O_CLOEXEC, 0666);
  if (self->descriptor < 0)
    return fail_to_write(errno, error);
  self->temporary = g_steal_pointer(&name);
  if (exists)
    copy_ownership(self->descriptor, &status);
  return TRUE;
}

PgSafeFile *
pg_safe_file_new(GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr(PgSafeFile) self = g_new0(PgSafeFile, 1);

  self->descriptor = -1;
  g_set_object(&self->cancellable, cancellable);
  pg_survive_file_size_limit();
  return open_beside(self, file, error) ? g_steal_pointer(&self) : NULL;
}

PgSafeFile *
pg_safe_file_new_private(const char *path, const char *temporary, GError **error)
{
  int descriptor = open(temporary, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);

  if (descriptor < 0) {
    fail_to_write(errno, error);
    return NULL;
  }
  return g_memdup2(&(PgSafeFile){g_strdup(path), g_strdup(temporary), descriptor},
                   sizeof(PgSafeFile));
}

gboolean
pg_safe_file_write(PgSafeFile *self, gconstpointer data, gsize size, GError **error)
{
  for (gsize done = 0; done < size;) {
    ssize_t written;

    if (g_cancellable_set_error_if_cancelled(self->cancellable, error))
      return FALSE;
    written = write(self->descriptor, (const char *)data + done, MIN(size - done, CHUNK_BYTES));
    if (written < 0 && errno != EINTR)
      return fail_to_write(errno, error);
    done += MAX(written, 0);
  }
  return TRUE;
}

gboolean
pg_safe_file_close(PgSafeFile *self, GError **error)
{
  int descriptor = self->descriptor;

  if (g_fsync(descriptor) != 0 && errno != EINVAL)
    return fail_to_write(errno, error);
  self->descriptor = -1;
  return close(descriptor) == 0 || fail_to_write(errno, error);
}

gboolean
pg_safe_file_commit(PgSafeFile *self, GError **error)
{
  if ((self->descriptor >= 0 && !pg_safe_file_close(self, error)) ||
      g_cancellable_set_error_if_cancelled(self->cancellable, error))
    return FALSE;
  if (g_rename(self->temporary, self->path) != 0)
    return fail_to_write(errno, error);
  g_clear_pointer(&self->temporary, g_free);
  sync_folder_of(self->path);
  return TRUE;
}

void
pg_safe_file_free(PgSafeFile *self)
{
  if (self->descriptor >= 0)
    close(self->descriptor);
  if (self->temporary != NULL)
    g_unlink(self->temporary);
  g_clear_object(&self->cancellable);
  g_free(self->temporary);
  g_free(self->path);
  g_free(self);
}

gboolean
pg_write_file_safely(GFile *file, GBytes *contents, GCancellable *cancellable, GError **error)
{
  g_autoptr(PgSafeFile) self = pg_safe_file_new(file, cancellable, error);

  return self != NULL &&
         pg_safe_file_write(self, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents),
                            error) &&
         pg_safe_file_commit(self, error);
}
