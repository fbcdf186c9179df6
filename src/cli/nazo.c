/* popgrid-cli nazo */
#include "cli/nazo.h"

#include "base/words.h"
#include "cli/search.h"
#include "formats/puyo-json.h"
#include "kinds/puyo/nazo/game.h"
#include "kinds/puyo/nazo/replay.h"

#include <glib/gi18n.h>

static gpointer
solve(gconstpointer puzzle, const PgSearchLimits *limits, GError **error)
{
  PgNazoSolutions *solutions = pg_nazo_solutions_new();

  pg_nazo_solve(puzzle, limits, solutions);
  return solutions;
}

PgExit
pg_cli_add_solved(const PgPuzzle *puzzle, guint number, const PgSearchLimits *limits,
                  const char *place, GPtrArray *solved)
{
  g_autoptr(GError) error = NULL;

  if (puzzle->kind != &pg_puyo_kind || !pg_nazo_check_puzzle(puzzle, &error)) {
    pg_cli_say(place, 0, "%s",
               error != NULL ? error->message : _("This is not a Nazo Puyo puzzle"));
    return PG_EXIT_BAD_INPUT;
  }

  g_autoptr(PgNazoSolutions) solutions = pg_cli_search(solve, puzzle, limits, NULL);
  guint n_kept = pg_nazo_solutions_get_n_kept(solutions);

  if (number <= n_kept) {
    g_autoptr(GArray) moves = pg_nazo_solutions_dup_moves(solutions, number - 1);

    g_ptr_array_add(solved, pg_nazo_with_moves(puzzle, moves));
    return PG_EXIT_DONE;
  }
  if (!pg_nazo_solutions_are_complete(solutions)) {
    pg_cli_say_gave_up(place, limits);
    return PG_EXIT_GAVE_UP;
  }
  if (n_kept == 0)
    pg_cli_say(place, 0, _("This puzzle has no solution"));
  else
    pg_cli_say(place, 0, _("There is no solution %u; the last is solution %u"), number, n_kept);
  return PG_EXIT_BAD_INPUT;
}

/* Leaves the list under `key` open. */
static void
start_json(guint64 count, gboolean complete, const char *key)
{
  g_string_append_printf(pg_cli_output(),
                         "{\"count\": %" G_GUINT64_FORMAT ", \"complete\": %s, \"%s\": [", count,
                         complete ? "true" : "false", key);
}

static void
print_solution_count(guint64 count, gboolean complete)
{
  GString *output = pg_cli_output();

  if (count == 0)
    g_string_append(output, complete ? _("No solution") : _("Gave up before finding a solution"));
  else
    g_string_append_printf(output,
                           complete ? ngettext("%s solution", "%s solutions", count)
                                    : ngettext("Gave up after finding %s solution",
                                               "Gave up after finding %s solutions", count),
                           pg_numeral((gint64)count).text);
  g_string_append_c(output, '\n');
}

static void
print_moves(const GArray *moves, gboolean json)
{
  GString *output = pg_cli_output();

  g_string_append(output, json ? "[\"" : "");
  for (guint i = 0; i < moves->len; i++) {
    PgPuyoMove move = g_array_index(moves, PgPuyoMove, i);

    if (i > 0)
      g_string_append(output, json ? "\", \"" : " ");
    if (move.direction != PG_PUYO_UNPLACED)
      pg_puyo_move_append(output, move);
    else if (!json)
      g_string_append(output, "--");
  }
  g_string_append(output, json ? "\"]" : "\n");
}

static gboolean
report_solutions(const PgCase *task)
{
  g_autoptr(PgNazoSolutions) solutions = pg_cli_search(solve, task->puzzle, &task->limits, NULL);
  guint64 count = pg_nazo_solutions_get_count(solutions);
  guint n_kept = pg_nazo_solutions_get_n_kept(solutions);
  gboolean complete = pg_nazo_solutions_are_complete(solutions);

  if (task->json)
    start_json(count, complete, "solutions");
  else
    print_solution_count(count, complete);
  for (guint i = 0; i < n_kept && pg_cli_drain(); i++) {
    g_autoptr(GArray) moves = pg_nazo_solutions_dup_moves(solutions, i);

    g_string_append(pg_cli_output(), task->json && i > 0 ? ", " : "");
    print_moves(moves, task->json);
  }
  g_string_append(pg_cli_output(), task->json ? "]}\n" : "");
  if (n_kept < count)
    pg_cli_say(task->place, 0, _("Only %s of the %s solutions are listed"), pg_numeral(n_kept).text,
               pg_numeral((gint64)count).text);
  return complete;
}

