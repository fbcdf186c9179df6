#include "ui/export/page.h"

#include "base/signals.h"

typedef struct {
  PgExportOutput *offer;
} PgExportPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(PgExportPage, pg_export_page, ADW_TYPE_BIN)

static guint offered_signal;

void
pg_export_page_offer(PgExportPage *self, PgExportOutput *output)
{
  PgExportPagePrivate *private = pg_export_page_get_instance_private(self);

  g_clear_pointer(&private->offer, pg_export_output_unref);
  private->offer = output;
  g_signal_emit(self, offered_signal, 0);
}

PgExportOutput *
pg_export_page_get_offer(PgExportPage *self)
{
  const PgExportPagePrivate *private = pg_export_page_get_instance_private(self);

  return private->offer;
}

static void
pg_export_page_finalize(GObject *object)
{
  PgExportPagePrivate *private = pg_export_page_get_instance_private(PG_EXPORT_PAGE(object));

  g_clear_pointer(&private->offer, pg_export_output_unref);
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
