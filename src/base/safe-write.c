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
  char *folder;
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

/* Unlike realpath(), this follows a link to a file that does not exist yet. NULL for a loop. */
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

/* Makes the rename outlast a power cut. Best effort, since the file has been replaced by now. */
static void
sync_folder(const char *folder)
{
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
open_temporary(PgSafeFile *draft, GFile *file, GError **error)
{
  g_autofree char *temporary = NULL;
  GStatBuf status;
  gboolean exists;

  if (!g_file_is_native(file) || g_file_peek_path(file) == NULL)
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("Popgrid saves only on this computer"));
  draft->path = follow_links(g_file_peek_path(file));
  if (draft->path == NULL)
    return fail_to_write(ELOOP, error);
  exists = g_stat(draft->path, &status) == 0;
  if (exists && !check_replaceable(draft->path, &status, error))
    return FALSE;

  draft->folder = g_path_get_dirname(draft->path);
  temporary = g_build_filename(draft->folder, ".popgrid-XXXXXX", NULL);
  draft->descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, 0666);
  if (draft->descriptor < 0)
    return fail_to_write(errno, error);
  draft->temporary = g_steal_pointer(&temporary);
  if (exists)
    copy_ownership(draft->descriptor, &status);
  return TRUE;
}

PgSafeFile *
pg_safe_file_new(GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr(PgSafeFile) draft = g_new0(PgSafeFile, 1);

  draft->descriptor = -1;
  g_set_object(&draft->cancellable, cancellable);
  pg_survive_file_size_limit();
  return open_temporary(draft, file, error) ? g_steal_pointer(&draft) : NULL;
}

gboolean
pg_safe_file_write(PgSafeFile *draft, gconstpointer data, gsize size, GError **error)
{
  for (gsize done = 0; done < size;) {
    ssize_t written;

    if (g_cancellable_set_error_if_cancelled(draft->cancellable, error))
      return FALSE;
    written = write(draft->descriptor, (const char *)data + done, MIN(size - done, CHUNK_BYTES));
    if (written < 0 && errno != EINTR)
      return fail_to_write(errno, error);
    done += MAX(written, 0);
  }
  return TRUE;
}

gboolean
pg_safe_file_sync(PgSafeFile *draft, GError **error)
{
  return g_fsync(draft->descriptor) == 0 || errno == EINVAL || fail_to_write(errno, error);
}

gboolean
pg_safe_file_close(PgSafeFile *draft, GError **error)
{
  int descriptor = draft->descriptor;

  if (!pg_safe_file_sync(draft, error))
    return FALSE;
  draft->descriptor = -1;
  return close(descriptor) == 0 || fail_to_write(errno, error);
}

gboolean
pg_safe_file_commit(PgSafeFile *draft, GError **error)
{
  if ((draft->descriptor >= 0 && !pg_safe_file_close(draft, error)) ||
      g_cancellable_set_error_if_cancelled(draft->cancellable, error))
    return FALSE;
  if (g_rename(draft->temporary, draft->path) != 0)
    return fail_to_write(errno, error);
  g_clear_pointer(&draft->temporary, g_free);
  sync_folder(draft->folder);
  return TRUE;
}

void
pg_safe_file_free(PgSafeFile *draft)
{
  if (draft->descriptor >= 0)
    close(draft->descriptor);
  if (draft->temporary != NULL)
    g_unlink(draft->temporary);
  g_clear_object(&draft->cancellable);
  g_free(draft->temporary);
  g_free(draft->folder);
  g_free(draft->path);
  g_free(draft);
}

gboolean
pg_write_file_safely(GFile *file, GBytes *contents, GCancellable *cancellable, GError **error)
{
  g_autoptr(PgSafeFile) draft = pg_safe_file_new(file, cancellable, error);

  return draft != NULL &&
         pg_safe_file_write(draft, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents),
                            error) &&
         pg_safe_file_commit(draft, error);
}
