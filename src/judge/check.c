#include "judge/check.h"

#include "base/parallel.h"
#include "judge/mistakes/naming.h"
#include "judge/problems/input-lists.h"
#include "judge/shrink/shrink.h"
#include "judge/trials.h"

enum {
  SHRINK_SECONDS = 20,
  POLISH_SECONDS = 12, /* After this, an input that no removal improves is good enough. */
  OTHER_FAILURES = 3,
  PATIENCE = 400,

  HANG_FACTOR = 5, /* So many times the quickest run is taken for a hang, until it is confirmed. */
  LEAST_HANG_SEARCH_SECONDS = 5,
};

#define LEAST_HANG_SECONDS 0.2
#define LEAST_CANDIDATE_SECONDS 0.5

typedef struct {
  const PgCheckRequest *request;
  PgProgress *progress;
  PgTrials trials;
  PgShrinker shrinker;
  PgSubmission submission;

  GPtrArray *inputs;
  gint64 stage_began;

  PgVerdict verdict;
  GPtrArray *best; /* The smallest input that is known to get the verdict. */
  gboolean smallest;
  gboolean seeks_hang; /* Whether running out of a short time counts as getting the verdict. */
  gint64 last_start;   /* A run that starts later cannot fail before time is up. May be 0. */
} Check;

static void
set_stage(const PgCheckRequest *request, PgCheckStage stage)
{
  if (request->status != NULL)
    g_atomic_int_set(&request->status->stage, stage);
}

static gint64
after(const Check *check, double seconds)
{
  return check->request->unhurried ? 0 : check->stage_began + (gint64)(seconds * G_USEC_PER_SEC);
}

/* Testing */

/* Also true when the check is cancelled or broken. */
static gboolean
fails(guint index, gpointer data)
{
  Check *check = data;

  pg_progress_set(check->progress, index, check->inputs->len);

  const PgTrial *trial = pg_trials_run(&check->trials, check->inputs->pdata[index]);

  return trial == NULL || trial->verdict != PG_VERDICT_ACCEPTED;
}

/* Shrinking */

static gboolean
fails_alike(const GPtrArray *input, gpointer data)
{
  Check *check = data;
  const PgTrial *trial = pg_trials_run(&check->trials, input);
  gint64 spent = g_get_monotonic_time() - check->stage_began;

  pg_progress_set(check->progress, MIN(spent, (gint64)SHRINK_SECONDS * G_USEC_PER_SEC),
                  (guint64)SHRINK_SECONDS * G_USEC_PER_SEC);
  return trial != NULL && (trial->verdict == check->verdict ||
                           (check->seeks_hang && trial->verdict == PG_VERDICT_TIME_LIMIT));
}

static gboolean
must_stop(gpointer data)
{
  Check *check = data;

  return pg_trials_are_over(&check->trials) ||
         (check->last_start != 0 && g_get_monotonic_time() > check->last_start);
}

static GArray *
ask(const GPtrArray *input, gpointer data)
{
  const PgTrial *trial = pg_trials_run(&((Check *)data)->trials, input);

  return trial != NULL && trial->answers != NULL ? g_array_ref(trial->answers) : NULL;
}

/* Keeps the result if it is the best so far. A finished one gives way only to another. */
static void
shrink_from(Check *check, GPtrArray *failure)
{
  g_autoptr(GPtrArray) input = g_ptr_array_ref(failure);
  gboolean finished = pg_shrink(&check->shrinker, &input);

  if (pg_shrink_compare(input, check->best) <= 0 && (finished || !check->smallest)) {
    g_ptr_array_unref(check->best);
    check->best = g_steal_pointer(&input);
    check->smallest = finished;
  }
}

typedef struct {
  Check *check;
  const GPtrArray *inputs;
  gboolean only_smaller; /* Than the best so far, by its first case. */
} Candidates;

static gboolean
is_other_failure(guint index, gpointer data)
{
  const Candidates *candidates = data;
  Check *check = candidates->check;
  const GPtrArray *input = candidates->inputs->pdata[index];
  g_autoptr(GPtrArray) first_case = pg_input_of(input->pdata[0]);

  if (candidates->only_smaller && pg_shrink_compare(first_case, check->best) >= 0)
    return FALSE;
  return !must_stop(check) && fails_alike(input, check);
}

