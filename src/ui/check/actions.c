/* The actions that lead to the Check page, run the check and act on its result. */
#include "judge/problems/inputs.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"
#include "ui/window-private.h"

#include <glib/gi18n.h>

static void on_finished(PgWindow *self);

static void
follow_counterexample(PgWindow *self)
{
  guint n_cases = pg_document_count_scratch(self->document);

  if (n_cases == 0 && self->counterexample_bar != NULL &&
      gtk_widget_get_focus_child(self->counterexample_bar) != NULL)
    pg_window_focus_board(self);
  pg_enable_action(self, "keep-counterexample", n_cases > 0);
  pg_enable_action(self, "next-case", n_cases > 1);
  if (self->counterexample_bar != NULL)
    gtk_widget_set_visible(self->counterexample_bar, n_cases > 0);
}

static void
add_counterexample_bar(PgWindow *self)
{
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource(PG_RESOURCE("counterexample-bar.ui"));

  g_set_weak_pointer(&self->counterexample_bar, GTK_WIDGET(gtk_builder_get_object(builder, "bar")));
  gtk_widget_insert_after(self->counterexample_bar, gtk_widget_get_parent(self->tool_row),
                          self->tool_row);
  pg_prepare_buttons(self->counterexample_bar);
}

/* The page is built on first use, so that the window opens sooner. */
static PgCheckPage *
get_page(PgWindow *self)
{
  PgCheckSession *session;

  if (self->check_page != NULL)
    return self->check_page;
  g_set_weak_pointer(&self->check_page, pg_check_page_new(self->document, self->settings));
  adw_bin_set_child(self->check_slot, GTK_WIDGET(self->check_page));
  add_counterexample_bar(self);
  session = pg_check_page_get_session(self->check_page);
  pg_listen(session, "finished", on_finished, self);
  /* The check stops on "unrealize", since references may keep a closed window alive for a while. */
  pg_listen(self, "unrealize", pg_check_session_stop, session);
  return self->check_page;
}

static PgCheckSession *
get_session(PgWindow *self)
{
  return pg_check_page_get_session(get_page(self));
}

static gboolean
has_panel(PgWindow *self)
{
  return pg_studio_get_mode(self->studio) == NULL &&
         !pg_presentation_is_running(self->presentation);
}

/* The panel needs a board beside it, so an empty document gets the problem's sample. */
static void
show_page(PgWindow *self)
{
  PgCheckPage *page = get_page(self);

  if (pg_document_get_length(self->document) == 0) {
    g_autoptr(GPtrArray) sample = pg_inputs_sample(pg_check_page_get_problem(page));
    g_autoptr(PgPuzzle) puzzle = pg_puzzle_with_text(sample->pdata[0], PG_TEXT_TITLE, _("Sample"));

    pg_document_append(self->document, puzzle);
  }
  pg_panel_pages_show(self->pages, "check");
}

static gboolean
focus_page(gpointer user_data)
{
  PgWindow *self = user_data;

  if (self->check_page != NULL && gtk_widget_get_mapped(GTK_WIDGET(self->check_page)))
    pg_check_page_focus(self->check_page);
  return G_SOURCE_REMOVE;
}

static void
activate_show_check(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_page(self);
  /* This idle runs after the one with which the closing menu sends the focus to the board. */
  g_idle_add_full(G_PRIORITY_DEFAULT, focus_page, g_object_ref(self), g_object_unref);
}

static void
activate_check(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgWindow *self = user_data;

  show_page(self);
  pg_check_page_run(self->check_page);
}

static gboolean
show_counterexample(PgWindow *self)
{
  if (pg_document_get_length(self->document) > 0)
    pg_editor_finish(self->editor);
  return pg_check_session_show_counterexample(get_session(self));
}

static void
activate_show_counterexample(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (show_counterexample(self))
    pg_window_focus_board(self);
}

static void
activate_next_case(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_editor_finish(PG_WINDOW(self)->editor);
  if (pg_document_has_scratch(PG_WINDOW(self)->document))
    pg_document_show_next_scratch(PG_WINDOW(self)->document);
}

static void
activate_keep(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_editor_finish(PG_WINDOW(self)->editor);
  if (pg_document_keep_scratch(PG_WINDOW(self)->document))
    pg_window_offer_undo(self, _("Counterexample added"));
  pg_window_focus_board(self);
}

static void
activate_show_mistake(GSimpleAction *action, GVariant *name, gpointer user_data)
{
  PgWindow *self = user_data;

  if (!show_counterexample(self))
    return;
  pg_window_focus_board(self);
  pg_panel_pages_show(self->pages, "steps");
  gtk_widget_activate_action_variant(GTK_WIDGET(self), "win.mistake", name);
}

static void
activate_copy(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const PgCheckResult *result = pg_check_session_get_result(get_session(self));

  if (result == NULL || result->input == NULL)
    return;
  gdk_clipboard_set_text(gtk_widget_get_clipboard(self), result->input);
  pg_window_toast(self, _("Copied the judge input"));
}

/* A finished check shows its counterexample only if the Check page is on show and the user is not
 * drawing. Otherwise the board stays as it is, and a toast says that the check has finished. */
static void
on_finished(PgWindow *self)
{
  if (gtk_widget_get_mapped(GTK_WIDGET(self->check_page)) && !pg_editor_is_busy(self->editor)) {
    /* A mistake that is still playing belongs to an earlier result. */
    gtk_widget_activate_action(GTK_WIDGET(self), "win.mistake", "s", "");
    show_counterexample(self);
  } else if (has_panel(self)) {
    pg_window_toast(self, _("The check has finished"));
  }
}

static void
update_actions(PgWindow *self)
{
  pg_enable_action(self, "show-check", has_panel(self));
  pg_enable_action(self, "check", has_panel(self));
}

void
pg_window_init_check(PgWindow *self)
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

  self->check_slot = ADW_BIN(adw_bin_new());
  pg_panel_pages_add(self->pages, "check", _("Check"), GTK_WIDGET(self->check_slot));
  pg_listen(self->check_slot, "map", get_page, self);
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  pg_listen(self->studio, "notify::mode", update_actions, self);
  pg_listen(self->presentation, "notify::running", update_actions, self);
  pg_listen(self->document, "changed", follow_counterexample, self);
  follow_counterexample(self);
}
