/* popgrid-cli generate mines */
#include "cli/generate.h"
#include "kinds/mines/generator.h"

#include <glib/gi18n.h>

enum {
  SIZE,
  MINES,
  CLICKS,
  NO_GUESS,
};

static gboolean
parse_size(const char *text, PgMinesGeneratorOptions *options)
{
  guint size[2];

  if (!pg_cli_split_pair(text, "xX", FALSE, size)) {
    pg_cli_say(NULL, 0, _("--size takes a width and a height, such as 30x16, not “%s”"), text);
    return FALSE;
  }
  options->width = (int)size[0];
  options->height = (int)size[1];
  return TRUE;
}

static gboolean
parse_clicks(const char *text, PgMinesGeneratorOptions *options)
{
  guint range[2] = {0, G_MAXUINT};
  guint64 exact;

  if (text != NULL && g_ascii_string_to_unsigned(text, 10, 0, G_MAXINT, &exact, NULL)) {
    range[0] = range[1] = (guint)exact;
  } else if (text != NULL &&
             (g_str_equal(text, "-") || !pg_cli_split_pair(text, "-", TRUE, range))) {
    pg_cli_say(NULL, 0,
               _("--clicks takes a number or a range, such as 100-120, 100- or -120, not “%s”"),
               text);
    return FALSE;
  }
  options->min_clicks = range[0];
  options->max_clicks = range[1];
  return TRUE;
}

static gboolean
parse(char *const *given, gpointer data)
{
  PgMinesGeneratorOptions *options = data;

  if (given[SIZE] == NULL || given[MINES] == NULL) {
    pg_cli_say(NULL, 0, _("%s is needed; see “popgrid-cli generate mines --help”"),
               given[SIZE] == NULL ? "--size" : "--mines");
    return FALSE;
  }
  options->no_guess = given[NO_GUESS] != NULL;
  /* pg_batch_check() tests the real limits later, and explains them. */
  return parse_size(given[SIZE], options) &&
         pg_cli_parse_int("--mines", given[MINES], 0, G_MAXINT, &options->mines) &&
         parse_clicks(given[CLICKS], options);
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
