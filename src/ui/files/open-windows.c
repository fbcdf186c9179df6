/* One window for each file, so that two cannot save over each other. */
#include "ui/window-private.h"

#include <glib/gstdio.h>

/* Links give a file several names. */
static gboolean
is_same_file(GFile *a, GFile *b)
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

static gboolean
has_file(PgWindow *self, GFile *file)
{
  return is_same_file(pg_storage_get_file(self->storage), file) ||
         (self->opening != NULL && !self->importing && is_same_file(self->opening->file, file));
}

gboolean
pg_window_present_file(GtkApplication *application, GFile *file)
{
  for (GList *link = gtk_application_get_windows(application); link != NULL; link = link->next) {
    if (PG_IS_WINDOW(link->data) && has_file(link->data, file)) {
      gtk_window_present(link->data);
      return TRUE;
    }
  }
  return FALSE;
}
