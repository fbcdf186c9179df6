#include "ui/puyo/play-actions.h"

#include "kinds/puyo/modes/nazo-play.h"
#include "kinds/puyo/nazo/replay.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

#define STEPS_ID "moves"

struct _PgPlayActions {
  PgComponent parent_instance;

  /* The component holds the studio, which owns the rest. */
  PgStudio *studio;
  PgDocument *document;
  PgEditor *editor;
};

G_DEFINE_FINAL_TYPE(PgPlayActions, pg_play_actions, PG_TYPE_COMPONENT)

/* Returns NULL unless the user is playing the pairs. */
static PgNazoMode *
get_play(PgPlayActions *self)
{
  PgMode *mode = pg_studio_get_mode(self->studio);

  return PG_IS_NAZO_MODE(mode) ? PG_NAZO_MODE(mode) : NULL;
}

static gboolean
has_moves(PgPlayActions *self)
{
  const PgPuzzle *puzzle = pg_editor_get_puzzle(self->editor);

  return puzzle != NULL && pg_nazo_has_moves(puzzle);
}

/* Returns the title of the replay, which says so if the moves end early. */
static const char *
name_moves(const PgPuzzle *puzzle)
{
  g_autoptr(PgNazoGame) game = pg_nazo_game_new(puzzle);

  while (game->verdict == PG_NAZO_PLAYING) {
    g_autoptr(PgNazoGame) before = g_steal_pointer(&game);
    PgPuyoMove move = pg_nazo_game_get_next_turn(before)->move;

    game = pg_nazo_game_play(before, move);
    if (game == NULL && move.direction != PG_PUYO_UNPLACED)
      return _("The puzzle’s moves, up to one that is out of reach");
    if (game == NULL)
      break;
  }
  return _("The puzzle’s moves");
}

static void
replay_moves(PgPlayActions *self)
{
  const char *title = name_moves(pg_editor_get_puzzle(self->editor));

  pg_analysis_show_steps(pg_studio_get_analysis(self->studio),
                         pg_nazo_replay_source(STEPS_ID, title, NULL));
}

/* A puzzle that carries moves, as a shared link may, shows them unless other steps were chosen. */
static void
replay_moves_by_default(PgPlayActions *self)
{
  if (has_moves(self) &&
      pg_analysis_has_source(pg_studio_get_analysis(self->studio), PG_STEPS_ANSWER))
    replay_moves(self);
}

static void
activate_replay_moves(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_focus_board(GTK_WIDGET(self));
  replay_moves(self);
}

static void
activate_steer(GSimpleAction *action, GVariant *key, gpointer self)
{
  pg_mode_key(PG_MODE(get_play(self)), g_variant_get_string(key, NULL));
}

/* The edit ends the game, and its moves take over as the steps. */
static void
activate_keep_moves(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgPlayActions *self = user_data;
  g_autoptr(PgPuzzle) played =
      pg_nazo_mode_dup_played(get_play(self), pg_document_get_puzzle(self->document));

  if (pg_document_replace(self->document, played))
    replay_moves(self);
}

static void
update_actions(PgPlayActions *self)
{
  PgNazoMode *play = get_play(self);
  gboolean replays = pg_analysis_has_source(pg_studio_get_analysis(self->studio), STEPS_ID);
  g_auto(PgModeStatus) status = play != NULL ? pg_mode_describe(PG_MODE(play)) : (PgModeStatus){0};

  pg_enable_action(self, "steer",
                   play != NULL &&
                       (status.moving || pg_nazo_mode_get_game(play)->verdict == PG_NAZO_PLAYING));
  pg_enable_action(self, "keep-moves", play != NULL && pg_nazo_mode_has_new_moves(play));
  pg_enable_action(self, "replay-moves",
                   pg_studio_get_mode(self->studio) == NULL && has_moves(self) && !replays);
}

static void
pg_play_actions_attach(PgComponent *component, PgStudio *studio)
{
  static const GActionEntry entries[] = {
      {"steer", activate_steer, "s"},
      {"keep-moves", activate_keep_moves},
      {"replay-moves", activate_replay_moves},
  };
  PgPlayActions *self = PG_PLAY_ACTIONS(component);

  self->studio = studio;
  self->document = pg_studio_get_document(studio);
  self->editor = pg_studio_get_editor(studio);
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  pg_listen(self->studio, "board-changed", replay_moves_by_default, self);
  pg_listen(self->studio, "notify::mode", update_actions, self);
  pg_listen(self->studio, "mode-progressed", update_actions, self);
  pg_listen(self->editor, "changed", update_actions, self);
  pg_listen(pg_studio_get_analysis(self->studio), "changed", update_actions, self);
  update_actions(self);
}

static void
pg_play_actions_class_init(PgPlayActionsClass *class)
{
  PG_COMPONENT_CLASS(class)->attach = pg_play_actions_attach;
}

static void
pg_play_actions_init(PgPlayActions *self)
{
}
