#include "cli/search.h"

#include "cli/job.h"
#include "core/error.h"

#include <glib/gi18n.h>

typedef struct {
  PgSearchFunc search;
  gconstpointer subject;
  PgEffort effort;
  GError **error;
  PgProgress progress;
  gpointer result;
} Searching;

static void
work(gpointer data, GCancellable *cancellable)
{
  Searching *searching = data;

  searching->effort.cancellable = cancellable;
  searching->effort.progress = &searching->progress;
  searching->result = searching->search(searching->subject, &searching->effort, searching->error);
}

static char *
describe_progress(gpointer searching)
{
  return g_strdup_printf("%3.0f%%", 100 * pg_progress_get(&((Searching *)searching)->progress));
}

gpointer
pg_cli_search(PgSearchFunc search, gconstpointer subject, const PgEffort *effort, GError **error)
{
  Searching searching = {search, subject, *effort, error};

  /* Earlier results should neither wait for this one nor be lost to Ctrl+C. */
  pg_cli_flush();
  pg_cli_run_job(&(PgCliJob){work, describe_progress, &searching});
  return searching.result;
}

void
pg_cli_say_gave_up(const char *place, const PgEffort *effort)
{
  pg_cli_say(place, 0, _("The search gave up after %g s; --time-limit sets another time"),
             effort->seconds);
}

/* Bad input outranks giving up. */
static PgExit
worse(PgExit a, PgExit b)
{
  return a == PG_EXIT_BAD_INPUT || b == PG_EXIT_DONE ? a : b;
}

static gboolean
check(const PgSurvey *survey, const PgPuzzle *puzzle, GError **error)
{
  if (puzzle->kind != survey->kind)
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0,
                   _("The command “%s” takes puzzles of the kind “%s”, not “%s”"),
                   survey->command->name, survey->kind->id, puzzle->kind->id);
  return survey->check == NULL || survey->check(puzzle, error);
}

static PgExit
survey_input(const PgSurvey *survey, PgCase task, const PgInputs *inputs, const char *name)
{
  g_autoptr(PgReading) reading = pg_cli_read(name, &inputs->options);
  PgExit status = PG_EXIT_DONE;

  if (reading == NULL)
    return PG_EXIT_BAD_INPUT;

  guint count = reading->collection->puzzles->len;

  for (guint i = 0; i < count && pg_cli_drain(); i++) {
    g_autofree char *place = pg_cli_name_puzzle(name, i, count);
    g_autoptr(GError) error = NULL;

    task.puzzle = pg_collection_get(reading->collection, i);
    task.place = place;
    if (!check(survey, task.puzzle, &error)) {
      pg_cli_say(place, 0, "%s", error->message);
      status = PG_EXIT_BAD_INPUT;
      continue;
    }
    if (!task.json && (count > 1 || inputs->names[1] != NULL))
      g_string_append_printf(pg_cli_output(), "# %s\n", place);
    if (!survey->report(&task)) {
      pg_cli_say_gave_up(place, &task.effort);
      status = worse(status, PG_EXIT_GAVE_UP);
    }
  }
  return status;
}

PgExit
pg_cli_survey(const PgSurvey *survey, const GOptionEntry *entries, gpointer options,
              char **arguments)
{
  PgCase task = {.effort = pg_effort_default(NULL, NULL), .options = options};
  g_auto(PgEffortOptions) effort = {0};
  const GOptionEntry shared[] = {
      {"json", 0, 0, G_OPTION_ARG_NONE, &task.json, N_("Print a line of JSON for each puzzle")},
      pg_cli_threads_entry(&effort),
      pg_cli_time_limit_entry(&effort),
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
  if (!pg_cli_parse_effort(&effort, &task.effort))
    return PG_EXIT_BAD_INPUT;

  status = PG_EXIT_DONE;
  for (char **name = inputs.names; *name != NULL && pg_cli_drain(); name++)
    status = worse(status, survey_input(survey, task, &inputs, *name));
  return status;
}
