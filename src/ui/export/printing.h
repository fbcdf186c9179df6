/* Sending pages to a printer. */
#pragma once

#include "export/pages.h"
#include "ui/window.h"

/* Opens the print dialog and returns. Each page is painted on a worker, and fitted to the paper.
 * `name` is for the printer's queue, and for the file if the user prints to one. */
void pg_print_pages(PgWindow *window, const PgPages *pages, const char *name);