typedef struct {
  const PgPuzzle *puzzle;
  gboolean *complete;
} Reordering;

static gpointer
reorder(gconstpointer data, const PgSearchLimits *limits, GError **error)
{
  const Reordering *reordering = data;

  return pg_nazo_reorder(reordering->puzzle, limits, reordering->complete);
}

static void
print_order_count(guint count, gboolean complete)
{
  GString *output = pg_cli_output();

  g_string_append_printf(
      output,
      complete
          ? ngettext("%s other order has one solution", "%s other orders have one solution", count)
          : ngettext("Gave up after finding %s order with one solution",
                     "Gave up after finding %s orders with one solution", count),
      pg_numeral(count).text);
  g_string_append_c(output, '\n');
}

static void
print_order(const PgPuyoSetup *setup)
{
  GString *output = pg_cli_output();

  for (guint i = 0; i < setup->n_turns; i++) {
    const PgPuyoTurn *turn = &setup->turns[i];

    if (turn->dropped != PG_CELL_EMPTY)
      g_string_append(output, "--");
    else
      g_string_append_printf(output, "%c%c", pg_puyo_kind.symbols[turn->pivot],
                             pg_puyo_kind.symbols[turn->second]);
    if (turn->move.direction != PG_PUYO_UNPLACED)
      pg_puyo_move_append(g_string_append_c(output, ':'), turn->move);
    g_string_append_c(output, i + 1 < setup->n_turns ? ' ' : '\n');
  }
}

static gboolean
report_orders(const PgCase *task)
{
  gboolean complete = FALSE;
  g_autoptr(GPtrArray) orders =
      pg_cli_search(reorder, &(Reordering){task->puzzle, &complete}, &task->limits, NULL);

  if (task->json)
    start_json(orders->len, complete, "orders");
  else
    print_order_count(orders->len, complete);
  for (guint i = 0; i < orders->len && pg_cli_drain(); i++) {
    if (task->json)
      pg_puyo_json_append_turns(g_string_append(pg_cli_output(), i > 0 ? ", " : ""),
                                pg_puyo_get_setup(orders->pdata[i]));
    else
      print_order(pg_puyo_get_setup(orders->pdata[i]));
  }
  g_string_append(pg_cli_output(), task->json ? "]}\n" : "");
  return complete;
}

static gboolean
report(const PgCase *task)
{
  const gboolean *wants_orders = task->options;
  gboolean complete = *wants_orders ? report_orders(task) : report_solutions(task);

  if (!complete)
    pg_cli_say_gave_up(task->place, &task->limits);
  return complete;
}

static gboolean
check(const PgCase *task, GError **error)
{
  return pg_nazo_check_puzzle(task->puzzle, error);
}

static PgExit
run(char **arguments)
{
  static const PgSurvey survey = {&pg_command_nazo, &pg_puyo_kind, check, report};
  gboolean wants_orders = FALSE;
  const GOptionEntry entries[] = {
      {"reorder", 0, 0, G_OPTION_ARG_NONE, &wants_orders,
       N_("List the orders of the same puyos that have exactly one solution")},
      G_OPTION_ENTRY_NULL,
  };

  return pg_cli_survey(&survey, entries, &wants_orders, arguments);
}

const PgCliCommand pg_command_nazo = {
    .name = "nazo",
    .summary = N_("Print every solution of each Nazo Puyo puzzle"),
    .examples = (const char *const[]){"puzzle.popgrid", "--json --time-limit 5 week3.popgrid",
                                      "--reorder puzzle.popgrid", NULL},
    .run = run,
};
