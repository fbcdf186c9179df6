/* One page of the Export dialog. A page says what it would write; the dialog asks where, runs the
 * writing on a worker, and reports how it went. */
#pragma once

#include "ui/export/content.h"
#include "ui/export/output.h"

#include <adwaita.h>

/* Signal "offered": pg_export_page_get_offer() is different. */
#define PG_TYPE_EXPORT_PAGE (pg_export_page_get_type())
G_DECLARE_DERIVABLE_TYPE(PgExportPage, pg_export_page, PG, EXPORT_PAGE, AdwBin)

struct _PgExportPageClass {
  AdwBinClass parent_class;

  /* This is called when the page comes into view, and when the user chooses other puzzles. */
  void (*set_content)(PgExportPage *self, const PgExportContent *content);
  /* Whether the page starts with all of the document's puzzles, and not just the one in view. */
  gboolean prefers_all;
};

/* Takes over `output`. With NULL, there is nothing to write yet and the Export button is off. */
void pg_export_page_offer(PgExportPage *self, PgExportOutput *output);
PgExportOutput *pg_export_page_get_offer(PgExportPage *self);
