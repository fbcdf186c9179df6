#include "ui/files/quitting.h"

#include "base/termination.h"
#include "ui/window-private.h"

enum {
  POLL_MILLISECONDS = 50,
  GRACE_SECONDS = 10, /* The longest wait for recovery files, on a disk that does not answer. */
};

typedef struct {
  GtkApplication *application;
  guint asked_id; /* The window that is asking about its work. It may close between two polls. */
} Quit;

static PgWindow *
find_unsaved(GtkApplication *application)
{
  for (GList *link = gtk_application_get_windows(application); link != NULL; link = link->next) {
    PgWindow *window = link->data;

    if (PG_IS_WINDOW(window) && pg_studio_has_unsaved_work(window->studio))
      return window;
  }
  return NULL;
}

static void
close_windows(GtkApplication *application, gboolean documents)
{
  g_autolist(GtkWindow) windows = NULL;

  for (GList *link = gtk_application_get_windows(application); link != NULL; link = link->next) {
    if (PG_IS_WINDOW(link->data) == documents)
      windows = g_list_prepend(windows, g_object_ref(link->data));
  }
  for (GList *link = windows; link != NULL; link = link->next) {
    /* A dialog that is handling the key outlives its parent, which GTK 4.8 would still touch. */
    gtk_window_set_transient_for(link->data, NULL);
    gtk_window_close(link->data);
  }
}

/* A window's question can lead to a file chooser, a save and more questions, so this function polls
 * for the outcome: the window has gone, or it has stopped closing. */
static gboolean
continue_quitting(gpointer data)
{
  Quit *quit = data;
  GtkWindow *asked = gtk_application_get_window_by_id(quit->application, quit->asked_id);

  if (asked != NULL)
    return PG_WINDOW(asked)->closing != PG_CLOSING_NOT;
  asked = GTK_WINDOW(find_unsaved(quit->application));
  if (asked == NULL) {
    close_windows(quit->application, TRUE);
    return G_SOURCE_REMOVE;
  }
  quit->asked_id = gtk_application_window_get_id(GTK_APPLICATION_WINDOW(asked));
  gtk_window_close(asked);
  return G_SOURCE_CONTINUE;
}

void
pg_quit(GtkApplication *application)
{
  Quit quit = {application};

  /* Dialogs close first, since a modal one such as About would block the questions. */
  close_windows(application, FALSE);
  if (continue_quitting(&quit))
    g_timeout_add_full(G_PRIORITY_DEFAULT, POLL_MILLISECONDS, continue_quitting,
                       g_memdup2(&quit, sizeof quit), g_free);
}

static gboolean
terminate(gpointer application)
{
  pg_runners_shut_down();
  pg_termination_resume();
  g_application_quit(application);
  return G_SOURCE_REMOVE;
}

static gboolean
terminate_once_work_is_kept(gpointer application)
{
  gboolean busy = FALSE;

  for (GList *link = gtk_application_get_windows(application); link != NULL; link = link->next) {
    PgWindow *window = link->data;

    if (!PG_IS_WINDOW(window))
      continue;
    pg_document_finish_edits(window->document);
    if (pg_recovery_is_busy(window->recovery)) {
      pg_recovery_hurry(window->recovery);
      busy = TRUE;
    }
  }
  return busy ? G_SOURCE_CONTINUE : terminate(application);
}

static void
on_termination_request(gpointer application)
{
  if (terminate_once_work_is_kept(application)) {
    g_timeout_add(POLL_MILLISECONDS, terminate_once_work_is_kept, application);
    g_timeout_add_seconds(GRACE_SECONDS, terminate, application);
  }
}

void
pg_keep_work_on_signals(void)
{
  pg_termination_defer(on_termination_request, g_application_get_default());
}
