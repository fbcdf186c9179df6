/* Asks for a Puyo field's rules. A standard game also gives the field its size. */
#include "base/signals.h"
#include "kinds/puyo/shaper.h"
#include "ui/kind-ui.h"

#include <glib/gi18n.h>

typedef enum {
  GAME_CLASSIC,
  GAME_TSU,
  GAME_CUSTOM,
} Game;

typedef struct {
  AdwComboRow *game;
  PgNumberRow *pop, *hidden_rows;
  GtkSwitch *fall_first;
  PgPuyoRules rules; /* The rules as last read. PgReshape.rules points here. */
  gboolean filling;  /* Whether on_game_chosen() is setting the rows. */
} State;

static const int heights[] = {
    [GAME_CLASSIC] = PG_PUYO_CLASSIC_HEIGHT,
    [GAME_TSU] = PG_PUYO_TSU_HEIGHT,
};

static PgPuyoRules
rules_of(Game game)
{
  return game == GAME_TSU ? PG_PUYO_TSU : PG_PUYO_CLASSIC;
}

/* The pop limit is ignored, since either game is also played with other limits. */
static gboolean
rules_suit(PgPuyoRules rules, Game game)
{
  rules.pop = rules_of(game).pop;
  return pg_puyo_rules_equal(rules, rules_of(game));
}

static Game
find_game(const PgPuzzle *field)
{
  for (Game game = 0; game < GAME_CUSTOM; game++)
    if (field->grid->width == PG_PUYO_WIDTH && field->grid->height == heights[game] &&
        rules_suit(pg_puyo_get_setup(field)->rules, game))
      return game;
  return GAME_CUSTOM;
}

static PgPuyoRules
read_rules(const State *state)
{
  return (PgPuyoRules){
      .pop = pg_number_row_get_value(state->pop),
      .hidden_rows = pg_number_row_get_value(state->hidden_rows),
      .fall_first = gtk_switch_get_active(state->fall_first),
  };
}

static void
on_game_chosen(State *state)
{
  Game game = adw_combo_row_get_selected(state->game);
  PgPuyoRules rules = rules_of(game);

  if (game >= GAME_CUSTOM)
    return;
  state->filling = TRUE;
  pg_number_row_set_value(state->pop, rules.pop);
  pg_number_row_set_value(state->hidden_rows, rules.hidden_rows);
  gtk_switch_set_active(state->fall_first, rules.fall_first);
  state->filling = FALSE;
}

static void
on_rule_changed(State *state)
{
  if (!state->filling && !rules_suit(read_rules(state), adw_combo_row_get_selected(state->game)))
    adw_combo_row_set_selected(state->game, GAME_CUSTOM);
}

static void
build_form(PgReshapeDialog *dialog, gpointer data, const PgPuzzle *target)
{
  State *state = data;
  PgPuyoRules rules = pg_puyo_get_setup(target)->rules;
  const char *const games[] = {_("Classic (6 × 12)"), _("Tsu (6 × 13)"), _("Custom"), NULL};

  state->game = pg_reshape_dialog_add_choice(dialog, _("Rules"), games, find_game(target));
  state->pop =
      pg_reshape_dialog_add_number(dialog, _("Puyos to Pop"), rules.pop, 1, PG_PUYO_MAX_POP);
  state->hidden_rows = pg_reshape_dialog_add_number(dialog, _("Hidden Rows"), rules.hidden_rows, 0,
                                                    PG_PUYO_MAX_HIDDEN_ROWS);
  state->fall_first = g_object_new(GTK_TYPE_SWITCH, "active", rules.fall_first, NULL);
  pg_reshape_dialog_add_control(dialog, _("Fall Before Popping"), GTK_WIDGET(state->fall_first));

  g_signal_connect_swapped(state->game, "notify::selected", G_CALLBACK(on_game_chosen), state);
  g_signal_connect_swapped(state->hidden_rows, "changed", G_CALLBACK(on_rule_changed), state);
  g_signal_connect_swapped(state->fall_first, "notify::active", G_CALLBACK(on_rule_changed), state);
  pg_listen(state->fall_first, "notify::active", pg_reshape_dialog_update, dialog);
}

static const char *
read_form(gpointer data, const PgPuzzle *target, PgReshape *reshape)
{
  State *state = data;
  Game game = adw_combo_row_get_selected(state->game);

  state->rules = read_rules(state);
  if (game < GAME_CUSTOM) {
    *reshape = pg_reshape_to_standard(target, &state->rules, heights[game]);
  } else {
    reshape->rules = &state->rules;
    reshape->frame = pg_grid_bounds(target->grid);
  }
  return NULL;
}

const PgReshapeForm pg_puyo_rules_form = {
    N_("Field Rules"), N_("_Apply"), sizeof(State), build_form, read_form,
};
