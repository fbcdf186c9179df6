#include "ui/files/open-windows.h"

#include "base/files.h"
#include "ui/window-private.h"

static gboolean
has_file(PgWindow *self, GFile *file)
{
  return pg_file_is_same(pg_storage_get_file(self->storage), file) ||
         (self->opening.source != NULL && pg_file_is_same(self->opening.source->file, file));
}

static PgWindow *
find_window(GtkApplication *application, GFile *file, PgWindow *except)
{
  for (GList *link = gtk_application_get_windows(application); link != NULL; link = link->next) {
    if (link->data != except && PG_IS_WINDOW(link->data) && has_file(link->data, file))
      return link->data;
  }
  return NULL;
}

gboolean
pg_window_is_open_elsewhere(PgWindow *self, GFile *file)
{
  return find_window(gtk_window_get_application(GTK_WINDOW(self)), file, self) != NULL;
}

gboolean
pg_file_is_open(GtkApplication *application, GFile *file)
{
  return find_window(application, file, NULL) != NULL;
}

static gboolean
is_untouched(PgWindow *self)
{
  return !pg_document_is_modified(self->document) && !pg_editor_is_busy(self->editor);
}

static void
reopen_if_changed(gpointer result, const GError *error, gpointer user_data)
{
  PgWindow *self = user_data;
  g_autoptr(PgSource) source = g_steal_pointer(&self->opening.source);
  g_autoptr(GVariant) origin = pg_storage_dup_origin(self->storage);
  const char *etag = NULL;

  if (result != NULL)
    pg_reading_free(result);
  g_variant_lookup(origin, "etag", "&s", &etag);
  if (g_strcmp0(etag, source->etag) != 0 && is_untouched(self)) {
    g_autoptr(PgSource) again = pg_source_new_for_file(source->file);

    pg_window_open(self, again);
  }
  pg_window_update_page(self);
}

/* Whoever opens a file expects what it holds now. If that is the same, the history is kept. */
static void
refresh(PgWindow *self)
{
  if (self->opening.source != NULL || !is_untouched(self))
    return;
  self->opening.source = pg_source_new_for_file(pg_storage_get_file(self->storage));
  pg_runner_start(self->opening.runner, &pg_source_read_job, pg_source_ref(self->opening.source),
                  reopen_if_changed, self);
}

gboolean
pg_window_present_file(GtkApplication *application, GFile *file)
{
  PgWindow *window = file != NULL ? find_window(application, file, NULL) : NULL;

  if (window == NULL)
    return FALSE;
  gtk_window_present(GTK_WINDOW(window));
  refresh(window);
  return TRUE;
}
