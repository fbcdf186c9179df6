#include "base/file-lock.h"

#include "base/error.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* A lock on a removed file is worthless, and the previous owner may just have removed the file. */
static gboolean
is_held(int lock)
{
  struct stat status;

  return lock >= 0 && fstat(lock, &status) == 0 && status.st_nlink > 0;
}

gboolean
pg_file_lock_take(int *lock, const char *path, GError **error)
{
  while (!is_held(*lock)) {
    if (*lock >= 0)
      close(*lock);
    *lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (*lock < 0)
      return pg_fail_with_errno(error);
    if (flock(*lock, LOCK_EX | LOCK_NB) != 0) {
      pg_fail_with_errno(error);
      close(*lock);
      *lock = -1;
      return FALSE;
    }
  }
  return TRUE;
}

void
pg_file_lock_release(int lock, const char *path)
{
  unlink(path);
  close(lock);
}
