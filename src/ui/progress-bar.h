#pragma once

#include <gtk/gtk.h>

/* The bar pulses while `fraction` is too small to see. Call this also when the job ends, since a
 * bar that has pulsed keeps the frame clock running, even when hidden. */
void pg_show_progress(GtkProgressBar *bar, gboolean running, double fraction);
