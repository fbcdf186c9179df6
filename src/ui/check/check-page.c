#include "ui/check/check-page.h"

#include "base/size-limits.h"
#include "base/words.h"
#include "document/storage/source.h"
#include "judge/programs/languages.h"
#include "ui/check/report.h"
#include "ui/dialogs/file-chooser.h"
#include "ui/folded-entry.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _PgCheckPage {
  AdwBin parent_instance;

  GtkDropDown *problems;
  GtkWidget *file_button, *command_entry, *run_button, *introduction;
  GtkToggleButton *command_toggle;
  GtkLabel *file_label, *stage_label, *runs_label;
  GtkProgressBar *progress_bar;
  GtkStack *outcomes;
  GtkViewport *report_port;

  GSettings *settings;
  PgCheckSession *session;
  GFile *file;
  gboolean suggesting;
  /* Once the problem has been chosen or used, it no longer follows the puzzle in view. */
  gboolean problem_settled;
};

G_DEFINE_FINAL_TYPE(PgCheckPage, pg_check_page, ADW_TYPE_BIN)

static const char *const stage_titles[] = {
    [PG_CHECK_BUILDING] = N_("Building the program…"),
    [PG_CHECK_TESTING] = N_("Trying inputs…"),
    [PG_CHECK_SHRINKING] = N_("Shrinking a failing input…"),
    [PG_CHECK_DIAGNOSING] = N_("Comparing with known mistakes…"),
};

PgCheckSession *
pg_check_page_get_session(PgCheckPage *self)
{
  return self->session;
}

const PgProblem *
pg_check_page_get_problem(PgCheckPage *self)
{
  return pg_problems_list()[gtk_drop_down_get_selected(self->problems)];
}

static void
settle_problem(PgCheckPage *self)
{
  self->problem_settled = TRUE;
  g_settings_set_string(self->settings, "check-problem", pg_check_page_get_problem(self)->id);
}

/* Stopping the session clears its report, which would seem to be about the new problem. */
static void
on_problem_changed(PgCheckPage *self)
{
  if (self->suggesting)
    return;
  settle_problem(self);
  pg_check_session_stop(self->session);
}

static void
suggest_problem(PgCheckPage *self, PgDocument *document)
{
  g_autofree char *remembered = NULL;
  const PgProblem *problem;

  if (self->problem_settled)
    return;
  remembered = g_settings_get_string(self->settings, "check-problem");
  problem = pg_problem_suggest(pg_document_get_puzzle(document), pg_problem_find(remembered));
  self->suggesting = TRUE;
  gtk_drop_down_set_selected(self->problems, pg_problem_get_index(problem));
  self->suggesting = FALSE;
}

static void
on_document_reset(PgCheckPage *self, PgDocument *document)
{
  self->problem_settled = FALSE;
  suggest_problem(self, document);
}

static void
set_file(PgCheckPage *self, GFile *file)
{
  g_autofree char *name = pg_file_display_name(file);
  g_autofree char *place = g_file_get_parse_name(file);

  g_set_object(&self->file, file);
  gtk_label_set_text(self->file_label, g_strdelimit(name, "\r\n", ' '));
  gtk_widget_set_tooltip_text(self->file_button, place);
  pg_set_accessible_description(self->file_button, name);
}

static void
on_file_chosen(GFile *file, gpointer user_data)
{
  PgCheckPage *self = user_data;
  g_autofree char *uri = file != NULL ? g_file_get_uri(file) : NULL;

  if (file == NULL)
    return;
  set_file(self, file);
  g_settings_set_string(self->settings, "check-file", uri);
  pg_check_session_stop(self->session);
  gtk_widget_grab_focus(self->run_button);
}

static void
choose_file(PgCheckPage *self)
{
  g_auto(GStrv) suffixes = pg_languages_list_suffixes();
  g_autoptr(GtkFileFilter) sources = gtk_file_filter_new();
  PgFileRequest request = {PG_CHOOSE_TO_OPEN, _("Choose a C, C++, Java or Python File"), self->file,
                           .filter = sources};

  gtk_file_filter_set_name(sources, _("Source Code"));
  for (char **suffix = suffixes; *suffix != NULL; suffix++)
    gtk_file_filter_add_suffix(sources, *suffix + strlen("."));
  pg_choose_file(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), &request, on_file_chosen, self);
}

