/* The Export dialog chooses the puzzles, has a page for each sort of output, and does the writing.
 * To add a sort, derive a class from PgExportPage, list it in export-dialog.ui, and give it an item
 * in share-button.ui. */
#pragma once

#include "ui/export/page.h"

/* Its properties are read-only, and for its template.
 * Actions: "export.write", which saves or prints the page's output; and "export.copy". */
#define PG_TYPE_EXPORT_DIALOG (pg_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(PgExportDialog, pg_export_dialog, PG, EXPORT_DIALOG, AdwWindow)

typedef struct {
  /* The name of the first page: "picture", "slides", "worksheet" or "file". While the answer is
   * hidden there is only a picture of the board. */
  const char *page;
  gboolean prints; /* Only what can be printed is offered, and the print dialog follows. */
  /* These puzzles replace the choice between the one in view and all. This may be NULL. */
  const PgExportContent *selection;
} PgExportRequest;

/* The dialog exports the studio's document as it is now, which must have a puzzle. It goes with
 * `parent`. */
PgExportDialog *pg_export_dialog_show(GtkWindow *parent, PgStudio *studio,
                                      const PgExportRequest *request);
