/* The Generate dialog's rows for Puyo: a chain or, with pairs, a Nazo puzzle. */
#include "kinds/puyo/generator.h"
#include "ui/kind-ui.h"

#include <glib/gi18n.h>

enum {
  /* This is above the real limits, so that pg_batch_check() gets to explain those. */
  MAX_TYPED = 99
};

enum {
  RULES_CLASSIC,
  RULES_TSU,
};

typedef struct {
  PgNumberRow *chains, *colors, *pairs;
  AdwComboRow *rules;
} Rows;

static void
build_rows(PgGeneratorForm *form, gpointer data)
{
  const char *const rules[] = {_("Classic (6 × 12)"), _("Tsu (6 × 13)"), NULL};
  Rows *rows = data;

  rows->chains = pg_generator_form_add_number(form, _("Chains"), 5, 1, MAX_TYPED);
  rows->pairs = pg_generator_form_add_number(form, _("Pairs"), 0, 0, MAX_TYPED);
  rows->colors = pg_generator_form_add_number(form, _("Colours"), 4, 1, PG_PUYO_N_COLORS);
  rows->rules = pg_generator_form_add_choice(form, _("Rules"), rules, RULES_TSU);
}

static void
read_rows(gconstpointer data, gpointer options)
{
  const Rows *rows = data;

  *(PgPuyoGeneratorOptions *)options = (PgPuyoGeneratorOptions){
      .chains = pg_number_row_get_value(rows->chains),
      .tsu = adw_combo_row_get_selected(rows->rules) == RULES_TSU,
      .colors = pg_number_row_get_value(rows->colors),
      .pairs = pg_number_row_get_value(rows->pairs),
  };
}

static char *
summarize(gconstpointer data)
{
  const PgPuyoGeneratorOptions *options = data;

  if (options->pairs == 0)
    return g_strdup_printf(
        _("A field that sets off a %d-chain by itself.\nAdd pairs to get a Nazo puzzle."),
        options->chains);
  return g_strdup_printf(
      ngettext("A Nazo puzzle: make a %d-chain with %d pair.\nIt has exactly one solution.",
               "A Nazo puzzle: make a %d-chain with %d pairs.\nIt has exactly one solution.",
               options->pairs),
      options->chains, options->pairs);
}

const PgGeneratorRows pg_puyo_generator_rows = {
    &pg_puyo_generator, sizeof(Rows), build_rows, read_rows, summarize,
};