static void
on_command_toggled(PgCheckPage *self)
{
  g_settings_set_boolean(self->settings, "check-by-command",
                         gtk_toggle_button_get_active(self->command_toggle));
  pg_check_session_stop(self->session);
  pg_check_page_focus(self);
}

static void
on_command_changed(PgCheckPage *self, GtkEditable *entry)
{
  g_autofree char *command = pg_folded_entry_dup_text(entry);

  if (strlen(command) <= PG_MAX_TEXT_BYTES)
    g_settings_set_string(self->settings, "check-command", command);
}

void
pg_check_page_focus(PgCheckPage *self)
{
  gboolean by_command = gtk_toggle_button_get_active(self->command_toggle);

  gtk_widget_grab_focus(by_command ? self->command_entry : self->file_button);
}

void
pg_check_page_run(PgCheckPage *self)
{
  const PgProblem *problem = pg_check_page_get_problem(self);
  g_autofree char *command = pg_folded_entry_dup_text(GTK_EDITABLE(self->command_entry));

  settle_problem(self);
  if (gtk_toggle_button_get_active(self->command_toggle))
    pg_check_session_start_command(self->session, problem, command);
  else if (self->file != NULL)
    pg_check_session_start_file(self->session, problem, self->file);
  else
    choose_file(self);
}

static void
on_run_clicked(PgCheckPage *self)
{
  if (pg_check_session_is_running(self->session))
    pg_check_session_stop(self->session);
  else
    pg_check_page_run(self);
}

static void
show_progress(PgCheckPage *self)
{
  PgCheckStatus status = pg_check_session_get_status(self->session);
  g_autofree char *runs =
      g_strdup_printf(ngettext("%s run", "%s runs", status.runs), pg_numeral(status.runs).text);

  gtk_label_set_text(self->stage_label, _(stage_titles[status.stage]));
  gtk_label_set_text(self->runs_label, status.runs > 0 ? runs : "");
  pg_show_progress(self->progress_bar, TRUE, pg_check_session_get_progress(self->session));
}

static void
follow_session(PgCheckPage *self)
{
  gboolean running = pg_check_session_is_running(self->session);
  const PgCheckResult *result = pg_check_session_get_result(self->session);
  const char *error = pg_check_session_get_error(self->session);
  GtkWidget *report = result != NULL  ? pg_check_report_new(result)
                      : error != NULL ? pg_check_report_new_for_error(error)
                                      : NULL;

  gtk_button_set_label(GTK_BUTTON(self->run_button), running ? _("Stop") : _("Run"));
  gtk_widget_set_tooltip_text(self->run_button,
                              running ? _("Stop the Check") : _("Check the Program (F6)"));
  pg_set_css_class(self->run_button, "suggested-action", !running);
  /* The focus must not stay in the report that is about to be removed. */
  if (gtk_widget_get_state_flags(GTK_WIDGET(self->outcomes)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_grab_focus(self->run_button);
  gtk_viewport_set_child(self->report_port, report != NULL ? report : self->introduction);
  gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->report_port)), 0);
  gtk_stack_set_visible_child_name(self->outcomes, running ? "progress" : "report");
  if (running)
    show_progress(self);
  else
    pg_show_progress(self->progress_bar, FALSE, 0);
}

static void
set_up_problem(GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = pg_label_new(NULL);

  g_object_set(label, "max-width-chars", 1, "hexpand", TRUE, NULL);
  gtk_list_item_set_child(item, label);
}

