/* Ending the program without losing work. */
#pragma once

#include <gtk/gtk.h>

/* Asks about each unsaved window in turn, then closes the rest, unless a question is cancelled. */
void pg_quit(GtkApplication *application);
/* From now on, a signal to end the program first lets the recovery files catch up. */
void pg_keep_work_on_signals(void);
