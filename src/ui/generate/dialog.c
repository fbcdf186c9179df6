#include "ui/generate/dialog.h"

#include "base/properties.h"
#include "base/runner.h"
#include "base/signals.h"
#include "base/size-limits.h"
#include "kinds/kinds.h"
#include "ui/compat/focus.h"
#include "ui/generate/form.h"
#include "ui/kind-ui.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

#define DIALOG_KEY "generate-dialog"

enum {
  LOW_WINDOW_HEIGHT = 600,
  LOW_FORM_HEIGHT = 440, /* This leaves room in a low window for the buttons and the summary. */
};

struct _PgGenerateDialog {
  AdwWindow parent_instance;

  PgRunner *runner;
  AdwComboRow *kind_row;
  GtkStringList *kind_names;
  PgNumberRow *count_row, *seed_row;
  GtkScrolledWindow *scroller;

  PgDocument *document;
  GPtrArray *forms; /* A PgGeneratorForm for each of `kind_names`. */
  PgGeneratorForm *form;
  gboolean is_possible; /* Whether the options can be met. */
  gboolean has_failed;  /* Whether a search with these options has come to nothing. */
  char *summary;
};

G_DEFINE_FINAL_TYPE(PgGenerateDialog, pg_generate_dialog, ADW_TYPE_WINDOW)

