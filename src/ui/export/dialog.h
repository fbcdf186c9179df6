/* The Export dialog chooses the puzzles, has a page for each sort of output, and does the writing.
 * To add a sort, derive a class from PgExportPage and list it in export-dialog.ui. */
#pragma once

#include "ui/export/page.h"
#include "ui/window.h"

#define PG_TYPE_EXPORT_DIALOG (pg_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(PgExportDialog, pg_export_dialog, PG, EXPORT_DIALOG, AdwWindow)

typedef enum {
  PG_EXPORT_TO_FILE,
  PG_EXPORT_TO_PRINTER, /* Only what can be printed is offered, and the print dialog follows. */
} PgExportTarget;

/* The dialog exports the window's document as it is now, which must have a puzzle. */
void pg_export_dialog_show(PgWindow *window, PgExportTarget target);
