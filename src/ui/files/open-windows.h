/* One window for each file, so that two cannot save over each other. */
#pragma once

#include "ui/window.h"

/* Whether another window has `file` open, or is opening it, under any of its names. */
gboolean pg_window_is_open_elsewhere(PgWindow *self, GFile *file);
/* Likewise for any window. */
gboolean pg_file_is_open(GtkApplication *application, GFile *file);
