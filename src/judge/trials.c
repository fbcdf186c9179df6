#include "judge/trials.h"

#include "judge/output.h"

#include <glib/gi18n.h>

enum {
  MAX_SHOWN_BYTES = 16 * 1024,
  /* A judge that allows half a minute for its largest input does not mean that for a tiny one. */
  SMALL_INPUT_CELLS = 10000,
  SMALL_INPUT_SECONDS = 4,
};

static void
trial_free(gpointer data)
{
  PgTrial *trial = data;

  g_clear_pointer(&trial->answers, g_array_unref);
  g_free(trial->output);
  g_free(trial->errors);
  g_ptr_array_unref(trial->hints);
  g_free(trial);
}

void
pg_trials_init(PgTrials *trials)
{
  g_mutex_init(&trials->lock);
  trials->by_input = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  trials->all = g_ptr_array_new_with_free_func(trial_free);
}

void
pg_trials_clear(PgTrials *trials)
{
  g_mutex_clear(&trials->lock);
  g_hash_table_unref(trials->by_input);
  g_ptr_array_unref(trials->all);
  g_clear_error(&trials->error);
}

gboolean
pg_trials_are_over(PgTrials *trials)
{
  g_mutex_lock(&trials->lock);
  gboolean broken = trials->error != NULL;
  g_mutex_unlock(&trials->lock);

  return broken || g_cancellable_is_cancelled(trials->cancellable) ||
         (trials->deadline != 0 && g_get_monotonic_time() >= trials->deadline);
}

/* The real time limit for this input. */
static double
get_seconds(const PgTrials *trials, const GPtrArray *input)
{
  const PgProblem *problem = trials->request->problem;
  double seconds = pg_program_get_limits(trials->program).seconds;
  gint64 cells = 0;

  if (trials->request->seconds > 0)
    return trials->request->seconds;
  for (guint i = 0; i < input->len; i++) {
    const PgGrid *grid = ((const PgPuzzle *)input->pdata[i])->grid;

    cells += (gint64)grid->width * grid->height;
  }
  if (cells <= SMALL_INPUT_CELLS && problem->seconds > SMALL_INPUT_SECONDS)
    return seconds * SMALL_INPUT_SECONDS / problem->seconds;
  return seconds;
}

static char *
show_output(GBytes *output)
{
  gsize size;
  const char *bytes = g_bytes_get_data(output, &size);
  g_autofree char *text =
      g_utf8_make_valid(size > 0 ? bytes : "", (gssize)MIN(size, MAX_SHOWN_BYTES));

  return g_strconcat(text, size > MAX_SHOWN_BYTES ? "…\n" : "", NULL);
}

/* Takes over `hint`, which may be NULL. */
static void
add_hint(PgTrial *trial, char *hint)
{
  if (hint != NULL)
    g_ptr_array_add(trial->hints, hint);
}

static char *
advise_on_limit(PgVerdict verdict)
{
  if (verdict != PG_VERDICT_TIME_LIMIT && verdict != PG_VERDICT_MEMORY_LIMIT)
    return NULL;
  return g_strdup(
      _("Look for a loop that never ends, or a search that meets the same cells again "
        "and again. Mark a cell as visited when it joins the queue, not when it leaves."));
}

