#include "cli/search.h"

#include "base/error.h"
#include "base/escape.h"
#include "base/parallel.h"
#include "cli/job.h"

#include <glib/gi18n.h>

enum {
  /* A larger puzzle gets all the threads, and all the memory, to itself. */
  MAX_CELLS_IN_PARALLEL = 1024,
  /* A batch starts no more searches after this time, so that its results get printed. */
  BATCH_MICROSECONDS = 250000,
};

typedef struct {
  PgSearchFunc search;
  gconstpointer subject;
  PgSearchLimits limits;
  GError **error;
  gpointer result;
} SearchJob;

static void
work(gpointer data, GCancellable *cancellable, PgProgress *progress)
{
  SearchJob *job = data;

  job->limits.cancellable = cancellable;
  job->limits.progress = progress;
  job->result = job->search(job->subject, &job->limits, job->error);
}

gpointer
pg_cli_search(PgSearchFunc search, gconstpointer subject, const PgSearchLimits *limits,
              GError **error)
{
  SearchJob job = {search, subject, *limits, error};

  /* Earlier results are printed now, so that they neither wait for this search nor are lost to
   * Ctrl+C. */
  pg_cli_flush();
  pg_cli_run_job(&(PgCliJob){work, &job});
  return job.result;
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
check(const PgSearchCommand *searcher, const PgSearchTask *task, GError **error)
{
  const PgPuzzle *puzzle = task->puzzle;

  if (puzzle->kind != searcher->kind)
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0,
                   _("The command “%s” takes puzzles of the kind “%s”, not “%s”"),
                   searcher->command->name, searcher->kind->id, puzzle->kind->id);
  return searcher->check == NULL || searcher->check(task, error);
}

/* The searches of one input, which run ahead of the printing. */
typedef struct {
  const PgSearchCommand *searcher;
  const PgCollection *collection;
  PgSearchTask task;
  gpointer *results; /* For each puzzle; NULL until it is searched. */
  guint first;
  gint64 end_time;
} Batch;

static gboolean
is_small(const Batch *batch, guint index)
{
  const PgGrid *grid = pg_collection_get(batch->collection, index)->grid;

  return grid->width * grid->height <= MAX_CELLS_IN_PARALLEL;
}

/* Returns TRUE to end the batch. */
static gboolean
search_puzzle(guint index, gpointer data)
{
  const Batch *batch = data;
  PgSearchTask task = batch->task;

  if (index > batch->first && !is_small(batch, index))
    return TRUE;
  task.puzzle = pg_collection_get(batch->collection, index);
  if (index > batch->first)
    task.limits.progress = NULL;
  if (batch->results[index] == NULL && check(batch->searcher, &task, NULL))
    batch->results[index] = batch->searcher->search(&task);
  return g_get_monotonic_time() > batch->end_time ||
         g_cancellable_is_cancelled(task.limits.cancellable);
}

static gpointer
search_batch(gconstpointer data, const PgSearchLimits *limits, GError **error)
{
  Batch batch = *(const Batch *)data;
  guint count = batch.collection->puzzles->len;

  batch.task.limits = *limits;
  batch.end_time = g_get_monotonic_time() + BATCH_MICROSECONDS;
  if (batch.first + 1 < count && is_small(&batch, batch.first) &&
      is_small(&batch, batch.first + 1)) {
    batch.task.limits.threads = 1;
    pg_find_first(batch.first, count, limits->threads, search_puzzle, &batch);
  } else {
    search_puzzle(batch.first, &batch);
  }
  return NULL;
}

static gpointer
get_result(Batch *batch, guint index)
{
  if (batch->searcher->search != NULL && batch->results[index] == NULL) {
    batch->first = index;
    pg_cli_search(search_batch, batch, &batch->task.limits, NULL);
  }
  return batch->results[index];
}

static void
drop_result(Batch *batch, guint index)
{
  g_clear_pointer(&batch->results[index], batch->searcher->free_result);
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
search_input(const PgSearchCommand *searcher, PgSearchTask task, const PgInputs *inputs,
             const char *name)
{
  g_autoptr(PgReading) reading = pg_cli_read(name, &inputs->options);
  PgExit status = PG_EXIT_DONE;

  if (reading == NULL)
    return PG_EXIT_BAD_INPUT;

  guint count = reading->collection->puzzles->len;
  gboolean has_headings = !task.json && (pg_collection_count_boards(reading->collection) > 1 ||
                                         inputs->names[1] != NULL);
  g_autofree gpointer *results = g_new0(gpointer, count);
  Batch batch = {searcher, reading->collection, task, results};

  for (guint i = 0; i < count && pg_cli_drain(); i++) {
    g_autofree char *place = pg_cli_name_puzzle(name, i, count);
    g_autoptr(GError) error = NULL;

    task.puzzle = pg_collection_get(reading->collection, i);
    task.place = place;
    if (pg_puzzle_is_slide(task.puzzle))
      continue;
    if (!check(searcher, &task, &error)) {
      pg_cli_say(place, 0, "%s", error->message);
      status = PG_EXIT_BAD_INPUT;
      continue;
    }
    if (has_headings)
      print_heading(place);
    task.result = get_result(&batch, i);
    if (!searcher->report(&task))
      status = worse(status, PG_EXIT_GAVE_UP);
    drop_result(&batch, i);
  }
  /* A failed write ends the loop with results that were never printed. */
  for (guint i = 0; i < count; i++)
    drop_result(&batch, i);
  return status;
}

PgExit
pg_cli_run_search_command(const PgSearchCommand *searcher, const GOptionEntry *entries,
                          gpointer options, char **arguments)
{
  PgSearchTask task = {.limits = pg_search_limits_default(NULL, NULL), .options = options};
  g_auto(PgLimitOptions) limits = {0};
  const GOptionEntry shared[] = {
      {"json", 0, 0, G_OPTION_ARG_NONE, &task.json, N_("Print a line of JSON for each puzzle")},
      pg_cli_threads_entry(&limits),
      pg_cli_time_limit_entry(&limits),
      G_OPTION_ENTRY_NULL,
  };
  g_autofree GOptionEntry *all = pg_cli_join_entries(entries, shared);
  g_auto(PgInputs) inputs = {0};
  PgExit status;

  if (!pg_cli_parse(searcher->command, all, arguments, &inputs, &status))
    return status;
  if (!pg_cli_parse_limits(&limits, &task.limits) ||
      (searcher->parse != NULL && !searcher->parse(options)))
    return PG_EXIT_BAD_INPUT;

  status = PG_EXIT_DONE;
  for (char **name = inputs.names; *name != NULL && pg_cli_drain(); name++)
    status = worse(status, search_input(searcher, task, &inputs, *name));
  return status;
}
