#include "ui/present/fullscreen.h"

#include "base/signals.h"

#include <glib/gi18n.h>

struct _PgFullscreen {
  GObject parent_instance;

  GtkWindow *window;
  guint inhibitor;
  gboolean leaving; /* Whether the window manager has yet to answer leave(). */
  guint tick;       /* Set while leave() waits for a frame. */
  int frames_to_wait;

  /* These describe the window before it entered full screen. */
  gboolean was_full;
  int width, height;
};

G_DEFINE_FINAL_TYPE(PgFullscreen, pg_fullscreen, G_TYPE_OBJECT)

static guint lost_signal;

void
pg_fullscreen_enter(PgFullscreen *self)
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
leave(PgFullscreen *self)
{
  self->leaving = gtk_window_is_fullscreen(self->window);
  gtk_window_unfullscreen(self->window);
}

/* Leaving waits for a frame, which tells the window manager the window's new least size. Otherwise
 * the window would be held to the slide's least size. */
static gboolean
leave_after_a_frame(GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  PgFullscreen *self = data;

  if (self->frames_to_wait-- > 0)
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  leave(self);
  return G_SOURCE_REMOVE;
}

void
pg_fullscreen_leave(PgFullscreen *self)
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
emit_lost(PgFullscreen *self)
{
  g_signal_emit(self, lost_signal, 0);
}

static void
follow_window(PgFullscreen *self)
{
  if (gtk_window_is_fullscreen(self->window))
    return;
  if (!self->leaving)
    emit_lost(self);
  self->leaving = FALSE;
}

PgFullscreen *
pg_fullscreen_new(GtkWindow *window)
{
  PgFullscreen *self = g_object_new(PG_TYPE_FULLSCREEN, NULL);

  self->window = window;
  pg_listen(window, "notify::fullscreened", follow_window, self);
  pg_listen(window, "unmap", emit_lost, self);
  return self;
}

static void
pg_fullscreen_class_init(PgFullscreenClass *class)
{
  lost_signal = pg_signal_new(class, "lost");
}

static void
pg_fullscreen_init(PgFullscreen *self)
{
}
