#include "ui/export/worksheet-page.h"

#include "export/worksheet.h"
#include "ui/export/preview.h"
#include "ui/resource-path.h"

struct _PgWorksheetPage {
  PgExportPage parent_instance;

  PgPagesPreview *preview;
  AdwComboRow *parts_row; /* In the order of PgWorksheetParts. */
  AdwComboRow *paper_row;

  PgExportSubject subject;
};

G_DEFINE_FINAL_TYPE(PgWorksheetPage, pg_worksheet_page, PG_TYPE_EXPORT_PAGE)

/* In the order of their row. */
static const char *const papers[] = {GTK_PAPER_NAME_A4, GTK_PAPER_NAME_LETTER};

typedef struct {
  PgCollection *puzzles;
  guint puzzles_before;
  PgWorksheetParts parts;
  PgSize paper;
} Order;

static void
free_order(gpointer data)
{
  Order *order = data;

  pg_collection_free(order->puzzles);
  g_free(order);
}

static gpointer
run_planning(gconstpointer input, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const Order *order = input;
  PgWorksheetRequest request = {
      .puzzles = (const PgPuzzle *const *)order->puzzles->puzzles->pdata,
      .n_puzzles = order->puzzles->puzzles->len,
      .puzzles_before = order->puzzles_before,
      .title = order->puzzles->title,
      .parts = order->parts,
      .paper = order->paper,
  };

  return pg_worksheet_plan(&request, cancellable, error);
}

static const PgJob planning_job = {run_planning, free_order, (GDestroyNotify)pg_pages_unref};

static PgSize
get_paper(PgWorksheetPage *self)
{
  g_autoptr(GtkPaperSize) paper =
      gtk_paper_size_new(papers[adw_combo_row_get_selected(self->paper_row)]);

  return (PgSize){gtk_paper_size_get_width(paper, GTK_UNIT_POINTS),
                  gtk_paper_size_get_height(paper, GTK_UNIT_POINTS)};
}

static void
plan(PgWorksheetPage *self)
{
  Order *order;

  if (self->subject.puzzles == NULL)
    return;
  order = g_new(Order, 1);
  *order = (Order){pg_collection_copy(self->subject.puzzles), self->subject.puzzles_before,
                   adw_combo_row_get_selected(self->parts_row), get_paper(self)};
  pg_pages_preview_plan(self->preview, &planning_job, order, PG_PREVIEW_PAGES);
}

static gboolean
write_pdf(gconstpointer pages, GFile *file, PgProgress *progress, GCancellable *cancellable,
          GError **error)
{
  return pg_pages_write_pdf(pages, file, progress, cancellable, error);
}

static void
offer(PgWorksheetPage *self)
{
  const PgPages *pages = pg_pages_preview_get_pages(self->preview);

  pg_export_page_offer(PG_EXPORT_PAGE(self),
                       pages != NULL ? pg_export_new_for_pages(pages, "pdf", write_pdf) : NULL);
}

static void
pg_worksheet_page_set_subject(PgExportPage *page, const PgExportSubject *subject)
{
  pg_export_subject_set(&PG_WORKSHEET_PAGE(page)->subject, subject);
  plan(PG_WORKSHEET_PAGE(page));
}

static void
pg_worksheet_page_dispose(GObject *object)
{
  pg_export_subject_clear(&PG_WORKSHEET_PAGE(object)->subject);
  G_OBJECT_CLASS(pg_worksheet_page_parent_class)->dispose(object);
}

static void
pg_worksheet_page_class_init(PgWorksheetPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_worksheet_page_dispose;
  PG_EXPORT_PAGE_CLASS(class)->set_subject = pg_worksheet_page_set_subject;
  PG_EXPORT_PAGE_CLASS(class)->prefers_all = TRUE;
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("worksheet-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgWorksheetPage, preview);
  gtk_widget_class_bind_template_child(widget_class, PgWorksheetPage, parts_row);
  gtk_widget_class_bind_template_child(widget_class, PgWorksheetPage, paper_row);
  gtk_widget_class_bind_template_callback(widget_class, plan);
  gtk_widget_class_bind_template_callback(widget_class, offer);
}

static void
pg_worksheet_page_init(PgWorksheetPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint i = 0; i < G_N_ELEMENTS(papers); i++) {
    if (g_str_equal(papers[i], gtk_paper_size_get_default()))
      adw_combo_row_set_selected(self->paper_row, i);
  }
}
