#include "ui/present/screen.h"

#include "base/signals.h"

#include <glib/gi18n.h>

struct _PgScreen {
  GObject parent_instance;

  GtkWindow *window;
  guint inhibitor;
  gboolean leaving; /* Whether the window manager has yet to answer leave(). */
  guint tick;       /* Set while leave() waits for a frame. */
  int frames_to_wait;

  /* The window as it was. */
  gboolean was_full;
  int width, height;
};

G_DEFINE_FINAL_TYPE(PgScreen, pg_screen, G_TYPE_OBJECT)

static guint lost_signal;

void
pg_screen_take(PgScreen *self)
{
  if (self->tick != 0) {
    gtk_widget_remove_tick_callback(GTK_WIDGET(self->window), self->tick);
    self->tick = 0;
  } else if (!self->leaving) {
    self->was_full = gtk_window_is_fullscreen(self->window);
    gtk_window_get_default_size(self->window, &self->width, &self->height);
  }
  gtk_window_fullscreen(self->window);
  self->inhibitor = gtk_application_inhibit(gtk_window_get_application(self->window), self->window,
                                            GTK_APPLICATION_INHIBIT_IDLE, _("Presenting"));
}

static void
leave(PgScreen *self)
{
  self->leaving = gtk_window_is_fullscreen(self->window);
  gtk_window_unfullscreen(self->window);
}

/* The window manager would hold the window to the slide's least size, until a frame has told it
 * the new one. */
static gboolean
leave_after_a_frame(GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  PgScreen *self = data;

  if (self->frames_to_wait-- > 0)
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  leave(self);
  return G_SOURCE_REMOVE;
}

void
pg_screen_give_back(PgScreen *self)
{
  GtkApplication *application = gtk_window_get_application(self->window);

  if (self->inhibitor != 0 && application != NULL)
    gtk_application_uninhibit(application, self->inhibitor);
  self->inhibitor = 0;
  if (self->was_full)
    return;
  gtk_window_set_default_size(self->window, self->width, self->height);
  if (gtk_window_is_fullscreen(self->window)) {
    self->frames_to_wait = 1;
    self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self->window), leave_after_a_frame,
                                              g_object_ref(self), g_object_unref);
  } else {
    leave(self);
  }
}

static void
announce_loss(PgScreen *self)
{
  g_signal_emit(self, lost_signal, 0);
}

static void
follow_window(PgScreen *self)
{
  if (gtk_window_is_fullscreen(self->window))
    return;
  if (!self->leaving)
    announce_loss(self);
  self->leaving = FALSE;
}

PgScreen *
pg_screen_new(GtkWindow *window)
{
  PgScreen *self = g_object_new(PG_TYPE_SCREEN, NULL);

  self->window = window;
  pg_listen(window, "notify::fullscreened", follow_window, self);
  pg_listen(window, "unmap", announce_loss, self);
  return self;
}

static void
pg_screen_class_init(PgScreenClass *class)
{
  lost_signal = pg_signal_new(class, "lost");
}

static void
pg_screen_init(PgScreen *self)
{
}
