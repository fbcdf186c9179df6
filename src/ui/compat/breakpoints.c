#include "ui/compat/breakpoints.h"

#include "base/signals.h"

#define WATCH_KEY "size-watch"

typedef struct {
  PgSizeFunc restyle;
  int width, height;
} Watch;

/* The restyling waits for the end of the frame. During layout, GTK would mix the old styles with
 * the new. */
static void
on_after_paint(GtkWindow *window)
{
  Watch *watch = g_object_get_data(G_OBJECT(window), WATCH_KEY);
  int width = gtk_widget_get_width(GTK_WIDGET(window));
  int height = gtk_widget_get_height(GTK_WIDGET(window));

  if (width == watch->width && height == watch->height)
    return;
  watch->width = width;
  watch->height = height;
  watch->restyle(window, width, height);
}

static void
on_realize(GtkWidget *window)
{
  pg_listen(gtk_widget_get_frame_clock(window), "after-paint", on_after_paint, window);
}

void
pg_compat_watch_size(GtkWindow *window, PgSizeFunc restyle)
{
  g_object_set_data_full(G_OBJECT(window), WATCH_KEY, g_memdup2(&(Watch){restyle}, sizeof(Watch)),
                         g_free);
  g_signal_connect_after(window, "realize", G_CALLBACK(on_realize), NULL);
}
