/* The Export Test Data dialog: a form, which is replaced by a table of what the tests catch. */
#include "ui/testdata/dialog.h"
#include "base/words.h"
#include "judge/testdata.h"
#include "ui/dialogs/file-chooser.h"
#include "ui/dialogs/number-row.h"
#include "ui/folded-entry.h"
#include "ui/job-bar.h"
#include "ui/resource-path.h"
#include "ui/shell/message-bar.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

enum {
  MAX_ROWS = 100 /* A document may give many thousands of tests. */
};

#define PG_TYPE_TEST_DATA_DIALOG (pg_test_data_dialog_get_type())
G_DECLARE_FINAL_TYPE(PgTestDataDialog, pg_test_data_dialog, PG, TEST_DATA_DIALOG, AdwWindow)

struct _PgTestDataDialog {
  AdwWindow parent_instance;

  GtkWidget *close_button, *export_button, *form;
  AdwPreferencesGroup *summary_group, *mistakes_group, *tests_group;
  AdwComboRow *problem_row;
  GtkStringList *problem_names;
  PgNumberRow *seed_row;
  GtkEditable *folder_row;
  GtkOverlay *overlay;
  PgMessageBar *message_bar;

  PgDocument *document;
  PgRunner *writer;
};

G_DEFINE_FINAL_TYPE(PgTestDataDialog, pg_test_data_dialog, ADW_TYPE_WINDOW)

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

static void
update_buttons(PgTestDataDialog *self)
{
  if (self->writer == NULL)
    return;

  gboolean idle = !pg_runner_is_running(self->writer);

  gtk_widget_set_sensitive(self->form, idle);
  gtk_widget_set_sensitive(self->export_button,
                           idle && pg_number_row_is_valid(self->seed_row) &&
                               *gtk_editable_get_text(self->folder_row) != '\0');
}

static void
add_row(AdwPreferencesGroup *group, const char *title, const char *subtitle)
{
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  g_object_set(row, "title", title, "subtitle", subtitle, NULL);
  adw_preferences_group_add(group, row);
  gtk_widget_set_visible(GTK_WIDGET(group), TRUE);
}

static void
show_table(PgTestDataDialog *self, const PgTestData *data)
{
  g_autofree char *summary = pg_test_data_summarize(data);
  g_autofree char *path = pg_folded_entry_dup_text(self->folder_row);
  g_autofree char *folder = g_path_get_basename(path);
  g_autofree char *place = g_strdup_printf(_("They are in the folder “%s”."), folder);
  g_autofree char *markup = g_markup_printf_escaped("%s\n%s", summary, place);
  const PgMistake *const *mistake = pg_mistakes_of_problem(data->problem);

  adw_preferences_group_set_description(self->summary_group, markup);
  gtk_widget_set_visible(GTK_WIDGET(self->summary_group), TRUE);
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
  update_buttons(self);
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
  gtk_button_set_label(GTK_BUTTON(self->close_button), _("_Close"));
  gtk_widget_grab_focus(self->close_button);
  gtk_widget_set_visible(self->form, FALSE);
  gtk_widget_set_visible(self->export_button, FALSE);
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

  if (!gtk_widget_get_sensitive(self->export_button))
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
  /* The focus is dropped first: an entry that becomes insensitive gets no focus-out event. */
  gtk_window_set_focus(GTK_WINDOW(self), NULL);
  pg_runner_start(self->writer, &job, input, on_written, self);
  update_buttons(self);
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
  PgTestDataDialog *self = g_object_new(PG_TYPE_TEST_DATA_DIALOG, "transient-for", window, NULL);

  pg_document_finish_edits(document);
  self->document = g_object_ref(document);
  adw_combo_row_set_selected(self->problem_row, pg_problem_get_index(pg_problem_suggest(
                                                    pg_document_get_puzzle(self->document), NULL)));
  pg_listen(window, "unrealize", gtk_window_destroy, self);
  gtk_window_present(GTK_WINDOW(self));
  gtk_widget_grab_focus(GTK_WIDGET(self->problem_row));
}

static void
pg_test_data_dialog_dispose(GObject *object)
{
  PgTestDataDialog *self = PG_TEST_DATA_DIALOG(object);

  g_clear_object(&self->writer);
  g_clear_object(&self->document);
  G_OBJECT_CLASS(pg_test_data_dialog_parent_class)->dispose(object);
}

static void
pg_test_data_dialog_class_init(PgTestDataDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_test_data_dialog_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("test-data-dialog.ui"));
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_bind_template_child(widget_class, PgTestDataDialog, close_button);
  gtk_widget_class_bind_template_child(widget_class, PgTestDataDialog, export_button);
  gtk_widget_class_bind_template_child(widget_class, PgTestDataDialog, form);
  gtk_widget_class_bind_template_child(widget_class, PgTestDataDialog, summary_group);
  gtk_widget_class_bind_template_child(widget_class, PgTestDataDialog, tests_group);
  gtk_widget_class_bind_template_child(widget_class, PgTestDataDialog, mistakes_group);
  gtk_widget_class_bind_template_child(widget_class, PgTestDataDialog, problem_row);
  gtk_widget_class_bind_template_child(widget_class, PgTestDataDialog, problem_names);
  gtk_widget_class_bind_template_child(widget_class, PgTestDataDialog, seed_row);
  gtk_widget_class_bind_template_child(widget_class, PgTestDataDialog, folder_row);
  gtk_widget_class_bind_template_child(widget_class, PgTestDataDialog, overlay);
  gtk_widget_class_bind_template_child(widget_class, PgTestDataDialog, message_bar);
  gtk_widget_class_bind_template_callback(widget_class, choose_folder);
  gtk_widget_class_bind_template_callback(widget_class, start_writing);
  gtk_widget_class_bind_template_callback(widget_class, update_buttons);
}

static void
pg_test_data_dialog_init(PgTestDataDialog *self)
{
  GtkWidget *job_bar;

  gtk_widget_init_template(GTK_WIDGET(self));
  for (const PgProblem *const *problem = pg_problems_list(); *problem != NULL; problem++)
    gtk_string_list_append(self->problem_names, (*problem)->name);
  pg_number_row_configure(self->seed_row, PG_INPUTS_DEFAULT_SEED, 0, G_MAXINT);
  pg_folded_entry_attach(self->folder_row);
  pg_folded_entry_set_text(self->folder_row, "~/test-data");
  self->writer = pg_runner_new();
  job_bar = pg_job_bar_new(self->writer, _("Exporting…"), G_CALLBACK(enable_form), self);
  gtk_widget_set_halign(job_bar, GTK_ALIGN_CENTER);
  gtk_widget_set_valign(job_bar, GTK_ALIGN_END);
  gtk_overlay_add_overlay(self->overlay, job_bar);
}
