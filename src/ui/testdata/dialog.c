#include "ui/testdata/dialog.h"

#include "base/properties.h"
#include "base/runner.h"
#include "base/signals.h"
#include "base/words.h"
#include "judge/testdata.h"
#include "ui/compat/focus.h"
#include "ui/compat/folded-entry.h"
#include "ui/dialogs/file-chooser.h"
#include "ui/dialogs/number-row.h"
#include "ui/resource-path.h"
#include "ui/shell/message-bar.h"

#include <glib/gi18n.h>

enum {
  MAX_ROWS = 100 /* A document may give many thousands of tests. */
};

struct _PgTestDataDialog {
  AdwWindow parent_instance;

  PgRunner *writer;
  GtkWidget *close_button;
  PgMessageBar *message_bar;
  AdwComboRow *problem_row;
  GtkStringList *problem_names;
  PgNumberRow *seed_row;
  GtkEditable *folder_row;
  AdwPreferencesGroup *mistakes_group, *tests_group;

  PgDocument *document;
  char *summary; /* NULL until the tests are written. */
};

G_DEFINE_FINAL_TYPE(PgTestDataDialog, pg_test_data_dialog, ADW_TYPE_WINDOW)

enum {
  PROP_DOCUMENT = 1,
  PROP_CAN_EXPORT,
  PROP_FINISHED,
  PROP_SUMMARY,
  PROP_CLOSE_LABEL,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

typedef struct {
  PgTestDataRequest request;
  PgCollection *collection;
  char *folder;
} TestDataInput;

static void
free_input(gpointer data)
{
  TestDataInput *input = data;

  pg_collection_free(input->collection);
  g_free(input->folder);
  g_free(input);
}

static gpointer
write_test_data(gconstpointer input, GCancellable *cancellable, PgProgress *progress,
                GError **error)
{
  return pg_test_data_write(&((const TestDataInput *)input)->request, cancellable, progress, error);
}

/* The template asks before its children are set, and while they are being taken apart. */
static gboolean
can_export(PgTestDataDialog *self)
{
  return self->document != NULL && !pg_runner_is_running(self->writer) &&
         pg_number_row_is_valid(self->seed_row) && *gtk_editable_get_text(self->folder_row) != '\0';
}

static void
add_row(AdwPreferencesGroup *group, const char *title, const char *subtitle)
{
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  g_object_set(row, "title", title, "subtitle", subtitle, NULL);
  adw_preferences_group_add(group, row);
}

static void
show_table(PgTestDataDialog *self, const PgTestData *data)
{
  g_autofree char *summary = pg_test_data_summarize(data);
  g_autofree char *path = pg_folded_entry_dup_text(self->folder_row);
  g_autofree char *folder = g_path_get_basename(path);
  g_autofree char *place = g_strdup_printf(_("They are in the folder “%s”."), folder);
  const PgMistake *const *mistake = pg_mistakes_of_problem(data->problem);

  self->summary = g_markup_printf_escaped("%s\n%s", summary, place);
  gtk_widget_set_visible(GTK_WIDGET(self->mistakes_group), *mistake != NULL);
  for (guint i = 0; i < MIN(data->tests->len, MAX_ROWS); i++) {
    const PgTestFile *test = data->tests->pdata[i];
    g_autofree char *catches = pg_test_file_list_catches(test);

    add_row(self->tests_group, test->name, catches);
  }
  if (data->tests->len > MAX_ROWS)
    add_row(self->tests_group, _("The other tests are in the folder “data/secret”."), "");
  for (; *mistake != NULL; mistake++) {
    guint count = pg_test_data_count_catching(data, *mistake);
    g_autofree char *title = g_strconcat((*mistake)->id, " · ", _((*mistake)->title), NULL);
    g_autofree char *subtitle = g_strdup_printf(
        ngettext("Caught by %s test", "Caught by %s tests", count), pg_numeral(count).text);

    add_row(self->mistakes_group, title, subtitle);
  }
}

/* Stops any export. The focus is set again, since the form lost it on becoming insensitive. */
static void
enable_form(PgTestDataDialog *self)
{
  pg_runner_cancel(self->writer);
  gtk_widget_grab_focus(GTK_WIDGET(self->folder_row));
}

static void
on_written(gpointer result, const GError *error, gpointer user_data)
{
  PgTestDataDialog *self = user_data;
  g_autoptr(PgTestData) data = result;
  g_autoptr(GString) text = g_string_new(NULL);

  if (data == NULL) {
    g_string_printf(text, _("Could not export the test data: %s"), error->message);
    g_object_set(self->message_bar, "is-error", TRUE, "text", text->str, NULL);
    enable_form(self);
    return;
  }
  for (guint i = 0; i < data->notes->len; i++)
    g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", (char *)data->notes->pdata[i]);
  if (text->len > 0)
    g_object_set(self->message_bar, "is-error", FALSE, "text", text->str, NULL);
  show_table(self, data);
  gtk_widget_grab_focus(self->close_button);
  pg_notify_changed(self);
}

/* A relative path starts from the home folder, so "~/tests" and "tests" are the same. */
static char *
get_folder(PgTestDataDialog *self)
{
  g_autofree char *text = pg_folded_entry_dup_text(self->folder_row);

  if (g_str_equal(text, "~"))
    return g_strdup(g_get_home_dir());
  return g_canonicalize_filename(g_str_has_prefix(text, "~/") ? text + 2 : text, g_get_home_dir());
}

static void
start_writing(PgTestDataDialog *self)
{
  static const PgJob job = {write_test_data, free_input, (GDestroyNotify)pg_test_data_free,
                            .writes_files = TRUE};
  TestDataInput *input;

  if (!can_export(self))
    return;
  input = g_new(TestDataInput, 1);
  input->collection = pg_collection_copy(pg_document_get_collection(self->document));
  input->folder = get_folder(self);
  input->request = (PgTestDataRequest){
      .problem = pg_problems_list()[adw_combo_row_get_selected(self->problem_row)],
      .seed = (guint32)pg_number_row_get_value(self->seed_row),
      .puzzles = input->collection->puzzles,
      .folder = input->folder,
  };
  g_object_set(self->message_bar, "text", NULL, NULL);
  pg_compat_release_focus(GTK_WINDOW(self));
  pg_runner_start(self->writer, &job, input, on_written, self);
}

static void
on_folder_chosen(GFile *folder, gpointer user_data)
{
  PgTestDataDialog *self = user_data;
  const char *path = folder != NULL ? g_file_peek_path(folder) : NULL;

  if (path != NULL && g_utf8_validate(path, -1, NULL))
    pg_folded_entry_set_text(self->folder_row, path);
  else if (folder != NULL)
    g_object_set(self->message_bar, "is-error", TRUE, "text",
                 _("Choose a folder on this computer, with a UTF-8 name."), NULL);
}

static void
choose_folder(PgTestDataDialog *self)
{
  g_autofree char *path = get_folder(self);
  g_autoptr(GFile) folder = g_file_new_for_path(path);
  PgFileRequest request = {PG_CHOOSE_FOLDER, _("Choose a Folder"), folder};

  pg_choose_file(GTK_WINDOW(self), &request, on_folder_chosen, self);
}

void
pg_test_data_dialog_show(GtkWindow *window, PgDocument *document)
{
  PgTestDataDialog *self;

  pg_document_finish_edits(document);
  self =
      g_object_new(PG_TYPE_TEST_DATA_DIALOG, "transient-for", window, "document", document, NULL);
  pg_listen(window, "unrealize", gtk_window_destroy, self);
  gtk_window_present(GTK_WINDOW(self));
  gtk_widget_grab_focus(GTK_WIDGET(self->problem_row));
}

static void
set_document(PgTestDataDialog *self, PgDocument *document)
{
  const PgProblem *problem = pg_problem_suggest(pg_document_get_puzzle(document), NULL);

  self->document = g_object_ref(document);
  adw_combo_row_set_selected(self->problem_row, pg_problem_get_index(problem));
  pg_notify_changed(self);
}

static void
pg_test_data_dialog_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgTestDataDialog *self = PG_TEST_DATA_DIALOG(object);

