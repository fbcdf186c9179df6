/* popgrid-cli nazo */
#include "cli/puyo/nazo.h"

#include "base/words.h"
#include "cli/search.h"
#include "kinds/puyo/json.h"
#include "kinds/puyo/move-notation.h"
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

/* Leaves the array under `key` open. */
static void
begin_json(PgJsonWriter *json, guint64 count, gboolean complete, const char *key)
{
  pg_json_begin(json, NULL, PG_JSON_OBJECT);
  pg_json_write_integer(json, "count", (gint64)count);
  pg_json_write_boolean(json, "complete", complete);
  pg_json_begin(json, key, PG_JSON_ARRAY);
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

/* A drop has no move. It is "" in JSON and "--" in text. */
static void
write_moves(PgJsonWriter *json, const GArray *moves)
{
  pg_json_begin(json, NULL, PG_JSON_ARRAY);
  for (guint i = 0; i < moves->len; i++) {
    PgPuyoMove move = g_array_index(moves, PgPuyoMove, i);

    pg_json_write_string(json, NULL,
                         move.direction != PG_PUYO_UNPLACED ? pg_puyo_move_name(move).text : "");
  }
  pg_json_end(json);
}

static void
print_moves(const GArray *moves)
{
  GString *output = pg_cli_output();

  for (guint i = 0; i < moves->len; i++) {
    PgPuyoMove move = g_array_index(moves, PgPuyoMove, i);

    g_string_append(output,
                    move.direction != PG_PUYO_UNPLACED ? pg_puyo_move_name(move).text : "--");
    g_string_append_c(output, i + 1 < moves->len ? ' ' : '\n');
  }
}

static gboolean
report_solutions(const PgSearchTask *task)
{
  g_autoptr(PgNazoSolutions) solutions = pg_cli_search(solve, task->puzzle, &task->limits, NULL);
  guint64 count = pg_nazo_solutions_get_count(solutions);
  guint n_kept = pg_nazo_solutions_get_n_kept(solutions);
  gboolean complete = pg_nazo_solutions_are_complete(solutions);
  PgJsonWriter json = {pg_cli_output()};

  if (task->json)
    begin_json(&json, count, complete, "solutions");
  else
    print_solution_count(count, complete);
  for (guint i = 0; i < n_kept && pg_cli_drain(); i++) {
    g_autoptr(GArray) moves = pg_nazo_solutions_dup_moves(solutions, i);

    if (task->json)
      write_moves(&json, moves);
    else
      print_moves(moves);
  }
  if (task->json)
    pg_json_finish(&json);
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
      g_string_append_printf(output, ":%s", pg_puyo_move_name(turn->move).text);
    g_string_append_c(output, i + 1 < setup->n_turns ? ' ' : '\n');
  }
}

static gboolean
report_orders(const PgSearchTask *task)
{
  gboolean complete = FALSE;
  g_autoptr(GPtrArray) orders =
      pg_cli_search(reorder, &(Reordering){task->puzzle, &complete}, &task->limits, NULL);
  PgJsonWriter json = {pg_cli_output()};

  if (task->json)
    begin_json(&json, orders->len, complete, "orders");
  else
    print_order_count(orders->len, complete);
  for (guint i = 0; i < orders->len && pg_cli_drain(); i++) {
    if (task->json)
      pg_puyo_json_write_turns(&json, NULL, pg_puyo_get_setup(orders->pdata[i]), (PgJson){0});
    else
      print_order(pg_puyo_get_setup(orders->pdata[i]));
  }
  if (task->json)
    pg_json_finish(&json);
  return complete;
}

static gboolean
report(const PgSearchTask *task)
{
  const gboolean *wants_orders = task->options;
  gboolean complete = *wants_orders ? report_orders(task) : report_solutions(task);

  if (!complete)
    pg_cli_say_gave_up(task->place, &task->limits);
  return complete;
}

static gboolean
check(const PgSearchTask *task, GError **error)
{
  return pg_nazo_check_puzzle(task->puzzle, error);
}

static PgExit
run(char **arguments)
{
  static const PgSearchCommand searcher = {&pg_command_nazo, &pg_puyo_kind, check, report};
  gboolean wants_orders = FALSE;
  const GOptionEntry entries[] = {
      {"reorder", 0, 0, G_OPTION_ARG_NONE, &wants_orders,
       N_("List the orders of the same puyos that have exactly one solution")},
      G_OPTION_ENTRY_NULL,
  };

  return pg_cli_run_search_command(&searcher, entries, &wants_orders, arguments);
}

const PgCliCommand pg_command_nazo = {
    .name = "nazo",
    .summary = N_("Print every solution of each Nazo Puyo puzzle"),
    .examples = (const char *const[]){"puzzle.popgrid", "--json --time-limit 5 week3.popgrid",
                                      "--reorder puzzle.popgrid", NULL},
    .run = run,
};
