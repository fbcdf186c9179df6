#include "ui/export/page.h"

#include "base/signals.h"

typedef struct {
  PgExport *offer;
} PgExportPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(PgExportPage, pg_export_page, ADW_TYPE_BIN)

static guint offered_signal;

PgExport *
pg_export_new(PgExport fields)
{
  return g_atomic_rc_box_dup(sizeof fields, &fields);
}

PgExport *
pg_export_new_for_pages(const PgPages *pages, const char *extension, PgExportWrite write)
{
  return pg_export_new(
      (PgExport){extension, write, pg_pages_ref(pages), (GDestroyNotify)pg_pages_unref, pages});
}

PgExport *
pg_export_ref(PgExport *export)
{
  return g_atomic_rc_box_acquire(export);
}

static void
clear_export(gpointer data)
{
  PgExport *export = data;

  export->free_data(export->data);
}

void
pg_export_unref(PgExport *export)
{
  g_atomic_rc_box_release_full(export, clear_export);
}

void
pg_export_page_offer(PgExportPage *self, PgExport *export)
{
  PgExportPagePrivate *private = pg_export_page_get_instance_private(self);

  g_clear_pointer(&private->offer, pg_export_unref);
  private->offer = export;
  g_signal_emit(self, offered_signal, 0);
}

PgExport *
pg_export_page_get_offer(PgExportPage *self)
{
  const PgExportPagePrivate *private = pg_export_page_get_instance_private(self);

  return private->offer;
}

static void
pg_export_page_finalize(GObject *object)
{
  PgExportPagePrivate *private = pg_export_page_get_instance_private(PG_EXPORT_PAGE(object));

  g_clear_pointer(&private->offer, pg_export_unref);
  G_OBJECT_CLASS(pg_export_page_parent_class)->finalize(object);
}

static void
pg_export_page_class_init(PgExportPageClass *class)
{
  G_OBJECT_CLASS(class)->finalize = pg_export_page_finalize;
  offered_signal = pg_signal_new(class, "offered");
}

static void
pg_export_page_init(PgExportPage *self)
{
}
