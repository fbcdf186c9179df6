#include "ui/puyo/play-panel.h"

#include "base/properties.h"
#include "base/signals.h"
#include "kinds/puyo/modes/nazo-play.h"
#include "kinds/puyo/nazo/searches.h"
#include "kinds/puyo/nazo/step-sources.h"
#include "kinds/puyo/practice/mode.h"
#include "ui/puyo/task-view.h"
#include "ui/resource-path.h"

struct _PgPlayPanel {
  PgComponent parent_instance;

  PgTaskView *task;

  PgNazoGame *shown; /* The game on show, kept so that the queue is not rebuilt in every frame. */
};

G_DEFINE_FINAL_TYPE(PgPlayPanel, pg_play_panel, PG_TYPE_COMPONENT)

enum {
  PROP_PLAYING = 1,
  PROP_CAN_STEER,
  PROP_CAN_KEEP,
  PROP_CAN_SHOW_SOLUTION,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* Returns NULL unless the user is playing pairs. */
static PgPairMode *
get_play(PgPlayPanel *self)
{
  PgStudio *studio = pg_component_get_studio(self);
  PgMode *mode = studio != NULL ? pg_studio_get_mode(studio) : NULL;

  return PG_IS_PAIR_MODE(mode) ? PG_PAIR_MODE(mode) : NULL;
}

static gboolean
can_steer(PgPairMode *play)
{
  g_auto(PgModeStatus) status = pg_mode_describe(PG_MODE(play));

  return status.moving || pg_pair_mode_get_game(play)->verdict == PG_NAZO_PLAYING;
}

/* A lost game offers a search only if the mode bar has no stored moves to show. A presentation has
 * its own way to the answer. */
static gboolean
can_show_solution(PgPlayPanel *self, PgPairMode *play)
{
  g_auto(PgModeStatus) status = pg_mode_describe(PG_MODE(play));

  return status.tone == PG_TONE_BAD && status.commands[PG_COMMAND_FINISH] == NULL &&
         pg_nazo_is_puzzle(pg_mode_get_puzzle(PG_MODE(play))) &&
         !pg_presentation_is_running(pg_studio_get_presentation(pg_component_get_studio(self)));
}

static void
follow_game(PgPlayPanel *self)
{
  const PgNazoGame *game = get_play(self) != NULL ? pg_pair_mode_get_game(get_play(self)) : NULL;

  if (game != NULL && game != self->shown) {
    PgPuyoSetup setup = *pg_puyo_get_setup(game->puzzle);
    gboolean is_practice = PG_IS_PRACTICE_MODE(get_play(self));

    if (is_practice)
      setup.n_turns = game->n_played + PG_PRACTICE_PAIRS_IN_VIEW;
    pg_task_view_show_goal(self->task, !is_practice);
    pg_task_view_set_task(self->task, &setup, game->n_played, game->verdict == PG_NAZO_PLAYING);
  }
  g_clear_pointer(&self->shown, pg_nazo_game_unref);
  self->shown = game != NULL ? pg_nazo_game_ref(game) : NULL;
  pg_notify_changed(self);
}

static void
activate_steer(GSimpleAction *action, GVariant *key, gpointer self)
{
  pg_mode_key(PG_MODE(get_play(self)), g_variant_get_string(key, NULL));
}

/* The edit ends the game, and its moves take over as the steps. */
static void
activate_keep_moves(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  PgStudio *studio = pg_component_get_studio(self);
  g_autoptr(PgPuzzle) played =
      pg_nazo_mode_dup_played(PG_NAZO_MODE(get_play(self)), pg_studio_get_puzzle(studio));

  if (pg_document_replace(pg_studio_get_document(studio), played))
    pg_analysis_show_steps(pg_studio_get_analysis(studio), pg_nazo_moves_source(played));
}

static void
activate_show_solution(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  PgStudio *studio = pg_component_get_studio(self);

  pg_studio_set_mode(studio, NULL);
  pg_analysis_show_steps(pg_studio_get_analysis(studio),
                         pg_nazo_first_solution_source(pg_studio_get_puzzle(studio)));
}

static void
pg_play_panel_attach(PgComponent *component, PgStudio *studio)
{
  static const GActionEntry entries[] = {
      {"steer", activate_steer, "s"},
      {"keep-moves", activate_keep_moves},
      {"show-solution", activate_show_solution},
  };
  PgPlayPanel *self = PG_PLAY_PANEL(component);

  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  pg_component_enable_with(self, "steer", self, "can-steer");
  pg_component_enable_with(self, "keep-moves", self, "can-keep");
  pg_component_enable_with(self, "show-solution", self, "can-show-solution");
  pg_listen(pg_studio_get_presentation(studio), "notify::running", pg_notify_changed, self);
  pg_listen(studio, "notify::mode", follow_game, self);
  pg_listen(studio, "mode-progressed", follow_game, self);
  follow_game(self);
}

GtkWidget *
pg_play_panel_new(PgStudio *studio)
{
  return g_object_new(PG_TYPE_PLAY_PANEL, "studio", studio, NULL);
}

static void
pg_play_panel_finalize(GObject *object)
{
  g_clear_pointer(&PG_PLAY_PANEL(object)->shown, pg_nazo_game_unref);
  G_OBJECT_CLASS(pg_play_panel_parent_class)->finalize(object);
}

static void
pg_play_panel_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgPlayPanel *self = PG_PLAY_PANEL(object);
  PgPairMode *play = get_play(self);

  switch (id) {
  case PROP_PLAYING:
    g_value_set_boolean(value, play != NULL);
    break;
  case PROP_CAN_STEER:
    g_value_set_boolean(value, play != NULL && can_steer(play));
    break;
  case PROP_CAN_KEEP:
    g_value_set_boolean(value,
                        PG_IS_NAZO_MODE(play) && pg_nazo_mode_has_new_moves(PG_NAZO_MODE(play)));
    break;
  case PROP_CAN_SHOW_SOLUTION:
    g_value_set_boolean(value, PG_IS_NAZO_MODE(play) && can_show_solution(self, play));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_play_panel_class_init(PgPlayPanelClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_play_panel_get_property;
  object_class->finalize = pg_play_panel_finalize;
  PG_COMPONENT_CLASS(class)->attach = pg_play_panel_attach;

  properties[PROP_PLAYING] = g_param_spec_boolean("playing", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_CAN_STEER] =
      g_param_spec_boolean("can-steer", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_CAN_KEEP] =
      g_param_spec_boolean("can-keep", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_CAN_SHOW_SOLUTION] =
      g_param_spec_boolean("can-show-solution", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name(widget_class, "playpanel");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("play-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgPlayPanel, task);
}

static void
pg_play_panel_init(PgPlayPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