enum {
  PROP_DOCUMENT = 1,
  PROP_FORM,
  PROP_SUMMARY,
  PROP_STATUS,
  PROP_CAN_GENERATE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* Returns NULL while a number is out of range. */
static PgBatch *
read_batch(PgGenerateDialog *self)
{
  g_autoptr(PgBatch) batch = pg_generator_form_read(self->form);

  if (batch == NULL || !pg_number_row_is_valid(self->count_row) ||
      !pg_number_row_is_valid(self->seed_row))
    return NULL;
  batch->count = pg_number_row_get_value(self->count_row);
  batch->seed = pg_number_row_get_value(self->seed_row);
  batch->titled = TRUE;
  return g_steal_pointer(&batch);
}

static void
check_options(PgGenerateDialog *self)
{
  g_autoptr(PgBatch) batch = NULL;
  g_autoptr(GError) error = NULL;

  /* The rows also change while the dialog is being built, and while it is being taken apart. */
  if (self->form == NULL)
    return;
  batch = read_batch(self);
  self->is_possible = batch != NULL && pg_batch_check(batch, &error);
  self->has_failed = FALSE;
  g_free(self->summary);
  if (self->is_possible)
    self->summary = pg_generator_form_summarize(self->form, batch);
  else
    self->summary = g_strdup(error != NULL ? error->message : "");
  pg_notify_changed(self);
}

static void
on_kind_chosen(PgGenerateDialog *self)
{
  guint choice = adw_combo_row_get_selected(self->kind_row);

  if (choice >= self->forms->len)
    return;
  self->form = self->forms->pdata[choice];
  check_options(self);
}

static void
focus_form(PgGenerateDialog *self)
{
  gtk_window_set_focus(GTK_WINDOW(self), NULL);
  gtk_widget_child_focus(GTK_WIDGET(self->form), GTK_DIR_TAB_FORWARD);
}

static void
stop(PgGenerateDialog *self)
{
  if (self->runner != NULL)
    pg_runner_cancel(self->runner);
}

static void
pick_seed(PgGenerateDialog *self)
{
  pg_number_row_set_value(self->seed_row, (int)pg_batch_pick_seed());
}

static void
show_failure(PgGenerateDialog *self, const char *message)
{
  self->has_failed = TRUE;
  g_free(self->summary);
  self->summary = g_strdup(message);
  pg_notify_changed(self);
  focus_form(self);
}

static void
on_generated(gpointer result, const GError *error, gpointer user_data)
{
  PgGenerateDialog *self = user_data;
  g_autoptr(PgCollection) made = result;

  if (made == NULL) {
    show_failure(self, error->message);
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
  check_options(self);
  pg_compat_release_focus(GTK_WINDOW(self));
  pg_runner_start(self->runner, &job, batch, on_generated, self);
}

static PgGenerateDialog *
get_dialog(GtkWindow *window, PgDocument *document)
{
  PgGenerateDialog *self = g_object_get_data(G_OBJECT(window), DIALOG_KEY);

  if (self == NULL) {
    self =
        g_object_new(PG_TYPE_GENERATE_DIALOG, "transient-for", window, "document", document, NULL);
    g_object_set_data(G_OBJECT(window), DIALOG_KEY, self);
    pg_listen(window, "unrealize", gtk_window_destroy, self);
  }
  return self;
}

/* The dialog opens in the middle of its window, and grows downwards as rows appear. */
static void
limit_height(PgGenerateDialog *self, GtkWindow *window)
{
  int spare = MAX(gtk_widget_get_height(GTK_WIDGET(window)) - LOW_WINDOW_HEIGHT, 0);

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
  check_options(self);
  limit_height(self, window);
  gtk_window_present(GTK_WINDOW(self));
  focus_form(self);
}

static const char *
get_status(PgGenerateDialog *self)
{
  if (self->runner != NULL && pg_runner_is_running(self->runner))
    return "running";
  return self->is_possible && !self->has_failed ? "ready" : "refused";
}

static void
pg_generate_dialog_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgGenerateDialog *self = PG_GENERATE_DIALOG(object);

  switch (id) {
  case PROP_DOCUMENT:
    g_value_set_object(value, self->document);
    break;
  case PROP_FORM:
    g_value_set_object(value, self->form);
    break;
  case PROP_SUMMARY:
    g_value_set_string(value, self->summary);
    break;
  case PROP_STATUS:
    g_value_set_string(value, get_status(self));
    break;
  case PROP_CAN_GENERATE:
    g_value_set_boolean(value, self->is_possible && !g_str_equal(get_status(self), "running"));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_generate_dialog_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  switch (id) {
  case PROP_DOCUMENT:
    g_set_object(&PG_GENERATE_DIALOG(object)->document, g_value_get_object(value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_generate_dialog_dispose(GObject *object)
{
  PgGenerateDialog *self = PG_GENERATE_DIALOG(object);

  self->form = NULL;
  g_ptr_array_set_size(self->forms, 0);
  gtk_widget_dispose_template(GTK_WIDGET(self), PG_TYPE_GENERATE_DIALOG);
  G_OBJECT_CLASS(pg_generate_dialog_parent_class)->dispose(object);
}

static void
pg_generate_dialog_finalize(GObject *object)
{
  PgGenerateDialog *self = PG_GENERATE_DIALOG(object);

  g_clear_object(&self->document);
  g_ptr_array_unref(self->forms);
  g_free(self->summary);
  G_OBJECT_CLASS(pg_generate_dialog_parent_class)->finalize(object);
}

static void
pg_generate_dialog_class_init(PgGenerateDialogClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_generate_dialog_get_property;
  object_class->set_property = pg_generate_dialog_set_property;
  object_class->dispose = pg_generate_dialog_dispose;
  object_class->finalize = pg_generate_dialog_finalize;

  properties[PROP_DOCUMENT] = g_param_spec_object("document", NULL, NULL, PG_TYPE_DOCUMENT,
                                                  PG_PARAM_SETTABLE | G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_FORM] =
      g_param_spec_object("form", NULL, NULL, PG_TYPE_GENERATOR_FORM, PG_PARAM_READABLE);
  properties[PROP_SUMMARY] = g_param_spec_string("summary", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_STATUS] = g_param_spec_string("status", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_CAN_GENERATE] =
      g_param_spec_boolean("can-generate", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("generate-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgGenerateDialog, runner);
  gtk_widget_class_bind_template_child(widget_class, PgGenerateDialog, kind_row);
  gtk_widget_class_bind_template_child(widget_class, PgGenerateDialog, kind_names);
  gtk_widget_class_bind_template_child(widget_class, PgGenerateDialog, count_row);
  gtk_widget_class_bind_template_child(widget_class, PgGenerateDialog, seed_row);
  gtk_widget_class_bind_template_child(widget_class, PgGenerateDialog, scroller);
  gtk_widget_class_bind_template_callback(widget_class, check_options);
  gtk_widget_class_bind_template_callback(widget_class, focus_form);
  gtk_widget_class_bind_template_callback(widget_class, on_kind_chosen);
  gtk_widget_class_bind_template_callback(widget_class, pg_notify_changed);
  gtk_widget_class_bind_template_callback(widget_class, start);
  gtk_widget_class_bind_template_callback(widget_class, stop);
}

static void
pg_generate_dialog_init(PgGenerateDialog *self)
{
  self->forms = g_ptr_array_new_with_free_func(g_object_unref);
  gtk_widget_init_template(GTK_WIDGET(self));
  pg_number_row_configure(self->count_row, 1, 1, PG_MAX_PUZZLES);
  pick_seed(self);
  for (const PgKind *const *kind = pg_kinds; *kind != NULL; kind++) {
    if (pg_kind_ui(*kind)->generator_form == NULL)
      continue;

    PgGeneratorForm *form = g_object_new(pg_kind_ui(*kind)->generator_form(), NULL);

    g_ptr_array_add(self->forms, g_object_ref_sink(form));
    pg_listen(form, "changed", check_options, self);
    gtk_string_list_append(self->kind_names, _((*kind)->name));
  }
}
