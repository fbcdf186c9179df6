/* popgrid-cli refine */
#include "kinds/puyo/refine/refine.h"
#include "cli/rewrite.h"

#include <glib/gi18n.h>

static PgRewrite
rewrite(const PgRewriteTask *task)
{
  PgRefineOptions options = *(const PgRefineOptions *)task->options;
  g_autoptr(PgRefinement) refinement = NULL;
  g_autoptr(GError) error = NULL;
  const PgVariant *best;

  if (!pg_refine_check(task->puzzle, &error))
    return (PgRewrite){pg_puzzle_ref(task->puzzle), g_strdup(error->message)};
  options.seed = task->seed;
  refinement = pg_refine(task->puzzle, &options, &task->limits);
  best = refinement->variants->len > 0 ? refinement->variants->pdata[0] : NULL;
  return (PgRewrite){pg_puzzle_ref(best != NULL ? best->puzzle : task->puzzle),
                     pg_refinement_phrase_shortfall(refinement), !refinement->finished};
}

static PgExit
run(char **arguments)
{
  static const PgRewriteCommand rewriter = {&pg_command_refine, &pg_puyo_kind, .rewrite = rewrite};
  PgRefineOptions options = {0};
  const GOptionEntry entries[] = {
      {"no-one-color", 0, 0, G_OPTION_ARG_NONE, &options.forbids_one_color,
       N_("Deal the puyos so that no pair has one colour")},
      G_OPTION_ENTRY_NULL,
  };

  return pg_cli_run_rewrite_command(&rewriter, entries, &options, arguments);
}

const PgCliCommand pg_command_refine = {
    .name = "refine",
    .summary = N_("Change a Nazo puzzle until its own moves are the only solution"),
    .examples = (const char *const[]){"puzzles.popgrid -o unique.popgrid", NULL},
    .one_input = TRUE,
    .run = run,
};
