/* popgrid-cli no-guess */
#include "kinds/mines/logic/no-guess.h"
#include "base/error.h"
#include "base/words.h"
#include "cli/mines/options.h"
#include "cli/search.h"
#include "kinds/mines/mines.h"
#include "model/kind-json.h"

#include <glib/gi18n.h>

typedef struct {
  PgNoGuess found;
  gboolean start_was_given, out_of_time;
  guint level;     /* 0 unless logic clears the board from a start. */
  GArray *covered; /* PgPoints: the safe cells that logic does not reach. NULL if not known. */
} Result;

static gboolean
parse(gpointer option)
{
  return pg_cli_parse_start(option);
}

static gboolean
get_start(const PgSearchTask *task, PgPoint *start)
{
  const PgStartOption *option = task->options;

  *start = option->cell;
  return option->text != NULL || pg_mines_get_start(task->puzzle, start);
}

static gboolean
check(const PgSearchTask *task, GError **error)
{
  const PgGrid *grid = task->puzzle->grid;
  PgPoint start;

  if (!pg_cli_check_start(task->options, grid, error))
    return FALSE;
  if (get_start(task, &start) && pg_grid_get(grid, start.x, start.y) == PG_MINE)
    return pg_fail(error, PG_ERROR_INVALID, 0,
                   _("The start %d,%d lies on a mine; rows and columns count from 0"), start.y,
                   start.x);
  return TRUE;
}

static GArray *
list_covered(const PgGrid *grid, const PgProof *proof)
{
  GArray *covered = g_array_new(FALSE, FALSE, sizeof(PgPoint));
  g_autofree guint8 *reached = g_new0(guint8, (gsize)grid->width * grid->height);

  for (guint i = 0; i < proof->cells->len; i++)
    reached[g_array_index(proof->cells, guint32, i)] = TRUE;
  for (PgPoint cell = {0}; cell.y < grid->height; cell.y++) {
    for (cell.x = 0; cell.x < grid->width; cell.x++) {
      if (!reached[cell.y * grid->width + cell.x] && pg_grid_get(grid, cell.x, cell.y) != PG_MINE)
        g_array_append_val(covered, cell);
    }
  }
  return covered;
}

static gpointer
search(const PgSearchTask *task)
{
  const PgGrid *grid = task->puzzle->grid;
  PgDeadline deadline = pg_deadline_start(&task->limits);
  g_autoptr(PgProof) proof = NULL;
  Result result = {.found.has_start = TRUE};

  result.start_was_given = get_start(task, &result.found.start);
  if (!result.start_was_given)
    result.found = pg_mines_check_no_guess(grid, NULL, &task->limits);
  if (result.start_was_given ||
      (result.found.has_start && result.found.verdict != PG_LOGIC_UNKNOWN))
    proof = pg_mines_prove(grid, result.found.start, &task->limits);
  if (result.start_was_given)
    result.found.verdict = proof != NULL ? proof->verdict : PG_LOGIC_UNKNOWN;
  if (proof != NULL && proof->verdict == PG_LOGIC_STUCK)
    result.covered = list_covered(grid, proof);
  if (proof != NULL && proof->verdict == PG_LOGIC_CLEARS)
    result.level = pg_proof_get_level(proof);
  result.out_of_time = pg_deadline_has_passed(&deadline);
  return g_memdup2(&result, sizeof result);
}

static void
free_result(gpointer data)
{
  Result *result = data;

  g_clear_pointer(&result->covered, g_array_unref);
  g_free(result);
}

static void
print_json(const Result *result)
{
  PgJsonWriter json = {pg_cli_output()};

  pg_json_begin(&json, NULL, PG_JSON_OBJECT);
  if (result->found.verdict != PG_LOGIC_UNKNOWN)
    pg_json_write_boolean(&json, "no_guess", result->found.verdict == PG_LOGIC_CLEARS);
  else
    pg_json_write_string(&json, "no_guess", NULL);
  if (result->found.has_start)
    pg_json_write_point(&json, "start", result->found.start);
  else
    pg_json_write_string(&json, "start", NULL);
  if (result->level > 0)
    pg_json_write_integer(&json, "level", result->level);
  if (result->covered != NULL) {
    pg_json_begin(&json, "covered", PG_JSON_ARRAY);
    for (guint i = 0; i < result->covered->len && pg_cli_drain(); i++)
      pg_json_write_point(&json, NULL, g_array_index(result->covered, PgPoint, i));
  }
  pg_json_finish(&json);
}

static void
print_words(const Result *result)
{
  GString *output = pg_cli_output();
  PgPoint start = result->found.start;

  if (result->found.verdict == PG_LOGIC_UNKNOWN)
    g_string_append(output, _("Unknown whether it needs a guess"));
  else if (!result->found.has_start)
    g_string_append(output, _("No safe cell to start from"));
  else if (result->found.verdict == PG_LOGIC_CLEARS)
    g_string_append_printf(output, _("No guessing needed from %d,%d"), start.y, start.x);
  else if (result->start_was_given)
    g_string_append_printf(output, _("Needs a guess from %d,%d"), start.y, start.x);
  else
    g_string_append_printf(output,
                           _("Needs a guess from any start; logic gets furthest from %d,%d"),
                           start.y, start.x);
  g_string_append_c(output, '\n');
  if (result->covered == NULL)
    return;
  g_string_append_printf(
      output,
      ngettext("%s safe cell stays covered:", "%s safe cells stay covered:", result->covered->len),
      pg_numeral(result->covered->len).text);
  for (guint i = 0; i < result->covered->len && pg_cli_drain(); i++) {
    PgPoint cell = g_array_index(result->covered, PgPoint, i);

    g_string_append_printf(output, " %d,%d", cell.y, cell.x);
  }
  g_string_append_c(output, '\n');
}

static gboolean
report(const PgSearchTask *task)
{
  const Result *result = task->result;

  if (task->json)
    print_json(result);
  else
    print_words(result);
  if (result->found.verdict != PG_LOGIC_UNKNOWN)
    return TRUE;
  if (result->out_of_time)
    pg_cli_say_gave_up(task->place, &task->limits);
  else
    pg_cli_say_too_hard(task->place);
  return FALSE;
}

static PgExit
run(char **arguments)
{
  static const PgSearchCommand searcher = {
      .command = &pg_command_no_guess,
      .kind = &pg_mines_kind,
      .check = check,
      .report = report,
      .search = search,
      .free_result = free_result,
      .parse = parse,
  };
  PgStartOption start = {0};
  const GOptionEntry entries[] = {pg_cli_start_entry(&start), G_OPTION_ENTRY_NULL};
  PgExit status = pg_cli_run_search_command(&searcher, entries, &start, arguments);

  g_free(start.text);
  return status;
}

const PgCliCommand pg_command_no_guess = {
    .name = "no-guess",
    .summary = N_("Tell whether logic alone clears each mines board"),
    .examples = (const char *const[]){"boards.popgrid", "--start 4,7 --json expert.mbf", NULL},
    .run = run,
};
