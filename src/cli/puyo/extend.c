/* popgrid-cli extend */
#include "kinds/puyo/extend/extend.h"
#include "base/error.h"
#include "base/words.h"
#include "cli/choices.h"
#include "cli/rewrite.h"
#include "kinds/puyo/solver.h"

#include <glib/gi18n.h>

typedef struct {
  char *chains, *end;
  PgExtendOptions extend;
} Options;

static gboolean
parse(gpointer data)
{
  static const char *const ends[] = {"head", "tail", "both", NULL};
  Options *options = data;
  int chains, end;

  if (options->chains == NULL) {
    pg_cli_say(NULL, 0, _("--chains is needed; see “popgrid-cli extend --help”"));
    return FALSE;
  }
  if (!pg_cli_parse_int("--chains", options->chains, 1, PG_PUYO_MAX_SIDE * PG_PUYO_MAX_SIDE,
                        &chains))
    return FALSE;
  end = pg_cli_choose("--end", options->end != NULL ? options->end : "both", ends);
  options->extend = (PgExtendOptions){chains, PG_CHAIN_HEAD + end};
  return end >= 0;
}

static gboolean
check(const PgRewriteTask *task, GError **error)
{
  guint wanted = ((const Options *)task->options)->extend.chains;
  guint most = pg_puyo_count_most_chains(task->puzzle), chains;

  pg_puyo_count_chains(task->puzzle, &chains, NULL);
  if (chains > wanted)
    return pg_fail(error, PG_ERROR_GAVE_UP, 0,
                   ngettext("The field has %s chain already, and is left as it is.",
                            "The field has %s chains already, and is left as it is.", chains),
                   pg_numeral(chains).text);
  if (wanted > most)
    return pg_fail(error, PG_ERROR_GAVE_UP, 0,
                   ngettext("The field has room for at most %s chain.",
                            "The field has room for at most %s chains.", most),
                   pg_numeral(most).text);
  return TRUE;
}

static PgRewrite
rewrite(const PgRewriteTask *task)
{
  PgExtendOptions options = ((const Options *)task->options)->extend;
  g_autoptr(PgExtension) extension = NULL;

  if (pg_puyo_get_setup(task->puzzle)->n_turns > 0)
    return (PgRewrite){
        pg_puzzle_ref(task->puzzle),
        g_strdup(
            _("A puzzle with pairs is left as it is. Extend the chain that it was made from."))};
  options.seed = task->seed;
  extension = pg_puyo_extend(task->puzzle, &options, &task->limits);
  return (PgRewrite){extension->growth != NULL ? pg_growth_apply(extension->growth, task->puzzle)
                                               : pg_puzzle_ref(task->puzzle),
                     pg_extension_phrase_shortfall(extension), !extension->finished};
}

static PgExit
run(char **arguments)
{
  static const PgRewriteCommand rewriter = {&pg_command_extend, &pg_puyo_kind, parse, check,
                                            rewrite};
  Options options = {0};
  const GOptionEntry entries[] = {
      {"chains", 0, 0, G_OPTION_ARG_STRING, &options.chains, N_("The exact length of the chain"),
       "N"},
      {"end", 0, 0, G_OPTION_ARG_STRING, &options.end,
       N_("Add chains before the field’s own, after them, or by default wherever they fit"),
       "head|tail|both"},
      G_OPTION_ENTRY_NULL,
  };
  PgExit status = pg_cli_run_rewrite_command(&rewriter, entries, &options, arguments);

  g_free(options.chains);
  g_free(options.end);
  return status;
}

const PgCliCommand pg_command_extend = {
    .name = "extend",
    .summary = N_("Add puyos to each field, to make its chain longer"),
    .examples = (const char *const[]){"chains.popgrid --chains 14 -o longer.popgrid",
                                      "gtr.txt --chains 10 --end tail --to puyop", NULL},
    .one_input = TRUE,
    .run = run,
};