static PgTrial *
judge(const PgTrials *trials, const GPtrArray *input, const PgRun *run, double seconds)
{
  static const PgVerdict by_end[] = {
      [PG_RUN_CRASHED] = PG_VERDICT_CRASH,
      [PG_RUN_OUT_OF_TIME] = PG_VERDICT_TIME_LIMIT,
      [PG_RUN_OUT_OF_MEMORY] = PG_VERDICT_MEMORY_LIMIT,
      [PG_RUN_OUT_OF_OUTPUT] = PG_VERDICT_OUTPUT_LIMIT,
  };
  static const PgVerdict by_match[] = {
      [PG_OUTPUT_RIGHT] = PG_VERDICT_ACCEPTED,
      [PG_OUTPUT_WRONG_ANSWER] = PG_VERDICT_WRONG_ANSWER,
      [PG_OUTPUT_WRONG_FORMAT] = PG_VERDICT_WRONG_FORMAT,
  };
  const PgProblem *problem = trials->request->problem;
  PgTrial *trial = g_new0(PgTrial, 1);
  char *format_hint = NULL;

  trial->seconds = MAX(run->seconds, run->idle_seconds);
  trial->seconds_allowed = seconds;
  trial->hints = g_ptr_array_new_with_free_func(g_free);
  if (run->end == PG_RUN_FINISHED) {
    trial->verdict = by_match[pg_output_judge(problem, input, run->output, &format_hint)];
    if (*pg_mistakes_of_problem(problem) != NULL)
      trial->answers = pg_output_read_answers(problem, input, run->output);
  } else {
    trial->verdict = by_end[run->end];
  }
  add_hint(trial, format_hint);
  if (trial->verdict == PG_VERDICT_ACCEPTED)
    return trial;

  trial->output = show_output(run->output);
  trial->errors = run->errors != NULL && *run->errors != '\0' ? g_strdup(run->errors) : NULL;
  add_hint(trial, g_strdup(run->cause));
  if (trial->verdict == PG_VERDICT_TIME_LIMIT)
    add_hint(trial, g_strdup_printf(_("The program was stopped after %g s."), seconds));

  char *advice = pg_program_hint(trials->program, run);

  add_hint(trial, advice != NULL ? advice : advise_on_limit(trial->verdict));
  return trial;
}

/* Needs the lock. Running out of a shorter time says nothing about a longer one. */
static const PgTrial *
recall(PgTrials *trials, const char *key, double seconds)
{
  const PgTrial *trial = g_hash_table_lookup(trials->by_input, key);

  if (trial != NULL && trial->verdict == PG_VERDICT_TIME_LIMIT && trial->seconds_allowed < seconds)
    return NULL;
  return trial;
}

const PgTrial *
pg_trials_run(PgTrials *trials, const GPtrArray *input)
{
  g_autofree char *text = pg_problem_write_input(trials->request->problem, input);
  g_autofree char *key = g_compute_checksum_for_string(G_CHECKSUM_SHA1, text, -1);
  PgLimits limits = pg_program_get_limits(trials->program);
  double seconds = get_seconds(trials, input);

  if (trials->max_seconds > 0)
    seconds = MIN(seconds, trials->max_seconds);

  g_mutex_lock(&trials->lock);
  const PgTrial *known = recall(trials, key, seconds);
  g_mutex_unlock(&trials->lock);

  if (known != NULL || pg_trials_are_over(trials))
    return known;
  limits.seconds = seconds;
  limits.deadline = trials->deadline;

  g_autoptr(GError) error = NULL;
  g_autoptr(PgRun) run = pg_program_run(trials->program, text, limits, trials->cancellable, &error);
  gboolean cut_short = run != NULL && run->end == PG_RUN_OUT_OF_TIME && pg_trials_are_over(trials);
  PgTrial *trial = run != NULL && !cut_short ? judge(trials, input, run, seconds) : NULL;

  if (trials->request->status != NULL)
    g_atomic_int_inc(&trials->request->status->runs);
  g_mutex_lock(&trials->lock);
  if (trials->error == NULL)
    trials->error = g_steal_pointer(&error);
  /* Another thread may have run the same input. An erratic program keeps its first verdict. */
  known = recall(trials, key, seconds);
  if (known != NULL) {
    g_clear_pointer(&trial, trial_free);
  } else if (trial != NULL) {
    g_ptr_array_add(trials->all, trial);
    g_hash_table_insert(trials->by_input, g_steal_pointer(&key), trial);
    if (run->end == PG_RUN_FINISHED && (trials->quickest == 0 || trial->seconds < trials->quickest))
      trials->quickest = trial->seconds;
  }
  g_mutex_unlock(&trials->lock);
  return known != NULL ? known : trial;
}
