/* One page of the Export dialog. A page says what it would write; the dialog asks where, runs the
 * writing on a worker, and reports how it went. */
#pragma once

#include "export/pages.h"
#include "ui/export/subject.h"

#include <adwaita.h>

/* Runs on a worker, and leaves `file` alone unless it succeeds: see document/safe-write.h. */
typedef gboolean (*PgExportWrite)(gconstpointer data, GFile *file, PgProgress *progress,
                                  GCancellable *cancellable, GError **error);

typedef struct {
  const char *extension; /* Static, and without the dot. */
  PgExportWrite write;
  gpointer data;
  GDestroyNotify free_data;
  const PgPages *pages; /* `data`, if that can be printed; or NULL. */
  /* Set if each page goes to a file of its own, named after `chosen`. */
  GFile *(*get_file)(const PgPages *pages, GFile *chosen, guint index);
} PgExport;

/* An atomically counted copy, which takes over `fields.data`. */
PgExport *pg_export_new(PgExport fields);
PgExport *pg_export_new_for_pages(const PgPages *pages, const char *extension, PgExportWrite write);
PgExport *pg_export_ref(PgExport *export);
void pg_export_unref(PgExport *export);

/* Signal "offered": pg_export_page_get_offer() is different. */
#define PG_TYPE_EXPORT_PAGE (pg_export_page_get_type())
G_DECLARE_DERIVABLE_TYPE(PgExportPage, pg_export_page, PG, EXPORT_PAGE, AdwBin)

struct _PgExportPageClass {
  AdwBinClass parent_class;

  /* The page has come into view, or is to export something else. */
  void (*set_subject)(PgExportPage *self, const PgExportSubject *subject);
  /* Whether it starts with all of the document's puzzles, and not just the one in view. */
  gboolean prefers_all;
};

/* Takes over `export`. With NULL, there is nothing to write yet and the Export button is off. */
void pg_export_page_offer(PgExportPage *self, PgExport *export);
PgExport *pg_export_page_get_offer(PgExportPage *self);
