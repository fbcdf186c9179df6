/* popgrid-cli repair */
#include "kinds/mines/repair/repair.h"
#include "base/error.h"
#include "cli/mines/options.h"
#include "cli/rewrite.h"
#include "kinds/mines/repair/words.h"

#include <glib/gi18n.h>

typedef struct {
  gboolean no_guess;
  char *clicks;
  PgStartOption start;
  PgRepairOptions repair;
} Options;

static gboolean
parse(gpointer data)
{
  Options *options = data;
  PgClickRange *clicks = &options->repair.clicks;

  options->repair.guesses =
      options->no_guess || options->clicks == NULL ? PG_GUESSES_REMOVE : PG_GUESSES_ALLOW;
  if (!pg_cli_parse_start(&options->start) || !pg_cli_parse_clicks(options->clicks, clicks))
    return FALSE;
  if (clicks->min > clicks->max)
    pg_cli_say(NULL, 0, "%s", _("The range of clicks ends before it starts."));
  return clicks->min <= clicks->max;
}

static PgPuzzle *
make_board(const PgRewriteTask *task)
{
  const Options *options = task->options;

  return options->start.text != NULL ? pg_mines_with_start(task->puzzle, &options->start.cell)
                                     : pg_puzzle_ref(task->puzzle);
}

static gboolean
check(const PgRewriteTask *task, GError **error)
{
  const Options *options = task->options;
  g_autoptr(PgPuzzle) board = NULL;
  g_autoptr(GError) obstacle = NULL;

  if (!pg_cli_check_start(&options->start, task->puzzle->grid, error))
    return FALSE;
  board = make_board(task);
  return pg_mines_check_repair(board, &options->repair, &obstacle) ||
         pg_fail(error, PG_ERROR_GAVE_UP, 0, "%s", obstacle->message);
}

static PgRewrite
rewrite(const PgRewriteTask *task)
{
  PgRepairOptions options = ((const Options *)task->options)->repair;
  g_autoptr(PgPuzzle) board = make_board(task);
  g_autoptr(PgRepair) repair = NULL;

  options.needs_start = TRUE;
  options.seed = task->seed;
  repair = pg_mines_repair(board, &options, &task->limits);
  return (PgRewrite){pg_puzzle_ref(repair->puzzle),
                     pg_repair_meets_goal(repair) ? NULL : pg_repair_phrase_outcome(repair),
                     !repair->finished};
}

static PgExit
run(char **arguments)
{
  static const PgRewriteCommand rewriter = {&pg_command_repair, &pg_mines_kind, parse, check,
                                            rewrite};
  Options options = {0};
  const GOptionEntry entries[] = {
      {"no-guess", 0, 0, G_OPTION_ARG_NONE, &options.no_guess,
       N_("Logic alone clears each board from its start; the default without --clicks")},
      pg_cli_start_entry(&options.start),
      {"clicks", 0, 0, G_OPTION_ARG_STRING, &options.clicks,
       N_("The fewest clicks (3BV): a range, MIN-, -MAX or one number"), "MIN-MAX"},
      G_OPTION_ENTRY_NULL,
  };
  PgExit status = pg_cli_run_rewrite_command(&rewriter, entries, &options, arguments);

  g_free(options.clicks);
  g_free(options.start.text);
  return status;
}

const PgCliCommand pg_command_repair = {
    .name = "repair",
    .summary = N_("Move a few mines, to remove the guesses or reach a 3BV"),
    .examples = (const char *const[]){"boards.popgrid --no-guess -o repaired.popgrid",
                                      "expert.mbf --no-guess --start 4,7 --clicks 150-160", NULL},
    .one_input = TRUE,
    .run = run,
};
