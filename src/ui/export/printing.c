#include "ui/export/printing.h"

#include "base/runner.h"
#include "base/signals.h"

#include <glib/gi18n.h>
#include <math.h>

#define PAGES_KEY "pages"

/* The next print dialog, in any window, starts with this printer and these options. */
static GtkPrintSettings *last_settings;

/* GTK leaves `cr` alone, and alive, until it is told that the page is finished. */
typedef struct {
  const PgPages *pages;
  guint index;
  cairo_t *cr;
  PgSize paper;
} PrintInput;

static gpointer
paint_sheet(gconstpointer input, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const PrintInput *sheet = input;
  PgSize size = pg_pages_get_size(sheet->pages, sheet->index);
  double scale = MIN(sheet->paper.width / size.width, sheet->paper.height / size.height);

  cairo_save(sheet->cr);
  cairo_translate(sheet->cr, (sheet->paper.width - size.width * scale) / 2, 0);
  cairo_scale(sheet->cr, scale, scale);
  pg_pages_paint(sheet->pages, sheet->index, sheet->cr);
  cairo_restore(sheet->cr);
  return sheet->cr;
}

static void
on_sheet_painted(gpointer result, const GError *error, gpointer user_data)
{
  g_autoptr(GtkPrintOperation) operation = user_data;

  gtk_print_operation_draw_page_finish(operation);
}

static void
on_draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int index, PgPages *pages)
{
  static const PgJob job = {paint_sheet, g_free};
  PrintInput sheet = {
      pages,
      index,
      gtk_print_context_get_cairo_context(context),
      {gtk_print_context_get_width(context), gtk_print_context_get_height(context)}};

  gtk_print_operation_set_defer_drawing(operation);
  pg_runner_start(g_object_get_data(G_OBJECT(operation), "runner"), &job,
                  g_memdup2(&sheet, sizeof sheet), on_sheet_painted, g_object_ref(operation));
}

static void
on_print_done(PgMessages *messages, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *text = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_APPLY) {
    g_set_object(&last_settings, gtk_print_operation_get_print_settings(operation));
  } else if (result == GTK_PRINT_OPERATION_RESULT_ERROR) {
    gtk_print_operation_get_error(operation, &error);
    text = g_strdup_printf(_("Could not print: %s"),
                           error != NULL ? error->message : _("The printer gave no reason."));
    pg_messages_show_error(messages, text);
  }
}

static void
release_application(gpointer application, GObject *operation)
{
  g_application_release(application);
}

/* Selects the paper that has the pages' size, since a worksheet is laid out for A4 or Letter. */
static void
match_paper(GtkPageSetup *setup, PgSize size)
{
  static const char *const names[] = {GTK_PAPER_NAME_A4, GTK_PAPER_NAME_LETTER};

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(GtkPaperSize) paper = gtk_paper_size_new(names[i]);

    if (fabs(gtk_paper_size_get_width(paper, GTK_UNIT_POINTS) - size.width) < 1 &&
        fabs(gtk_paper_size_get_height(paper, GTK_UNIT_POINTS) - size.height) < 1)
      gtk_page_setup_set_paper_size_and_default_margins(setup, paper);
  }
}

static void
set_defaults(GtkPrintOperation *operation, const PgPages *pages, const char *name)
{
  g_autoptr(GtkPrintSettings) settings =
      last_settings != NULL ? gtk_print_settings_copy(last_settings) : gtk_print_settings_new();
  g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
  PgSize size = pg_pages_get_size(pages, 0);

  /* These settings apply to one job only, so they are not carried over. */
  gtk_print_settings_unset(settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
  gtk_print_settings_unset(settings, GTK_PRINT_SETTINGS_PRINT_PAGES);
  gtk_print_settings_unset(settings, GTK_PRINT_SETTINGS_N_COPIES);
  gtk_print_settings_set(settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  gtk_print_operation_set_print_settings(operation, settings);
  match_paper(setup, size);
  if (size.width > size.height)
    gtk_page_setup_set_orientation(setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
  gtk_print_operation_set_default_page_setup(operation, setup);
}

void
pg_print_pages(GtkWindow *parent, PgMessages *messages, const PgPages *pages, const char *name)
{
  g_autoptr(GtkPrintOperation) operation = g_object_new(
      GTK_TYPE_PRINT_OPERATION, "job-name", name, "n-pages", (int)pages->count, "unit",
      GTK_UNIT_POINTS, "allow-async", TRUE, "show-progress", TRUE, "embed-page-setup", TRUE, NULL);
  PgPages *held = pg_pages_ref(pages);

  g_object_set_data_full(G_OBJECT(operation), "runner", pg_runner_new(), g_object_unref);
  set_defaults(operation, pages, name);
  g_object_set_data_full(G_OBJECT(operation), PAGES_KEY, held, (GDestroyNotify)pg_pages_unref);
  g_signal_connect(operation, "draw-page", G_CALLBACK(on_draw_page), held);
  pg_listen(operation, "done", on_print_done, messages);
  /* The application is held, so that closing the last window does not cut the printing short. */
  g_application_hold(g_application_get_default());
  g_object_weak_ref(G_OBJECT(operation), release_application, g_application_get_default());
  gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
