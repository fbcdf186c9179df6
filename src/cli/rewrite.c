#include "cli/rewrite.h"

#include "base/error.h"
#include "cli/in-place.h"
#include "cli/production.h"
#include "cli/search.h"

#include <glib/gi18n.h>

typedef struct {
  const PgRewriteCommand *rewriter;
  PgRewriteTask task;
  const char *input;
  PgCollection *collection;
} Run;

/* Moves the task to the puzzle at `index`, and returns what messages call that puzzle. */
static char *
turn_to(Run *run, guint index)
{
  run->task.puzzle = pg_collection_get(run->collection, index);
  return pg_cli_name_puzzle(run->input, index, run->collection->puzzles->len);
}

static gboolean
has_kind(const PgCollection *collection, const PgKind *kind)
{
  for (guint i = 0; i < collection->puzzles->len; i++) {
    if (pg_collection_get(collection, i)->kind == kind)
      return TRUE;
  }
  return FALSE;
}

/* Says at once what is wrong with any puzzle. Returns FALSE for bad input. */
static gboolean
check_puzzles(Run *run)
{
  const PgRewriteCommand *rewriter = run->rewriter;
  gboolean is_good = has_kind(run->collection, rewriter->kind);

  if (!is_good) {
    pg_cli_say(pg_cli_name_input(run->input), 0,
               _("The command “%s” takes puzzles of the kind “%s”, and there is none"),
               rewriter->command->name, rewriter->kind->id);
    return FALSE;
  }
  for (guint i = 0; i < run->collection->puzzles->len; i++) {
    g_autofree char *place = turn_to(run, i);
    g_autoptr(GError) error = NULL;

    if (pg_puzzle_is_slide(run->task.puzzle))
      continue;
    if (run->task.puzzle->kind != rewriter->kind) {
      pg_cli_say(place, 0, _("A puzzle of the kind “%s” is left as it is"),
                 run->task.puzzle->kind->id);
    } else if (rewriter->check != NULL && !rewriter->check(&run->task, &error)) {
      pg_cli_say(place, 0, "%s", error->message);
      is_good &= g_error_matches(error, PG_ERROR, PG_ERROR_GAVE_UP);
    }
  }
  return is_good;
}

static gpointer
search(gconstpointer data, const PgSearchLimits *limits, GError **error)
{
  const Run *run = data;
  PgRewriteTask task = run->task;
  PgRewrite result;

  task.limits = *limits;
  result = run->rewriter->rewrite(&task);
  return g_memdup2(&result, sizeof result);
}

/* Returns whether the puzzle at `index` now meets the goal. */
static gboolean
rewrite_puzzle(Run *run, guint index)
{
  g_autofree char *place = turn_to(run, index);
  g_autofree PgRewrite *result = pg_cli_search(search, run, &run->task.limits, NULL);
  g_autofree char *shortfall = result->shortfall;

  pg_puzzle_unref(run->collection->puzzles->pdata[index]);
  run->collection->puzzles->pdata[index] = result->puzzle;
  if (shortfall == NULL)
    return TRUE;
  pg_cli_say(place, 0, "%s", shortfall);
  if (result->out_of_time)
    pg_cli_say_gave_up(place, &run->task.limits);
  return FALSE;
}

static PgExit
rewrite_input(Run *run, const PgInputs *inputs, const PgProduction *production)
{
  g_autoptr(PgReading) reading = pg_cli_read(run->input, &inputs->options);
  g_autoptr(GBytes) contents = NULL;
  PgExit status = PG_EXIT_DONE;

  if (reading == NULL)
    return PG_EXIT_BAD_INPUT;
  run->collection = reading->collection;
  if (!check_puzzles(run))
    return PG_EXIT_BAD_INPUT;
  pg_production_say_seed(production);
  for (guint i = 0; i < run->collection->puzzles->len; i++) {
    if (pg_collection_get(run->collection, i)->kind == run->rewriter->kind &&
        !rewrite_puzzle(run, i))
      status = PG_EXIT_GAVE_UP;
  }
  contents = pg_cli_encode(production->format, run->collection);
  if (contents == NULL ||
      !pg_cli_check_rewrite(run->input, production->path, reading, &inputs->options, contents) ||
      pg_cli_write(production->format, contents, production->path) != PG_EXIT_DONE)
    return PG_EXIT_BAD_INPUT;
  return status;
}

PgExit
pg_cli_run_rewrite_command(const PgRewriteCommand *rewriter, const GOptionEntry *entries,
                           gpointer options, char **arguments)
{
  g_auto(PgProductionOptions) shared = {0};
  g_autofree GOptionEntry *all = pg_production_entries(entries, &shared);
  g_auto(PgInputs) inputs = {0};
  PgProduction production;
  PgExit status;

  if (!pg_cli_parse(rewriter->command, all, arguments, &inputs, &status))
    return status;
  if ((rewriter->parse != NULL && !rewriter->parse(options)) ||
      !pg_production_parse(&shared, rewriter->kind, &production))
    return PG_EXIT_BAD_INPUT;

  Run run = {rewriter, {NULL, production.seed, production.limits, options}, inputs.names[0]};

  return rewrite_input(&run, &inputs, &production);
}
