/* A slide's text and cells grow with the screen. */
#pragma once

#include <gtk/gtk.h>

/* Returns how much larger than 1024 × 768 a window of this size is. */
double pg_slide_scale(int width, int height);
/* Gives the window the style classes with which present.css sizes a slide's text. */
void pg_slide_restyle(GtkWindow *window, int width, int height);
