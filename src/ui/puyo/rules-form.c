#include "ui/puyo/rules-form.h"

#include "kinds/puyo/shaper.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

/* These are in the order of the choices of `game`. */
typedef enum {
  GAME_CLASSIC,
  GAME_TSU,
  GAME_CUSTOM,
} Game;

struct _PgPuyoRulesForm {
  PgReshapeForm parent_instance;

  AdwComboRow *game;
  PgNumberRow *pop, *hidden_rows;
  GtkSwitch *fall_first;

  PgPuyoRules rules; /* The rules as last read. PgReshape.rules points here. */
  gboolean filling;  /* Whether show_rules() is setting the rows. */
};

G_DEFINE_FINAL_TYPE(PgPuyoRulesForm, pg_puyo_rules_form, PG_TYPE_RESHAPE_FORM)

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
read_rules(PgPuyoRulesForm *self)
{
  return (PgPuyoRules){
      .pop = pg_number_row_get_value(self->pop),
      .hidden_rows = pg_number_row_get_value(self->hidden_rows),
      .fall_first = gtk_switch_get_active(self->fall_first),
  };
}

static void
show_rules(PgPuyoRulesForm *self, PgPuyoRules rules)
{
  self->filling = TRUE;
  pg_number_row_set_value(self->pop, rules.pop);
  pg_number_row_set_value(self->hidden_rows, rules.hidden_rows);
  gtk_switch_set_active(self->fall_first, rules.fall_first);
  self->filling = FALSE;
}

static void
on_game_chosen(PgPuyoRulesForm *self)
{
  Game game = adw_combo_row_get_selected(self->game);

  if (game < GAME_CUSTOM)
    show_rules(self, rules_of(game));
}

static void
on_rule_changed(PgPuyoRulesForm *self)
{
  if (!self->filling && !rules_suit(read_rules(self), adw_combo_row_get_selected(self->game)))
    adw_combo_row_set_selected(self->game, GAME_CUSTOM);
}

static void
fill_form(PgReshapeForm *form, const PgPuzzle *target)
{
  PgPuyoRulesForm *self = PG_PUYO_RULES_FORM(form);

  pg_number_row_configure(self->pop, 1, 1, PG_PUYO_MAX_POP);
  pg_number_row_configure(self->hidden_rows, 0, 0, PG_PUYO_MAX_HIDDEN_ROWS);
  adw_combo_row_set_selected(self->game, find_game(target));
  show_rules(self, pg_puyo_get_setup(target)->rules);
}

static const char *
read_form(PgReshapeForm *form, const PgPuzzle *target, PgReshape *reshape)
{
  PgPuyoRulesForm *self = PG_PUYO_RULES_FORM(form);
  Game game = adw_combo_row_get_selected(self->game);

  self->rules = read_rules(self);
  if (game < GAME_CUSTOM) {
    *reshape = pg_reshape_to_standard(target, &self->rules, heights[game]);
  } else {
    reshape->rules = &self->rules;
    reshape->frame = pg_grid_bounds(target->grid);
  }
  return NULL;
}

static void
pg_puyo_rules_form_class_init(PgPuyoRulesFormClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  PgReshapeFormClass *form_class = PG_RESHAPE_FORM_CLASS(class);

  form_class->heading = N_("Field Rules");
  form_class->verb = N_("_Apply");
  form_class->fill = fill_form;
  form_class->read = read_form;

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("puyo-rules-form.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgPuyoRulesForm, game);
  gtk_widget_class_bind_template_child(widget_class, PgPuyoRulesForm, pop);
  gtk_widget_class_bind_template_child(widget_class, PgPuyoRulesForm, hidden_rows);
  gtk_widget_class_bind_template_child(widget_class, PgPuyoRulesForm, fall_first);
  gtk_widget_class_bind_template_callback(widget_class, pg_reshape_form_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_game_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_rule_changed);
}

static void
pg_puyo_rules_form_init(PgPuyoRulesForm *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
