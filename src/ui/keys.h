/* Which keys activate which actions. */
#pragma once

#include <gtk/gtk.h>

/* The keys that work wherever the focus is. */
void pg_keys_set_accelerators(GtkApplication *application);
/* The editing and playback keys. They act only once the focused widget has passed them up, so text
 * fields keep theirs. */
void pg_keys_attach(GtkWidget *widget);
