/* The Generate dialog makes puzzles on a worker, and adds them to the document as one edit. A
 * window keeps its dialog, so that the options stay as the user left them. */
#include "ui/generate/dialog.h"
#include "base/size-limits.h"
#include "kinds/kinds.h"
#include "ui/job-bar.h"
#include "ui/kind-ui.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

enum {
  LOW_WINDOW_HEIGHT = 600,
  LOW_FORM_HEIGHT = 440, /* This leaves room in a low window for the buttons and the summary. */
};

#define PG_TYPE_GENERATE_DIALOG (pg_generate_dialog_get_type())
G_DECLARE_FINAL_TYPE(PgGenerateDialog, pg_generate_dialog, PG, GENERATE_DIALOG, AdwWindow)

struct _PgGenerateDialog {
  AdwWindow parent_instance;

  GtkWidget *generate_button, *fields;
  AdwComboRow *kind_row;
  GtkStringList *kind_names;
  AdwBin *form_slot;
  PgNumberRow *count_row, *seed_row;
  GtkLabel *summary;
  GtkOverlay *overlay;
  GtkScrolledWindow *scroller;

  GtkWindow *window; /* The window and its document outlive the dialog. */
  PgDocument *document;
  GPtrArray *forms; /* A PgGeneratorForm for each choice of `kind_row`. */
  PgRunner *runner;
};

G_DEFINE_FINAL_TYPE(PgGenerateDialog, pg_generate_dialog, ADW_TYPE_WINDOW)

static PgGeneratorForm *
get_form(PgGenerateDialog *self)
{
  return self->forms->pdata[adw_combo_row_get_selected(self->kind_row)];
}

/* Returns NULL while a number is out of range. */
static PgBatch *
read_batch(PgGenerateDialog *self)
{
  g_autoptr(PgBatch) batch =
      pg_generator_form_read(PG_GENERATOR_FORM(adw_bin_get_child(self->form_slot)));

  if (batch == NULL || !pg_number_row_is_valid(self->count_row) ||
      !pg_number_row_is_valid(self->seed_row))
    return NULL;
  batch->count = pg_number_row_get_value(self->count_row);
  batch->seed = pg_number_row_get_value(self->seed_row);
  batch->titled = TRUE;
  return g_steal_pointer(&batch);
}

static void
show_summary(PgGenerateDialog *self, const char *text, gboolean is_error)
{
  gtk_label_set_text(self->summary, text);
  pg_set_css_class(self->summary, "error", is_error);
  pg_set_css_class(self->summary, "aside", !is_error);
}

static void
update(PgGenerateDialog *self)
{
  if (self->runner == NULL)
    return;

  g_autoptr(PgBatch) batch = read_batch(self);
  g_autoptr(GError) error = NULL;
  gboolean idle = !pg_runner_is_running(self->runner);
  gboolean possible = batch != NULL && pg_batch_check(batch, &error);
  g_autofree char *summary =
      possible ? pg_kind_ui(batch->generator->kind)->generator->summarize(batch->options) : NULL;

  show_summary(self, error != NULL ? error->message : summary, !possible);
  /* While the job runs, its progress bar takes the summary's place. */
  gtk_widget_set_child_visible(GTK_WIDGET(self->summary), idle);
  gtk_widget_set_sensitive(self->fields, idle);
  gtk_widget_set_sensitive(self->generate_button, idle && possible);
}

static void
show_form(PgGenerateDialog *self)
{
  if (self->runner == NULL)
    return;
  adw_bin_set_child(self->form_slot, GTK_WIDGET(get_form(self)));
  update(self);
}

/* Stops any search, and makes the form usable again. */
static void
enable_form(PgGenerateDialog *self)
{
  pg_runner_cancel(self->runner);
  update(self);
  gtk_window_set_focus(GTK_WINDOW(self), NULL);
  gtk_widget_child_focus(GTK_WIDGET(self->form_slot), GTK_DIR_TAB_FORWARD);
}

static void
pick_seed(PgGenerateDialog *self)
{
  pg_number_row_configure(self->seed_row, (int)pg_batch_pick_seed(), 0, G_MAXINT);
}

static void
on_generated(gpointer result, const GError *error, gpointer user_data)
{
  PgGenerateDialog *self = user_data;
  g_autoptr(PgCollection) made = result;

  if (made == NULL) {
    enable_form(self);
    show_summary(self, error->message, TRUE);
    return;
  }
  /* If the document is too full, it emits "refused" and the window shows the cause. */
  pg_document_append_all(self->document, (const PgPuzzle *const *)made->puzzles->pdata,
                         made->puzzles->len);
  pick_seed(self);
  gtk_window_close(GTK_WINDOW(self));
}

static gpointer
make_batch(gconstpointer batch, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  PgSearchLimits limits = pg_search_limits_default(cancellable, progress);

  return pg_batch_make(batch, &limits, error);
}

