/* Advances a motion with a widget's frame clock. The timer runs only while something moves, so an
 * idle window uses no CPU. */
#pragma once

#include <gtk/gtk.h>

typedef void (*PgAdvanceFunc)(GtkWidget *widget, double seconds);

/* A timer is a member of its widget, and starts out zeroed. */
typedef struct {
  PgAdvanceFunc advance;
  guint tick_id;
  gint64 last_frame_time;
} PgFrameTimer;

/* While `running`, calls `advance` in each frame with the seconds since the one before. */
void pg_frame_timer_set(PgFrameTimer *timer, GtkWidget *widget, gboolean running,
                        PgAdvanceFunc advance);
