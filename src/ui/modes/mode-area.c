#include "ui/modes/mode-area.h"

#include "base/properties.h"
#include "base/signals.h"
#include "ui/actions.h"
#include "ui/resource-path.h"

struct _PgModeArea {
  PgComponent parent_instance;
};

G_DEFINE_FINAL_TYPE(PgModeArea, pg_mode_area, PG_TYPE_COMPONENT)

enum {
  PROP_TASK = 1,
  PROP_HAS_TASK,
  PROP_CAN_TRY,
  PROP_CAN_PLAY_GAME,
  PROP_CAN_RESTART,
  PROP_CAN_PROCEED,
  PROP_CAN_FINISH,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static PgMode *
get_mode(gpointer self)
{
  return pg_studio_get_mode(pg_component_get_studio(self));
}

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
  pg_studio_set_mode(pg_component_get_studio(self), NULL);
}

static void
activate_restart(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_focus_board(GTK_WIDGET(self));
  pg_mode_restart(get_mode(self));
}

/* Moving the focus first makes the mode bar commit a number that is being typed. */
static void
run_command(PgModeArea *self, PgCommand command)
{
  pg_focus_board(GTK_WIDGET(self));
  pg_mode_command(get_mode(self), command);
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
pg_mode_area_attach(PgComponent *component, PgStudio *studio)
{
  static const GActionEntry entries[] = {
      {"try-it", activate_try_it},        {"mode-leave", activate_leave},
      {"mode-restart", activate_restart}, {"mode-proceed", activate_proceed},
      {"mode-finish", activate_finish},   {"play-game", activate_play_game},
  };
  PgModeArea *self = PG_MODE_AREA(component);

  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  pg_component_enable_with(self, "try-it", self, "can-try");
  pg_component_enable_with(self, "play-game", self, "can-play-game");
  pg_component_enable_with(self, "mode-leave", studio, "has-mode");
  pg_component_enable_with(self, "mode-restart", self, "can-restart");
  pg_component_enable_with(self, "mode-proceed", self, "can-proceed");
  pg_component_enable_with(self, "mode-finish", self, "can-finish");
  pg_listen(studio, "notify::kind", pg_notify_changed, self);
  pg_listen(studio, "notify::mode", pg_notify_changed, self);
  pg_listen(studio, "mode-progressed", pg_notify_changed, self);
}

static void
pg_mode_area_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgStudio *studio = pg_component_get_studio(object);
  const PgKind *kind = studio != NULL ? pg_studio_get_kind(studio) : NULL;
  PgMode *mode = studio != NULL ? pg_studio_get_mode(studio) : NULL;
  g_auto(PgModeStatus) status = mode != NULL ? pg_mode_describe(mode) : (PgModeStatus){0};

  switch (id) {
  case PROP_TASK:
    g_value_set_string(value, status.task);
    break;
  case PROP_HAS_TASK:
    g_value_set_boolean(value, status.task != NULL);
    break;
  case PROP_CAN_TRY:
    g_value_set_boolean(value, kind != NULL && kind->try_it != NULL);
    break;
  case PROP_CAN_PLAY_GAME:
    g_value_set_boolean(value, kind != NULL && kind->play_game != NULL);
    break;
  case PROP_CAN_RESTART:
    g_value_set_boolean(value, status.can_undo);
    break;
  case PROP_CAN_PROCEED:
    g_value_set_boolean(value, status.commands[PG_COMMAND_PROCEED] != NULL);
    break;
  case PROP_CAN_FINISH:
    g_value_set_boolean(value, status.commands[PG_COMMAND_FINISH] != NULL);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_mode_area_class_init(PgModeAreaClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);

  object_class->get_property = pg_mode_area_get_property;
  PG_COMPONENT_CLASS(class)->attach = pg_mode_area_attach;

  properties[PROP_TASK] = g_param_spec_string("task", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_HAS_TASK] =
      g_param_spec_boolean("has-task", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_CAN_TRY] = g_param_spec_boolean("can-try", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_CAN_PLAY_GAME] =
      g_param_spec_boolean("can-play-game", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_CAN_RESTART] =
      g_param_spec_boolean("can-restart", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_CAN_PROCEED] =
      g_param_spec_boolean("can-proceed", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_CAN_FINISH] =
      g_param_spec_boolean("can-finish", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class), PG_RESOURCE("mode-area.ui"));
}

static void
pg_mode_area_init(PgModeArea *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
