#include "ui/files/quitting.h"

#include "ui/window-private.h"

#include <glib-unix.h>
#include <signal.h>

enum {
  POLL_MILLISECONDS = 50,
  GRACE_SECONDS = 10, /* For a disk that does not answer. */
};

typedef struct {
  GtkApplication *application;
  PgWindow *asked;
} Quit;

static PgWindow *
find_unsaved(GtkApplication *application)
{
  for (GList *link = gtk_application_get_windows(application); link != NULL; link = link->next) {
    PgWindow *window = link->data;

    if (PG_IS_WINDOW(window) &&
        (pg_document_is_modified(window->document) || pg_editor_is_busy(window->editor)))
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

/* A question can lead to a file chooser, a save and more questions. Only the outcome counts. */
static gboolean
continue_quitting(gpointer data)
{
  Quit *quit = data;

  if (quit->asked != NULL &&
      g_list_find(gtk_application_get_windows(quit->application), quit->asked) != NULL)
    return quit->asked->closing != PG_CLOSING_NOT;
  quit->asked = find_unsaved(quit->application);
  if (quit->asked == NULL) {
    close_windows(quit->application, TRUE);
    return G_SOURCE_REMOVE;
  }
  gtk_window_close(GTK_WINDOW(quit->asked));
  return G_SOURCE_CONTINUE;
}

void
pg_quit(GtkApplication *application)
{
  Quit quit = {application};

  /* Such as About, which is modal and would stand in the way. */
  close_windows(application, FALSE);
  if (continue_quitting(&quit))
    g_timeout_add_full(G_PRIORITY_DEFAULT, POLL_MILLISECONDS, continue_quitting,
                       g_memdup2(&quit, sizeof quit), g_free);
}

static gboolean
die(gpointer number)
{
  pg_runners_shut_down();
  if (signal(GPOINTER_TO_INT(number), SIG_DFL) == SIG_ERR || raise(GPOINTER_TO_INT(number)) != 0)
    g_application_quit(g_application_get_default());
  return G_SOURCE_REMOVE;
}

static gboolean
die_once_work_is_kept(gpointer number)
{
  GtkApplication *application = GTK_APPLICATION(g_application_get_default());
  gboolean busy = FALSE;

  for (GList *link = gtk_application_get_windows(application); link != NULL; link = link->next) {
    PgWindow *window = link->data;

    if (!PG_IS_WINDOW(window))
      continue;
    if (pg_document_get_length(window->document) > 0)
      pg_editor_finish(window->editor);
    if (pg_recovery_is_busy(window->recovery)) {
      pg_recovery_hurry(window->recovery);
      busy = TRUE;
    }
  }
  return busy ? G_SOURCE_CONTINUE : die(number);
}

static gboolean
on_signal(gpointer number)
{
  if (die_once_work_is_kept(number)) {
    g_timeout_add(POLL_MILLISECONDS, die_once_work_is_kept, number);
    g_timeout_add_seconds(GRACE_SECONDS, die, number);
  }
  return G_SOURCE_CONTINUE;
}

void
pg_keep_work_on_signals(void)
{
  static const int numbers[] = {SIGTERM, SIGHUP, SIGINT};

  for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++) {
    struct sigaction present;

    /* One that is ignored, as under nohup, stays so. */
    if (sigaction(numbers[i], NULL, &present) == 0 && present.sa_handler != SIG_IGN)
      g_unix_signal_add(numbers[i], on_signal, GINT_TO_POINTER(numbers[i]));
  }
}