static void
bind_problem(GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                     gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

/* GTK's own labels do not ellipsize. That suits the list, but the button needs another factory, or
 * it would widen the panel. */
static void
list_problems(PgCheckPage *self)
{
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();

  for (const PgProblem *const *problem = pg_problems_list(); *problem != NULL; problem++)
    gtk_string_list_append(names, (*problem)->name);
  g_signal_connect(factory, "setup", G_CALLBACK(set_up_problem), NULL);
  g_signal_connect(factory, "bind", G_CALLBACK(bind_problem), NULL);
  gtk_drop_down_set_list_factory(self->problems, gtk_drop_down_get_factory(self->problems));
  gtk_drop_down_set_factory(self->problems, factory);
  gtk_drop_down_set_model(self->problems, G_LIST_MODEL(names));
  pg_name_drop_down(self->problems, _("Problem"));
}

/* The settings are read, not bound, so that another window cannot change what this one runs. */
static void
load_program_settings(PgCheckPage *self)
{
  g_autofree char *uri = g_settings_get_string(self->settings, "check-file");
  g_autofree char *command = g_settings_get_string(self->settings, "check-command");
  g_autoptr(GFile) file = *uri != '\0' ? g_file_new_for_uri(uri) : NULL;

  if (file != NULL)
    set_file(self, file);
  pg_folded_entry_set_text(GTK_EDITABLE(self->command_entry), command);
  gtk_toggle_button_set_active(self->command_toggle,
                               g_settings_get_boolean(self->settings, "check-by-command"));
}

PgCheckPage *
pg_check_page_new(PgDocument *document, GSettings *settings)
{
  PgCheckPage *self = g_object_new(PG_TYPE_CHECK_PAGE, NULL);

  self->settings = g_object_ref(settings);
  self->session = pg_check_session_new(document);
  list_problems(self);
  load_program_settings(self);
  suggest_problem(self, document);
  follow_session(self);

  pg_listen(document, "changed", suggest_problem, self);
  pg_listen(document, "reset", on_document_reset, self);
  pg_listen(self->session, "changed", follow_session, self);
  pg_listen(self->session, "progress", show_progress, self);
  pg_listen(self->problems, "notify::selected", on_problem_changed, self);
  pg_listen(self->file_button, "clicked", choose_file, self);
  pg_listen(self->command_toggle, "notify::active", on_command_toggled, self);
  pg_listen(self->command_entry, "changed", on_command_changed, self);
  pg_listen(self->command_entry, "activate", pg_check_page_run, self);
  pg_listen(self->run_button, "clicked", on_run_clicked, self);
  return self;
}

static void
pg_check_page_dispose(GObject *object)
{
  PgCheckPage *self = PG_CHECK_PAGE(object);

  gtk_widget_dispose_template(GTK_WIDGET(self), PG_TYPE_CHECK_PAGE);
  g_clear_object(&self->session);
  g_clear_object(&self->settings);
  g_clear_object(&self->file);
  G_OBJECT_CLASS(pg_check_page_parent_class)->dispose(object);
}

static void
pg_check_page_class_init(PgCheckPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_check_page_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("check-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgCheckPage, problems);
  gtk_widget_class_bind_template_child(widget_class, PgCheckPage, file_button);
  gtk_widget_class_bind_template_child(widget_class, PgCheckPage, file_label);
  gtk_widget_class_bind_template_child(widget_class, PgCheckPage, command_entry);
  gtk_widget_class_bind_template_child(widget_class, PgCheckPage, command_toggle);
  gtk_widget_class_bind_template_child(widget_class, PgCheckPage, run_button);
  gtk_widget_class_bind_template_child(widget_class, PgCheckPage, outcomes);
  gtk_widget_class_bind_template_child(widget_class, PgCheckPage, stage_label);
  gtk_widget_class_bind_template_child(widget_class, PgCheckPage, progress_bar);
  gtk_widget_class_bind_template_child(widget_class, PgCheckPage, runs_label);
  gtk_widget_class_bind_template_child(widget_class, PgCheckPage, report_port);
  gtk_widget_class_bind_template_child(widget_class, PgCheckPage, introduction);
}

static void
pg_check_page_init(PgCheckPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  pg_folded_entry_attach(GTK_EDITABLE(self->command_entry));
  /* This must come before the file button has a tooltip, which would become its name. */
}
