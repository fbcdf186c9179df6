/* popgrid-cli generate puyo */
#include "cli/generate.h"
#include "cli/choices.h"
#include "kinds/puyo/generator.h"

#include <glib/gi18n.h>

enum {
  CHAINS,
  RULES,
  COLORS,
  PAIRS,
};

static gboolean
parse(char *const *given, gpointer data)
{
  static const char *const rules[] = {"classic", "tsu", NULL};
  PgPuyoGeneratorOptions *options = data;

  if (given[CHAINS] == NULL) {
    pg_cli_say(NULL, 0, _("--chains is needed; see “popgrid-cli generate puyo --help”"));
    return FALSE;
  }
  options->colors = 4;
  /* pg_batch_check() tests the real limits later, and explains them. */
  if (!pg_cli_parse_int("--chains", given[CHAINS], 0, G_MAXINT, &options->chains) ||
      !pg_cli_parse_int("--colors", given[COLORS], 1, PG_PUYO_N_COLORS, &options->colors) ||
      !pg_cli_parse_int("--pairs", given[PAIRS], 0, PG_PUYO_MAX_TURNS, &options->pairs) ||
      (given[RULES] != NULL && pg_cli_choose("--rules", given[RULES], rules) < 0))
    return FALSE;
  options->tsu = given[RULES] != NULL ? g_str_equal(given[RULES], "tsu") : options->pairs > 0;
  return TRUE;
}

const PgGeneratorParser pg_puyo_generator_parser = {
    .generator = &pg_puyo_generator,
    .summary = N_("Make fields with a given chain, or Nazo puzzles with one solution"),
    .examples =
        (const char *const[]){"--chains 19 --rules tsu --to puyop",
                              "--chains 4 --pairs 3 --count 10 --seed 7 -o nazo.popgrid", NULL},
    .options =
        {
            [CHAINS] = {"chains", N_("The exact length of the chain"), "N"},
            [RULES] = {"rules", N_("By default classic, or tsu with --pairs"), "classic|tsu"},
            [COLORS] = {"colors", N_("How many colours to use; by default 4"), "N"},
            [PAIRS] = {"pairs", N_("Make Nazo puzzles with this many pairs"), "N"},
        },
    .parse = parse,
};
