#include "ui/check/check-panel.h"

#include "judge/problems/inputs.h"
#include "ui/check/check-page.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _PgCheckPanel {
  PgComponent parent_instance;

  PgCheckPage *check_page; /* NULL until the page is first used. */

  /* The component holds the studio, which owns the rest. */
  PgStudio *studio;
  PgDocument *document;
  PgEditor *editor;
  PgPresentation *presentation;
  PgMessages *messages;
};

G_DEFINE_FINAL_TYPE(PgCheckPanel, pg_check_panel, PG_TYPE_COMPONENT)

static void on_finished(PgCheckPanel *self);

/* The page is built on first use, so that the window opens sooner. */
static PgCheckPage *
get_page(PgCheckPanel *self)
{
  PgCheckSession *session;

  if (self->check_page != NULL)
    return self->check_page;
  g_set_weak_pointer(&self->check_page, pg_check_page_new(self->document, pg_get_settings()));
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->check_page));
  session = pg_check_page_get_session(self->check_page);
  pg_listen(session, "finished", on_finished, self);
  /* The check stops on "unrealize", since references may keep a closed window alive for a while. */
  pg_listen(pg_component_get_window(self), "unrealize", pg_check_session_stop, session);
  return self->check_page;
}

static PgCheckSession *
get_session(PgCheckPanel *self)
{
  return pg_check_page_get_session(get_page(self));
}

static gboolean
has_panel(PgCheckPanel *self)
{
  return pg_studio_get_mode(self->studio) == NULL &&
         !pg_presentation_is_running(self->presentation);
}

/* The panel needs a board beside it, so an empty document gets the problem's sample. */
static void
show_page(PgCheckPanel *self)
{
  PgCheckPage *page = get_page(self);

  if (pg_document_get_length(self->document) == 0) {
    g_autoptr(GPtrArray) sample = pg_inputs_sample(pg_check_page_get_problem(page));
    g_autoptr(PgPuzzle) puzzle = pg_puzzle_with_text(sample->pdata[0], PG_TEXT_TITLE, _("Sample"));

    pg_document_append(self->document, puzzle);
  }
  gtk_widget_activate_action(GTK_WIDGET(self), "win.show-page", "s", "check");
}

static void
activate_show_check(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_page(self);
  pg_check_page_focus(get_page(self));
}

static void
activate_check(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgCheckPanel *self = user_data;

  show_page(self);
  pg_check_page_run(self->check_page);
}

static gboolean
show_counterexample(PgCheckPanel *self)
{
  pg_document_finish_edits(self->document);
  return pg_check_session_show_counterexample(get_session(self));
}

static void
activate_show_counterexample(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (show_counterexample(self))
    pg_focus_board(GTK_WIDGET(self));
}

static void
activate_next_case(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (pg_document_has_scratch(PG_CHECK_PANEL(self)->document))
    pg_document_show_next_scratch(PG_CHECK_PANEL(self)->document);
}

static void
activate_keep(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_document_finish_edits(PG_CHECK_PANEL(self)->document);
  if (pg_document_keep_scratch(PG_CHECK_PANEL(self)->document))
    pg_messages_offer_undo(PG_CHECK_PANEL(self)->messages, _("Counterexample added"));
  pg_focus_board(GTK_WIDGET(self));
}

static void
activate_show_mistake(GSimpleAction *action, GVariant *name, gpointer user_data)
{
  PgCheckPanel *self = user_data;

  if (!show_counterexample(self))
    return;
  pg_focus_board(GTK_WIDGET(self));
  gtk_widget_activate_action(GTK_WIDGET(self), "win.show-page", "s", "steps");
  gtk_widget_activate_action_variant(GTK_WIDGET(self), "win.mistake", name);
}

static void
activate_copy(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const PgCheckResult *result = pg_check_session_get_result(get_session(self));

  if (result == NULL || result->input == NULL)
    return;
  gdk_clipboard_set_text(gtk_widget_get_clipboard(self), result->input);
  pg_messages_toast(PG_CHECK_PANEL(self)->messages, _("Copied the judge input"));
}

/* A finished check shows its counterexample only if the Check page is on show and the user is not
 * drawing. Otherwise the board stays as it is, and a toast says that the check has finished. */
static void
on_finished(PgCheckPanel *self)
{
  if (gtk_widget_get_mapped(GTK_WIDGET(self->check_page)) && !pg_editor_is_busy(self->editor)) {
    /* A mistake that is still playing belongs to an earlier result. */
    gtk_widget_activate_action(GTK_WIDGET(self), "win.mistake", "s", "");
    show_counterexample(self);
  } else if (has_panel(self)) {
    pg_messages_toast(self->messages, _("The check has finished"));
  }
}

static void
update_actions(PgCheckPanel *self)
{
  pg_enable_action(self, "show-check", has_panel(self));
  pg_enable_action(self, "check", has_panel(self));
  pg_enable_action(self, "keep-counterexample", pg_document_has_scratch(self->document));
  pg_enable_action(self, "next-case", pg_document_count_scratch(self->document) > 1);
}

static void
pg_check_panel_attach(PgComponent *component, PgStudio *studio)
{
  static const GActionEntry entries[] = {
      {"show-check", activate_show_check},
      {"check", activate_check},
      {"show-counterexample", activate_show_counterexample},
      {"next-case", activate_next_case},
      {"keep-counterexample", activate_keep},
      {"copy-counterexample", activate_copy},
      {"show-check-mistake", activate_show_mistake, "s"},
  };
  PgCheckPanel *self = PG_CHECK_PANEL(component);

  self->studio = studio;
  self->document = pg_studio_get_document(studio);
  self->editor = pg_studio_get_editor(studio);
  self->presentation = pg_studio_get_presentation(studio);
  self->messages = pg_studio_get_messages(studio);
  g_signal_connect(self, "map", G_CALLBACK(get_page), NULL);
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  pg_listen(self->studio, "notify::mode", update_actions, self);
  pg_listen(self->presentation, "notify::running", update_actions, self);
  pg_listen(self->document, "changed", update_actions, self);
  update_actions(self);
}

static void
pg_check_panel_class_init(PgCheckPanelClass *class)
{
  PG_COMPONENT_CLASS(class)->attach = pg_check_panel_attach;
}

static void
pg_check_panel_init(PgCheckPanel *self)
{
}
