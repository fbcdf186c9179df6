/* Sending pages to a printer. */
#pragma once

#include "export/pages.h"
#include "studio/messages.h"

#include <gtk/gtk.h>

/* Opens the print dialog and returns. Each page is painted on a worker, and fitted to the paper.
 * `name` is for the printer's queue, and for the file if the user prints to one. A failure goes
 * to `messages`. */
void pg_print_pages(GtkWindow *parent, PgMessages *messages, const PgPages *pages,
                    const char *name);