  switch (id) {
  case PROP_DOCUMENT:
    g_value_set_object(value, self->document);
    break;
  case PROP_CAN_EXPORT:
    g_value_set_boolean(value, can_export(self));
    break;
  case PROP_FINISHED:
    g_value_set_boolean(value, self->summary != NULL);
    break;
  case PROP_SUMMARY:
    g_value_set_string(value, self->summary != NULL ? self->summary : "");
    break;
  case PROP_CLOSE_LABEL:
    g_value_set_string(value, self->summary != NULL ? _("_Close") : _("_Cancel"));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_test_data_dialog_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  switch (id) {
  case PROP_DOCUMENT:
    set_document(PG_TEST_DATA_DIALOG(object), g_value_get_object(value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_test_data_dialog_dispose(GObject *object)
{
  PgTestDataDialog *self = PG_TEST_DATA_DIALOG(object);

  g_clear_object(&self->document);
  g_clear_pointer(&self->summary, g_free);
  if (self->writer != NULL)
    pg_runner_cancel(self->writer);
  gtk_widget_dispose_template(GTK_WIDGET(self), PG_TYPE_TEST_DATA_DIALOG);
  G_OBJECT_CLASS(pg_test_data_dialog_parent_class)->dispose(object);
}

static void
pg_test_data_dialog_class_init(PgTestDataDialogClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_test_data_dialog_get_property;
  object_class->set_property = pg_test_data_dialog_set_property;
  object_class->dispose = pg_test_data_dialog_dispose;

  properties[PROP_DOCUMENT] = g_param_spec_object("document", NULL, NULL, PG_TYPE_DOCUMENT,
                                                  PG_PARAM_SETTABLE | G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_CAN_EXPORT] =
      g_param_spec_boolean("can-export", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_FINISHED] =
      g_param_spec_boolean("finished", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_SUMMARY] = g_param_spec_string("summary", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_CLOSE_LABEL] =
      g_param_spec_string("close-label", NULL, NULL, NULL, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("test-data-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgTestDataDialog, writer);
  gtk_widget_class_bind_template_child(widget_class, PgTestDataDialog, close_button);
  gtk_widget_class_bind_template_child(widget_class, PgTestDataDialog, message_bar);
  gtk_widget_class_bind_template_child(widget_class, PgTestDataDialog, problem_row);
  gtk_widget_class_bind_template_child(widget_class, PgTestDataDialog, problem_names);
  gtk_widget_class_bind_template_child(widget_class, PgTestDataDialog, seed_row);
  gtk_widget_class_bind_template_child(widget_class, PgTestDataDialog, folder_row);
  gtk_widget_class_bind_template_child(widget_class, PgTestDataDialog, mistakes_group);
  gtk_widget_class_bind_template_child(widget_class, PgTestDataDialog, tests_group);
  gtk_widget_class_bind_template_callback(widget_class, choose_folder);
  gtk_widget_class_bind_template_callback(widget_class, enable_form);
  gtk_widget_class_bind_template_callback(widget_class, pg_notify_changed);
  gtk_widget_class_bind_template_callback(widget_class, start_writing);
}

static void
pg_test_data_dialog_init(PgTestDataDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (const PgProblem *const *problem = pg_problems_list(); *problem != NULL; problem++)
    gtk_string_list_append(self->problem_names, (*problem)->name);
  pg_number_row_set_value(self->seed_row, PG_INPUTS_DEFAULT_SEED);
  pg_folded_entry_attach(self->folder_row);
  pg_folded_entry_set_text(self->folder_row, "~/test-data");
}
