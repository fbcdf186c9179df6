/* popgrid-cli generate mines */
#include "cli/generate.h"
#include "cli/mines/options.h"
#include "kinds/mines/generator.h"

#include <glib/gi18n.h>

enum {
  SIZE,
  MINES,
  CLICKS,
  NO_GUESS,
};

static gboolean
parse(char *const *given, gpointer data)
{
  PgMinesGeneratorOptions *options = data;
  PgClickRange clicks;

  if (given[SIZE] == NULL || given[MINES] == NULL) {
    pg_cli_say(NULL, 0, _("%s is needed; see “popgrid-cli generate mines --help”"),
               given[SIZE] == NULL ? "--size" : "--mines");
    return FALSE;
  }
  options->no_guess = given[NO_GUESS] != NULL;
  /* pg_batch_check() tests the real limits later, and explains them. */
  if (!pg_cli_parse_size(given[SIZE], &options->width, &options->height) ||
      !pg_cli_parse_int("--mines", given[MINES], 0, G_MAXINT, &options->mines) ||
      !pg_cli_parse_clicks(given[CLICKS], &clicks))
    return FALSE;
  options->min_clicks = clicks.min;
  options->max_clicks = clicks.max;
  return TRUE;
}

const PgGeneratorParser pg_mines_generator_parser = {
    .generator = &pg_mines_generator,
    .summary = N_("Make boards within a range of clicks, or that need no guess"),
    .examples = (const char *const[]){"--size 30x16 --mines 99 --no-guess --count 10 --seed 7",
                                      "--size 9x9 --mines 10 --clicks 5-8 --to text", NULL},
    .options =
        {
            [SIZE] = {"size", N_("The width and the height"), "WxH"},
            [MINES] = {"mines", N_("How many mines"), "N"},
            [CLICKS] = {"clicks", N_("The fewest clicks (3BV): a range, MIN-, -MAX or one number"),
                        "MIN-MAX"},
            [NO_GUESS] = {"no-guess", N_("Logic alone clears each board from its start")},
        },
    .parse = parse,
};
