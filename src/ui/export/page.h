/* One page of the Export dialog. A page says what it would write; the dialog asks where, runs the
 * writing on a worker, and reports how it went. */
#pragma once

#include "core/collection.h"
#include "core/progress.h"

#include <adwaita.h>

typedef struct {
  const char *extension; /* Static, and without the dot. */
  /* Runs on a worker, and leaves `file` alone unless it succeeds: see document/safe-write.h. */
  gboolean (*write)(gconstpointer data, GFile *file, GCancellable *cancellable,
                    PgProgress *progress, GError **error);
  gpointer data;
  GDestroyNotify free_data;
} PgExport;

/* An atomically counted copy, which takes over `fields.data`. */
PgExport *pg_export_new(PgExport fields);
PgExport *pg_export_ref(PgExport *export);
void pg_export_unref(PgExport *export);

/* Signal "offered": pg_export_page_get_offer() is different. */
#define PG_TYPE_EXPORT_PAGE (pg_export_page_get_type())
G_DECLARE_DERIVABLE_TYPE(PgExportPage, pg_export_page, PG, EXPORT_PAGE, AdwBin)

struct _PgExportPageClass {
  AdwBinClass parent_class;

  /* The page has come into view, or is to export other puzzles. There is at least one. */
  void (*set_puzzles)(PgExportPage *self, const PgCollection *puzzles);
};

/* Takes over `export`. With NULL, there is nothing to write yet and the Export button is off. */
void pg_export_page_offer(PgExportPage *self, PgExport *export);
PgExport *pg_export_page_get_offer(PgExportPage *self);
