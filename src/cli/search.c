#include "cli/search.h"

#include "base/error.h"
#include "base/escape.h"
#include "base/parallel.h"
#include "cli/job.h"

#include <glib/gi18n.h>

enum {
  /* A larger puzzle gets all the threads, and all the memory, to itself. */
  MAX_CELLS_SIDE_BY_SIDE = 1024,
  /* How long finished results wait for more to be begun. */
  ROUND_MICROSECONDS = 250000,
};

typedef struct {
  PgSearchFunc search;
  gconstpointer subject;
  PgSearchLimits limits;
  GError **error;
  gpointer result;
} Searching;

static void
work(gpointer data, GCancellable *cancellable, PgProgress *progress)
{
  Searching *searching = data;

  searching->limits.cancellable = cancellable;
  searching->limits.progress = progress;
  searching->result = searching->search(searching->subject, &searching->limits, searching->error);
}

gpointer
pg_cli_search(PgSearchFunc search, gconstpointer subject, const PgSearchLimits *limits,
              GError **error)
{
  Searching searching = {search, subject, *limits, error};

  /* Earlier results should neither wait for this one nor be lost to Ctrl+C. */
  pg_cli_flush();
  pg_cli_run_job(&(PgCliJob){work, &searching});
  return searching.result;
}

void
pg_cli_say_gave_up(const char *place, const PgSearchLimits *limits)
{
  pg_cli_say(place, 0, _("The search gave up after %g s; --time-limit sets another time"),
             limits->seconds);
}

void
pg_cli_say_too_hard(const char *place)
{
  pg_cli_say(place, 0, _("The search gave up at its cap on states; more time would not help"));
}

/* Bad input outranks giving up. */
static PgExit
worse(PgExit a, PgExit b)
{
  return a == PG_EXIT_BAD_INPUT || b == PG_EXIT_DONE ? a : b;
}

static gboolean
check(const PgSurvey *survey, const PgCase *task, GError **error)
{
  const PgPuzzle *puzzle = task->puzzle;

  if (puzzle->kind != survey->kind)
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0,
                   _("The command “%s” takes puzzles of the kind “%s”, not “%s”"),
                   survey->command->name, survey->kind->id, puzzle->kind->id);
  return survey->check == NULL || survey->check(task, error);
}

/* The searches of one input, which run ahead of the printing. */
typedef struct {
  const PgSurvey *survey;
  const PgCollection *collection;
  PgCase task;
  gpointer *results; /* For each puzzle; NULL until it is searched. */
  guint first;
  gint64 end_time;
} Round;

static gboolean
is_small(const Round *round, guint index)
{
  const PgGrid *grid = pg_collection_get(round->collection, index)->grid;

  return grid->width * grid->height <= MAX_CELLS_SIDE_BY_SIDE;
}

/* Returns TRUE to end the round. */
static gboolean
search_case(guint index, gpointer data)
{
  const Round *round = data;
  PgCase task = round->task;

  if (index > round->first && !is_small(round, index))
    return TRUE;
  task.puzzle = pg_collection_get(round->collection, index);
  if (index > round->first)
    task.limits.progress = NULL;
  if (round->results[index] == NULL && check(round->survey, &task, NULL))
    round->results[index] = round->survey->search(&task);
  return g_get_monotonic_time() > round->end_time ||
         g_cancellable_is_cancelled(task.limits.cancellable);
}

static gpointer
search_round(gconstpointer data, const PgSearchLimits *limits, GError **error)
{
  Round round = *(const Round *)data;
  guint count = round.collection->puzzles->len;

  round.task.limits = *limits;
  round.end_time = g_get_monotonic_time() + ROUND_MICROSECONDS;
  if (round.first + 1 < count && is_small(&round, round.first) &&
      is_small(&round, round.first + 1)) {
    round.task.limits.threads = 1;
    pg_find_first(round.first, count, limits->threads, search_case, &round);
  } else {
    search_case(round.first, &round);
  }
  return NULL;
}

static gpointer
get_result(Round *round, guint index)
{
  if (round->survey->search != NULL && round->results[index] == NULL) {
    round->first = index;
    pg_cli_search(search_round, round, &round->task.limits, NULL);
  }
  return round->results[index];
}

static void
drop_result(Round *round, guint index)
{
  g_clear_pointer(&round->results[index], round->survey->free_result);
}

static void
print_heading(const char *place)
{
  GString *output = pg_cli_output();

  g_string_append(output, "# ");
  pg_append_escaped(output, place, -1, "");
  g_string_append_c(output, '\n');
}

static PgExit
survey_input(const PgSurvey *survey, PgCase task, const PgInputs *inputs, const char *name)
{
  g_autoptr(PgReading) reading = pg_cli_read(name, &inputs->options);
  PgExit status = PG_EXIT_DONE;

  if (reading == NULL)
    return PG_EXIT_BAD_INPUT;

  guint count = reading->collection->puzzles->len;
  g_autofree gpointer *results = g_new0(gpointer, count);
  Round round = {survey, reading->collection, task, results};

  for (guint i = 0; i < count && pg_cli_drain(); i++) {
    g_autofree char *place = pg_cli_name_puzzle(name, i, count);
    g_autoptr(GError) error = NULL;

    task.puzzle = pg_collection_get(reading->collection, i);
    task.place = place;
    if (!check(survey, &task, &error)) {
      pg_cli_say(place, 0, "%s", error->message);
      status = PG_EXIT_BAD_INPUT;
      continue;
    }
    if (!task.json && (count > 1 || inputs->names[1] != NULL))
      print_heading(place);
    task.result = get_result(&round, i);
    if (!survey->report(&task))
      status = worse(status, PG_EXIT_GAVE_UP);
    drop_result(&round, i);
  }
  /* A failed write leaves some. */
  for (guint i = 0; i < count; i++)
    drop_result(&round, i);
  return status;
}

PgExit
pg_cli_survey(const PgSurvey *survey, const GOptionEntry *entries, gpointer options,
              char **arguments)
{
  PgCase task = {.limits = pg_search_limits_default(NULL, NULL), .options = options};
  g_auto(PgLimitOptions) limits = {0};
  const GOptionEntry shared[] = {
      {"json", 0, 0, G_OPTION_ARG_NONE, &task.json, N_("Print a line of JSON for each puzzle")},
      pg_cli_threads_entry(&limits),
      pg_cli_time_limit_entry(&limits),
  };
  g_autoptr(GArray) all = g_array_new(TRUE, FALSE, sizeof(GOptionEntry));
  g_auto(PgInputs) inputs = {0};
  PgExit status;

  for (; entries != NULL && entries->long_name != NULL; entries++)
    g_array_append_vals(all, entries, 1);
  g_array_append_vals(all, shared, G_N_ELEMENTS(shared));
  if (!pg_cli_parse(survey->command, &g_array_index(all, GOptionEntry, 0), arguments, &inputs,
                    &status))
    return status;
  if (!pg_cli_parse_limits(&limits, &task.limits) ||
      (survey->parse != NULL && !survey->parse(options)))
    return PG_EXIT_BAD_INPUT;

  status = PG_EXIT_DONE;
  for (char **name = inputs.names; *name != NULL && pg_cli_drain(); name++)
    status = worse(status, survey_input(survey, task, &inputs, *name));
  return status;
}
