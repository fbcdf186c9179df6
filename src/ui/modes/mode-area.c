#include "ui/modes/mode-area.h"

#include "ui/modes/mode-bar.h"
#include "ui/widgets.h"

struct _PgModeArea {
  PgComponent parent_instance;

  /* The component holds the studio, which owns the rest. */
  PgStudio *studio;
  PgEditor *editor;
};

G_DEFINE_FINAL_TYPE(PgModeArea, pg_mode_area, PG_TYPE_COMPONENT)

static void
toggle_play(PgStudio *studio, PgPlay play)
{
  pg_studio_play(studio, pg_studio_get_mode(studio) == NULL ? play : PG_PLAY_NONE);
}

static void
activate_try_it(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  toggle_play(pg_component_get_studio(self), PG_PLAY_TRY_IT);
}

static void
activate_play_game(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  toggle_play(pg_component_get_studio(self), PG_PLAY_GAME);
}

static void
activate_leave(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_studio_set_mode(PG_MODE_AREA(self)->studio, NULL);
}

static void
activate_restart(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_focus_board(GTK_WIDGET(self));
  pg_mode_restart(pg_studio_get_mode(PG_MODE_AREA(self)->studio));
}

/* Moving the focus first makes the mode bar commit a number that is being typed. */
static void
run_command(PgModeArea *self, PgCommand command)
{
  pg_focus_board(GTK_WIDGET(self));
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
update_actions(PgModeArea *self)
{
  PgMode *mode = pg_studio_get_mode(self->studio);
  const PgPuzzle *puzzle = pg_editor_get_puzzle(self->editor);
  g_auto(PgModeStatus) status = mode != NULL ? pg_mode_describe(mode) : (PgModeStatus){0};

  pg_enable_action(self, "try-it", puzzle != NULL && puzzle->kind->try_it != NULL);
  pg_enable_action(self, "play-game", puzzle != NULL && puzzle->kind->play_game != NULL);
  pg_enable_action(self, "mode-leave", mode != NULL);
  pg_enable_action(self, "mode-restart", status.can_undo);
  pg_enable_action(self, "mode-proceed", status.commands[PG_COMMAND_PROCEED] != NULL);
  pg_enable_action(self, "mode-finish", status.commands[PG_COMMAND_FINISH] != NULL);
}

/* The bar is built when the first mode begins, so that the window opens sooner. */
static void
build_bar(PgModeArea *self)
{
  if (pg_studio_get_mode(self->studio) != NULL && adw_bin_get_child(ADW_BIN(self)) == NULL)
    adw_bin_set_child(ADW_BIN(self), pg_mode_bar_new(self->studio));
}

static void
pg_mode_area_attach(PgComponent *component, PgStudio *studio)
{
  static const GActionEntry entries[] = {
      {"try-it", activate_try_it},        {"mode-leave", activate_leave},
      {"mode-restart", activate_restart}, {"mode-proceed", activate_proceed},
      {"mode-finish", activate_finish},   {"play-game", activate_play_game},
  };
  PgModeArea *self = PG_MODE_AREA(component);

  self->studio = studio;
  self->editor = pg_studio_get_editor(studio);
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  pg_listen(self->studio, "notify::mode", build_bar, self);
  pg_listen(self->studio, "notify::mode", update_actions, self);
  pg_listen(self->studio, "mode-progressed", update_actions, self);
  pg_listen(self->editor, "changed", update_actions, self);
  update_actions(self);
}

static void
pg_mode_area_class_init(PgModeAreaClass *class)
{
  PG_COMPONENT_CLASS(class)->attach = pg_mode_area_attach;
}

static void
pg_mode_area_init(PgModeArea *self)
{
}