static void
start(PgGenerateDialog *self)
{
  static const PgJob job = {make_batch, (GDestroyNotify)pg_batch_free,
                            (GDestroyNotify)pg_collection_free, .lane = PG_LANE_SEARCH};
  PgBatch *batch = read_batch(self);

  if (batch == NULL)
    return;
  /* The focus is dropped first: an entry that becomes insensitive gets no focus-out event. */
  gtk_window_set_focus(GTK_WINDOW(self), NULL);
  pg_runner_start(self->runner, &job, batch, on_generated, self);
  update(self);
}

static void
stop(PgGenerateDialog *self)
{
  if (self->runner != NULL)
    pg_runner_cancel(self->runner);
}

static PgGenerateDialog *
get_dialog(GtkWindow *window, PgDocument *document)
{
  static const char key[] = "generate-dialog";
  PgGenerateDialog *self = g_object_get_data(G_OBJECT(window), key);

  if (self == NULL) {
    self = g_object_new(PG_TYPE_GENERATE_DIALOG, "transient-for", window, NULL);
    self->window = window;
    self->document = document;
    g_object_set_data(G_OBJECT(window), key, self);
    pg_listen(window, "unrealize", stop, self);
    pg_listen(window, "unrealize", gtk_window_destroy, self);
  }
  return self;
}

/* The dialog opens in the middle of its window, and grows downwards as rows appear. */
static void
limit_height(PgGenerateDialog *self)
{
  int spare = MAX(gtk_widget_get_height(GTK_WIDGET(self->window)) - LOW_WINDOW_HEIGHT, 0);

  gtk_scrolled_window_set_max_content_height(self->scroller, LOW_FORM_HEIGHT + spare / 2);
}

void
pg_generate_dialog_show(GtkWindow *window, PgDocument *document)
{
  PgGenerateDialog *self = get_dialog(window, document);
  const PgPuzzle *puzzle = pg_document_get_puzzle(document);

  if (gtk_widget_get_visible(GTK_WIDGET(self)))
    return;
  for (guint i = 0; puzzle != NULL && i < self->forms->len; i++) {
    if (pg_generator_form_follow(self->forms->pdata[i], puzzle))
      adw_combo_row_set_selected(self->kind_row, i);
  }
  limit_height(self);
  gtk_window_present(GTK_WINDOW(self));
  enable_form(self);
}

static void
pg_generate_dialog_dispose(GObject *object)
{
  PgGenerateDialog *self = PG_GENERATE_DIALOG(object);

  g_clear_object(&self->runner);
  g_clear_pointer(&self->forms, g_ptr_array_unref);
  G_OBJECT_CLASS(pg_generate_dialog_parent_class)->dispose(object);
}

static void
pg_generate_dialog_class_init(PgGenerateDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_generate_dialog_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("generate-dialog.ui"));
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_bind_template_child(widget_class, PgGenerateDialog, generate_button);
  gtk_widget_class_bind_template_child(widget_class, PgGenerateDialog, fields);
  gtk_widget_class_bind_template_child(widget_class, PgGenerateDialog, kind_row);
  gtk_widget_class_bind_template_child(widget_class, PgGenerateDialog, kind_names);
  gtk_widget_class_bind_template_child(widget_class, PgGenerateDialog, form_slot);
  gtk_widget_class_bind_template_child(widget_class, PgGenerateDialog, count_row);
  gtk_widget_class_bind_template_child(widget_class, PgGenerateDialog, seed_row);
  gtk_widget_class_bind_template_child(widget_class, PgGenerateDialog, summary);
  gtk_widget_class_bind_template_child(widget_class, PgGenerateDialog, overlay);
  gtk_widget_class_bind_template_child(widget_class, PgGenerateDialog, scroller);
  gtk_widget_class_bind_template_callback(widget_class, show_form);
  gtk_widget_class_bind_template_callback(widget_class, start);
  gtk_widget_class_bind_template_callback(widget_class, stop);
  gtk_widget_class_bind_template_callback(widget_class, update);
}

static void
pg_generate_dialog_init(PgGenerateDialog *self)
{
  GtkWidget *job_bar;

  gtk_widget_init_template(GTK_WIDGET(self));
  self->forms = g_ptr_array_new_with_free_func(g_object_unref);
  for (const PgKind *const *kind = pg_kinds; *kind != NULL; kind++) {
    if (pg_kind_ui(*kind)->generator == NULL)
      continue;

    PgGeneratorForm *form = pg_generator_form_new(pg_kind_ui(*kind)->generator);

    g_ptr_array_add(self->forms, g_object_ref_sink(form));
    pg_listen(form, "changed", update, self);
    gtk_string_list_append(self->kind_names, _((*kind)->name));
  }
  pg_number_row_configure(self->count_row, 1, 1, PG_MAX_PUZZLES);
  pick_seed(self);

  self->runner = pg_runner_new();
  job_bar = pg_job_bar_new(self->runner, _("Generating…"), G_CALLBACK(enable_form), self);
  gtk_widget_set_halign(job_bar, GTK_ALIGN_CENTER);
  gtk_widget_set_valign(job_bar, GTK_ALIGN_CENTER);
  gtk_widget_set_margin_bottom(job_bar, 12);
  gtk_overlay_add_overlay(self->overlay, job_bar);
  gtk_overlay_set_measure_overlay(self->overlay, job_bar, TRUE);
  show_form(self);
}
