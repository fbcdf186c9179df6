#include "ui/progress-bar.h"

/* Below this fraction, a progress bar would look empty and still. */
#define LEAST_VISIBLE_PROGRESS 0.01

void
pg_show_progress(GtkProgressBar *bar, gboolean running, double fraction)
{
  if (running && fraction < LEAST_VISIBLE_PROGRESS)
    gtk_progress_bar_pulse(bar);
  else
    gtk_progress_bar_set_fraction(bar, fraction);
}
