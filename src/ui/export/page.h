/* One page of the Export dialog. A page says what it would write; the dialog asks where, runs the
 * writing on a worker, and reports how it went. */
#pragma once

#include "ui/export/content.h"
#include "ui/export/output.h"

#include <adwaita.h>

/* Properties:
 *   "content": the PgExportContent, which the dialog sets only while the page is in view.
 *   "output": the PgExportOutput, or NULL while there is nothing to write. It is read-only.
 *   "prefers-all": whether the page starts with all the puzzles, and not just the one in view. */
#define PG_TYPE_EXPORT_PAGE (pg_export_page_get_type())
G_DECLARE_DERIVABLE_TYPE(PgExportPage, pg_export_page, PG, EXPORT_PAGE, AdwBin)

struct _PgExportPageClass {
  AdwBinClass parent_class;
};

/* Returns NULL until the page has been in view. */
const PgExportContent *pg_export_page_get_content(PgExportPage *self);
gboolean pg_export_page_prefers_all(PgExportPage *self);

PgExportOutput *pg_export_page_get_output(PgExportPage *self);
/* A subclass calls this. `output` may be NULL. */
void pg_export_page_take_output(PgExportPage *self, PgExportOutput *output);
