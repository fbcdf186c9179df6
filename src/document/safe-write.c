/* g_file_replace() will not do: for a hard link, or in a read-only folder, it falls back to
 * truncating the old file. g_file_set_contents_full() is safe, but cannot be cancelled and words
 * its errors around a temporary name that the user has never seen. */
#include "document/safe-write.h"

#include "core/error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
  CHUNK_BYTES = 1024 * 1024,
  PERMISSION_BITS = 07777,
};

static gboolean
fail_with_errno(GError **error)
{
  int number = errno;

  g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(number), g_strerror(number));
  return FALSE;
}

static gboolean
write_all(int descriptor, GBytes *contents, GCancellable *cancellable, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data(contents, &size);

  for (gsize done = 0; done < size;) {
    ssize_t written;

    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return FALSE;
    written = write(descriptor, data + done, MIN(size - done, CHUNK_BYTES));
    if (written < 0 && errno != EINTR)
      return fail_with_errno(error);
    done += MAX(written, 0);
  }
  return g_fsync(descriptor) == 0 || errno == EINVAL || fail_with_errno(error);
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

/* Best effort: only root may give a file away, and some file systems have no permissions. */
static void
copy_ownership(int descriptor, const GStatBuf *status)
{
  if (fchown(descriptor, status->st_uid, status->st_gid) != 0 &&
      fchown(descriptor, (uid_t)-1, status->st_gid) != 0)
    g_debug("The saved file has a new group");
  if (fchmod(descriptor, status->st_mode & PERMISSION_BITS) != 0)
    g_debug("The saved file has new permissions");
}

static gboolean
replace(const char *path, GBytes *contents, GCancellable *cancellable, GError **error)
{
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *temporary = g_build_filename(folder, ".popgrid-XXXXXX", NULL);
  GStatBuf status;
  gboolean exists = g_stat(path, &status) == 0;
  gboolean done;
  int descriptor;

  if (exists && !check_replaceable(path, &status, error))
    return FALSE;
  descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, 0666);
  if (descriptor < 0)
    return fail_with_errno(error);
  if (exists)
    copy_ownership(descriptor, &status);

  done = write_all(descriptor, contents, cancellable, error);
  if (close(descriptor) != 0 && done)
    done = fail_with_errno(error);
  if (done && g_rename(temporary, path) != 0)
    done = fail_with_errno(error);
  if (!done)
    g_unlink(temporary);
  return done;
}

gboolean
pg_write_file_safely(GFile *file, GBytes *contents, GCancellable *cancellable, GError **error)
{
  const char *path = g_file_peek_path(file);
  g_autofree char *target = NULL;

  if (path == NULL || !g_file_is_native(file))
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("Popgrid saves only on this computer"));
  target = realpath(path, NULL);
  return replace(target != NULL ? target : path, contents, cancellable, error);
}
