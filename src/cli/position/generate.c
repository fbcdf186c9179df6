/* popgrid-cli generate position */
#include "cli/generate.h"
#include "cli/mines/options.h"
#include "kinds/mines/logic/no-guess.h"
#include "kinds/position/generator.h"

#include <glib/gi18n.h>

enum {
  SIZE,
  MINES,
  LEVEL,
};

static gboolean
parse(char *const *given, gpointer data)
{
  PgPositionGeneratorOptions *options = data;

  if (given[SIZE] == NULL || given[MINES] == NULL) {
    pg_cli_say(NULL, 0, _("%s is needed; see “popgrid-cli generate position --help”"),
               given[SIZE] == NULL ? "--size" : "--mines");
    return FALSE;
  }
  return pg_cli_parse_size(given[SIZE], &options->width, &options->height) &&
         pg_cli_parse_int("--mines", given[MINES], 0, G_MAXINT, &options->mines) &&
         pg_cli_parse_int("--level", given[LEVEL], PG_REASON_NUMBER, PG_REASON_TOTAL,
                          &options->level);
}

const PgGeneratorParser pg_position_generator_parser = {
    .generator = &pg_position_generator,
    .summary = N_("Make Minesweeper positions with exactly one safe cell"),
    .examples = (const char *const[]){"--size 9x9 --mines 16 --level 3 --count 10 --seed 7",
                                      "--size 30x16 --mines 99 --to mine", NULL},
    .options =
        {
            [SIZE] = {"size", N_("The width and the height"), "WxH"},
            [MINES] = {"mines", N_("How many mines"), "N"},
            [LEVEL] = {"level", N_("It takes 1 number, 2, 3 or more, or (4) the mine total"), "L"},
        },
    .parse = parse,
};
