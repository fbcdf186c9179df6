/* The actions that start, control and end a mode, and the widgets that a mode hides. */
#include "kinds/kinds.h"
#include "ui/kind-ui.h"
#include "ui/modes/mode-bar.h"
#include "ui/modes/mode-input.h"
#include "ui/widgets.h"
#include "ui/window-private.h"

static const char *const step_actions[] = {
    "first-step", "previous-step",   "play",         "next-step",
    "last-step",  "present-forward", "present-back",
};

static void
activate_try_it(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgWindow *self = user_data;
  g_autoptr(PgMode) mode = NULL;

  pg_editor_finish(self->editor);

  const PgPuzzle *puzzle = pg_editor_get_puzzle(self->editor);

  if (pg_studio_get_mode(self->studio) == NULL)
    mode = puzzle->kind->try_it(puzzle);
  pg_studio_set_mode(self->studio, mode);
}

static void
activate_leave(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_studio_set_mode(PG_WINDOW(self)->studio, NULL);
}

static void
activate_restart(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_window_focus_board(self);
  pg_mode_restart(pg_studio_get_mode(PG_WINDOW(self)->studio));
}

/* Moving the focus first makes the mode bar commit a number that is being typed. */
static void
run_command(PgWindow *self, PgCommand command)
{
  pg_window_focus_board(self);
  pg_mode_command(pg_studio_get_mode(self->studio), command);
}

static void
activate_proceed(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  run_command(self, PG_COMMAND_PROCEED);
}

static void
activate_finish(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  run_command(self, PG_COMMAND_FINISH);
}

static void
update_actions(PgWindow *self)
{
  PgMode *mode = pg_studio_get_mode(self->studio);
  const PgPuzzle *puzzle = pg_editor_get_puzzle(self->editor);
  g_auto(PgModeStatus) status = mode != NULL ? pg_mode_describe(mode) : (PgModeStatus){0};

  pg_enable_action(self, "try-it", puzzle != NULL && puzzle->kind->try_it != NULL);
  pg_enable_action(self, "mode-leave", mode != NULL);
  pg_enable_action(self, "mode-restart", status.can_undo);
  pg_enable_action(self, "mode-proceed", status.commands[PG_COMMAND_PROCEED] != NULL);
  pg_enable_action(self, "mode-finish", status.commands[PG_COMMAND_FINISH] != NULL);
}

static void
hide_answers(PgWindow *self)
{
  gboolean drawing = pg_studio_get_mode(self->studio) == NULL;
  gboolean presenting = pg_presentation_is_running(self->presentation);

  gtk_widget_set_visible(GTK_WIDGET(self->transport), drawing);
  gtk_widget_set_visible(GTK_WIDGET(self->caption_slot), drawing && presenting);
  gtk_widget_set_visible(self->side_separator, drawing && !presenting);
  gtk_widget_set_visible(self->side_panel, drawing && !presenting);
}

static void
follow_mode(PgWindow *self)
{
  gboolean drawing = pg_studio_get_mode(self->studio) == NULL;

  pg_window_focus_board(self);
  for (gsize i = 0; i < G_N_ELEMENTS(step_actions); i++)
    pg_enable_action(self, step_actions[i], drawing);
  hide_answers(self);
  gtk_widget_set_sensitive(GTK_WIDGET(self->tool_slot), drawing);
  gtk_widget_set_sensitive(GTK_WIDGET(self->palette), drawing);
  pg_puzzle_list_set_concealed(self->puzzle_list, !drawing);
}

/* The bar and the panels are built when the first mode begins, so that the window opens sooner. */
static void
build_views(PgWindow *self)
{
  GtkWidget *transport = GTK_WIDGET(self->transport);
  GtkWidget *bar = pg_mode_bar_new(self->studio);

  g_signal_handlers_disconnect_by_func(self->studio, build_views, self);
  gtk_widget_insert_after(bar, gtk_widget_get_parent(transport), transport);
  pg_prepare_buttons(bar);
  for (const PgKind *const *kind = pg_kinds; *kind != NULL; kind++) {
    if (pg_kind_ui(*kind)->mode_panel != NULL) {
      GtkWidget *panel = pg_kind_ui(*kind)->mode_panel(self->studio);

      gtk_widget_insert_before(panel, self->studio_page, self->side_separator);
      pg_prepare_buttons(panel);
    }
  }
}

void
pg_window_init_modes(PgWindow *self)
{
  static const GActionEntry entries[] = {
      {"try-it", activate_try_it},        {"mode-leave", activate_leave},
      {"mode-restart", activate_restart}, {"mode-proceed", activate_proceed},
      {"mode-finish", activate_finish},
  };

  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  pg_listen(self->studio, "notify::mode", build_views, self);
  pg_mode_input_attach(self->board);
  pg_window_init_play(self);
  pg_listen(self->studio, "notify::mode", follow_mode, self);
  g_signal_connect_object(self->presentation, "notify::running", G_CALLBACK(hide_answers), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  pg_listen(self->studio, "mode-progressed", update_actions, self);
  pg_listen(self->editor, "changed", update_actions, self);
  update_actions(self);
}