static void
shrink_others(Candidates candidates, guint from, guint count)
{
  guint to = candidates.inputs->len;

  for (; count > 0 && from < to; count--, from++) {
    from =
        pg_find_first(from, to, candidates.check->shrinker.threads, is_other_failure, &candidates);
    if (from < to)
      shrink_from(candidates.check, candidates.inputs->pdata[from]);
  }
}

static double
get_hang_seconds(const Check *check)
{
  return MAX(LEAST_HANG_SECONDS, HANG_FACTOR * check->trials.quickest);
}

/* A run that never ends takes `cost` seconds to use up its time or its memory. So this shrinks
 * under a far shorter limit, and then asks whether the result gets the real verdict too, as it does
 * unless the program is merely slow. That one run may take as long as it needs. */
static void
shrink_hang(Check *check, double cost)
{
  g_autoptr(GPtrArray) input = g_ptr_array_ref(check->best);

  check->seeks_hang = TRUE;
  check->trials.max_seconds = get_hang_seconds(check);
  check->trials.deadline = after(check, MAX(SHRINK_SECONDS - cost, LEAST_HANG_SEARCH_SECONDS));

  gboolean finished = pg_shrink(&check->shrinker, &input);

  check->seeks_hang = FALSE;
  check->trials.max_seconds = 0;
  check->trials.deadline = 0;
  if (fails_alike(input, check)) {
    g_ptr_array_unref(check->best);
    check->best = g_steal_pointer(&input);
    check->smallest = finished;
  }
  check->trials.deadline = after(check, SHRINK_SECONDS);
  check->last_start = after(check, MAX(SHRINK_SECONDS - cost, 0));
  if (!check->smallest)
    shrink_from(check, check->best);
}

/* A known mistake can be shrunk without running the program, thousands of times faster. */
static gboolean
shrink_by_model(Check *check, const PgMistake *mistake)
{
  g_autoptr(GPtrArray) example = pg_naming_find_example(check->request->problem, mistake);

  if (example == NULL || !fails_alike(example, check))
    return FALSE;
  shrink_from(check, example);
  return check->smallest;
}

static void
shrink_and_polish(Check *check, guint failure)
{
  g_autoptr(GPtrArray) small = pg_problem_list_small_inputs(check->request->problem);

  shrink_from(check, check->best);
  check->trials.deadline = after(check, POLISH_SECONDS);
  shrink_others((Candidates){check, small, .only_smaller = TRUE}, 0, 1);
  shrink_others((Candidates){check, check->inputs}, failure + 1, OTHER_FAILURES);
  if (check->smallest)
    pg_shrink_further(&check->shrinker, &check->best, PATIENCE);
  check->trials.deadline = after(check, SHRINK_SECONDS);
}

static void
shrink(Check *check, guint failure, const GPtrArray *mistakes)
{
  double cost = pg_trials_run(&check->trials, check->best)->seconds;

  if (failure == 0) {
    check->smallest = TRUE;
  } else if (check->verdict == PG_VERDICT_TIME_LIMIT ||
             (check->verdict == PG_VERDICT_MEMORY_LIMIT && cost > get_hang_seconds(check))) {
    shrink_hang(check, cost);
  } else {
    /* A smaller input that takes far longer has met another fault, and is not worth the wait. */
    check->trials.max_seconds = MAX(LEAST_CANDIDATE_SECONDS, HANG_FACTOR * cost);
    if (mistakes->len == 0 || !shrink_by_model(check, mistakes->pdata[0]))
      shrink_and_polish(check, failure);
    check->trials.max_seconds = 0;
  }
}

/* Takes the program's words from the run on the best input. */
static void
describe(Check *check, const PgTrial *trial, PgCheckResult *result)
{
  const PgProblem *problem = check->request->problem;

  result->verdict = trial->verdict;
  result->puzzles = g_ptr_array_ref(check->best);
  result->input = pg_problem_write_input(problem, check->best);
  result->expected = pg_problem_write_answer(problem, check->best);
  result->output = g_strdup(trial->output);
  result->errors = g_strdup(trial->errors);
  result->smallest = check->smallest;
  for (guint i = 0; i < trial->hints->len; i++)
    g_ptr_array_add(result->hints, g_strdup(trial->hints->pdata[i]));

  /* Answers that are missing come from a misplaced print, not from what a case leaves behind. */
  gboolean miscounts = trial->verdict == PG_VERDICT_WRONG_ANSWER && trial->answers != NULL;
  char *state = miscounts || trial->verdict == PG_VERDICT_CRASH
                    ? pg_naming_hint_at_state(&check->submission, check->best)
                    : NULL;

  if (state != NULL)
    g_ptr_array_add(result->hints, state);
}

