#include "ui/frame-timer.h"

static gboolean
on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  PgFrameTimer *timer = user_data;
  /* The first frame may have begun before the timer was started. */
  gint64 elapsed = MAX(gdk_frame_clock_get_frame_time(clock) - timer->last_frame_time, 0);

  timer->last_frame_time += elapsed;
  timer->advance(widget, (double)elapsed / G_USEC_PER_SEC);
  return G_SOURCE_CONTINUE;
}

void
pg_frame_timer_set(PgFrameTimer *timer, GtkWidget *widget, gboolean running, PgAdvanceFunc advance)
{
  timer->advance = advance;
  if (running && timer->tick_id == 0) {
    timer->last_frame_time = g_get_monotonic_time();
    timer->tick_id = gtk_widget_add_tick_callback(widget, on_tick, timer, NULL);
  } else if (!running && timer->tick_id != 0) {
    gtk_widget_remove_tick_callback(widget, timer->tick_id);
    timer->tick_id = 0;
  }
}