static void
investigate(Check *check, guint failure, PgCheckResult *result)
{
  g_autoptr(GPtrArray) first = g_ptr_array_ref(check->inputs->pdata[failure]);
  const PgTrial *first_trial = pg_trials_run(&check->trials, first);

  check->best = g_ptr_array_ref(first);
  check->verdict = first_trial->verdict;
  check->stage_began = g_get_monotonic_time();
  check->trials.deadline = after(check, SHRINK_SECONDS);
  pg_progress_set(check->progress, 0, 1);
  if (check->verdict == PG_VERDICT_WRONG_ANSWER) {
    set_stage(check->request, PG_CHECK_NAMING);
    g_ptr_array_extend_and_steal(result->behaves_like, pg_naming_find(&check->submission, first));
  }
  set_stage(check->request, PG_CHECK_SHRINKING);
  shrink(check, failure, result->behaves_like);
  pg_naming_narrow(&check->submission, result->behaves_like, check->best);
  describe(check, pg_trials_run(&check->trials, check->best), result);
}

static gboolean
check_program(Check *check, PgCheckResult *result, GError **error)
{
  guint threads = g_get_num_processors();
  const PgProblem *problem = check->request->problem;

  check->shrinker = (PgShrinker){problem, fails_alike, must_stop, check, threads};
  check->submission = (PgSubmission){problem, ask, check, threads};
  pg_trials_init(&check->trials);
  set_stage(check->request, PG_CHECK_TESTING);
  check->inputs = pg_problem_list_inputs(problem, check->request->puzzles);

  guint failure = pg_find_first(0, check->inputs->len, threads, fails, check);

  result->inputs_tried = MIN(failure + 1, check->inputs->len);
  if (failure < check->inputs->len && !must_stop(check))
    investigate(check, failure, result);

  gboolean done = !g_cancellable_set_error_if_cancelled(check->trials.cancellable, error);

  if (done && check->trials.error != NULL) {
    g_propagate_error(error, g_steal_pointer(&check->trials.error));
    done = FALSE;
  }
  pg_trials_clear(&check->trials);
  g_ptr_array_unref(check->inputs);
  g_clear_pointer(&check->best, g_ptr_array_unref);
  return done;
}

PgCheckResult *
pg_check(const PgCheckRequest *request, GCancellable *cancellable, PgProgress *progress,
         GError **error)
{
  g_autoptr(PgCheckResult) result = g_new0(PgCheckResult, 1);
  g_autoptr(GError) trouble = NULL;

  result->hints = g_ptr_array_new_with_free_func(g_free);
  result->behaves_like = g_ptr_array_new();
  set_stage(request, PG_CHECK_BUILDING);

  g_autoptr(PgProgram) program =
      request->source_path != NULL
          ? pg_program_build(request->source_path, request->problem, cancellable, &trouble)
          : pg_program_new_for_command(request->command, request->problem, &trouble);
  Check check = {
      .request = request,
      .progress = progress,
      .trials = {.request = request, .program = program, .cancellable = cancellable},
  };

  if (g_error_matches(trouble, PG_PROGRAM_ERROR, PG_PROGRAM_ERROR_COMPILE) ||
      g_error_matches(trouble, PG_PROGRAM_ERROR, PG_PROGRAM_ERROR_COMPILE_LIMIT)) {
    result->verdict = PG_VERDICT_COMPILE_ERROR;
    result->errors = g_strdup(trouble->message);
  } else if (program == NULL || !check_program(&check, result, &trouble)) {
    g_propagate_error(error, g_steal_pointer(&trouble));
    return NULL;
  }
  return g_steal_pointer(&result);
}

void
pg_check_result_free(PgCheckResult *result)
{
  g_free(result->errors);
  g_clear_pointer(&result->puzzles, g_ptr_array_unref);
  g_free(result->input);
  g_free(result->expected);
  g_free(result->output);
  g_clear_pointer(&result->hints, g_ptr_array_unref);
  g_clear_pointer(&result->behaves_like, g_ptr_array_unref);
  g_free(result);
}
