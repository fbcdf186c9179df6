#include "studio/analysis.h"

#include "base/runner.h"
#include "base/signals.h"

enum {
  GRACE_MILLISECONDS = 100
};

typedef enum {
  STAGE_SOLVING,
  STAGE_EXPLAINING,
  STAGE_COMPLETE,
} Stage;

/* Atomically counted, since a cancelled job may still be using it. */
typedef struct {
  PgExplainer explain;
  gpointer data;
  GDestroyNotify free_data;
} Explainer;

typedef struct {
  PgPuzzle *puzzle;
  Explainer *explainer; /* NULL for the kind's own steps. */
} Request;

typedef struct {
  PgTimeline *timeline;
  char *fallback_reason;
} Steps;

struct _PgAnalysis {
  GObject parent_instance;

  PgPuzzle *puzzle;
  PgRunner *runner;
  Stage stage;
  PgAnswer *answer;
  Explainer *explainer;
  char *variation; /* The title of the explainer's steps, if they are for this problem only. */
  Steps *steps;
  guint grace_source;
};

G_DEFINE_FINAL_TYPE(PgAnalysis, pg_analysis, G_TYPE_OBJECT)

static guint changed_signal;

static gpointer
solve(gconstpointer input, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const PgPuzzle *puzzle = input;

  return puzzle->kind->solve(puzzle, cancellable);
}

static void
explainer_clear(gpointer data)
{
  Explainer *explainer = data;

  if (explainer->free_data != NULL)
    explainer->free_data(explainer->data);
}

static void
explainer_unref(Explainer *explainer)
{
  g_atomic_rc_box_release_full(explainer, explainer_clear);
}

static void
request_free(gpointer data)
{
  Request *request = data;

  pg_puzzle_unref(request->puzzle);
  g_clear_pointer(&request->explainer, explainer_unref);
  g_free(request);
}

static void
steps_free(gpointer data)
{
  Steps *steps = data;

  pg_timeline_unref(steps->timeline);
  g_free(steps->fallback_reason);
  g_free(steps);
}

static gpointer
explain(gconstpointer input, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const Request *request = input;
  const Explainer *explainer = request->explainer;
  g_autoptr(GError) refusal = NULL;
  PgTimeline *timeline = NULL;
  Steps *steps;

  if (explainer != NULL)
    timeline = explainer->explain(request->puzzle, explainer->data, cancellable, &refusal);
  if (timeline == NULL && !g_cancellable_is_cancelled(cancellable))
    timeline = request->puzzle->kind->explain(request->puzzle, cancellable);
  if (timeline == NULL)
    return NULL;
  steps = g_new0(Steps, 1);
  steps->timeline = timeline;
  if (refusal != NULL)
    steps->fallback_reason = g_strdup(refusal->message);
  return steps;
}

static const PgJob solve_job = {solve, (GDestroyNotify)pg_puzzle_unref,
                                (GDestroyNotify)pg_answer_free};
static const PgJob explain_job = {explain, request_free, steps_free};

static void
on_explained(gpointer steps, const GError *error, gpointer user_data)
{
  PgAnalysis *self = user_data;

  g_clear_handle_id(&self->grace_source, g_source_remove);
  g_clear_pointer(&self->steps, steps_free);
  self->steps = steps;
  self->stage = STAGE_COMPLETE;
  g_signal_emit(self, changed_signal, 0);
}

static void
start_explaining(PgAnalysis *self)
{
  Request *request = g_new0(Request, 1);

  request->puzzle = pg_puzzle_ref(self->puzzle);
  if (self->explainer != NULL)
    request->explainer = g_atomic_rc_box_acquire(self->explainer);
  pg_runner_start(self->runner, &explain_job, request, on_explained, self);
}

static void
on_solved(gpointer answer, const GError *error, gpointer user_data)
{
  PgAnalysis *self = user_data;

  g_clear_pointer(&self->answer, pg_answer_free);
  self->answer = answer;
  self->stage = STAGE_EXPLAINING;
  start_explaining(self);
  g_signal_emit(self, changed_signal, 0);
}

void
pg_analysis_withdraw(PgAnalysis *self)
{
  if (self->stage == STAGE_COMPLETE)
    return;
  if (self->stage == STAGE_SOLVING)
    g_clear_pointer(&self->answer, pg_answer_free);
  g_clear_pointer(&self->steps, steps_free);
  g_signal_emit(self, changed_signal, 0);
}

static void
on_grace_over(gpointer user_data)
{
  PgAnalysis *self = user_data;

  self->grace_source = 0;
  pg_analysis_withdraw(self);
}

/* Not restarted by further edits, or a long stroke would keep old results on show. */
static void
start_grace(PgAnalysis *self)
{
  if (self->grace_source == 0)
    self->grace_source = g_timeout_add_once(GRACE_MILLISECONDS, on_grace_over, self);
}

static void
replace_explainer(PgAnalysis *self, const char *variation, Explainer explainer)
{
  g_clear_pointer(&self->explainer, explainer_unref);
  if (explainer.explain != NULL)
    self->explainer = g_atomic_rc_box_dup(sizeof explainer, &explainer);
  g_free(self->variation);
  self->variation = g_strdup(variation);
  if (self->steps != NULL)
    g_clear_pointer(&self->steps->fallback_reason, g_free);
}

gboolean
pg_analysis_set_puzzle(PgAnalysis *self, const PgPuzzle *puzzle)
{
  if (puzzle == self->puzzle ||
      (puzzle != NULL && self->puzzle != NULL && pg_puzzle_same_problem(puzzle, self->puzzle)))
    return FALSE;

  g_clear_pointer(&self->puzzle, pg_puzzle_unref);
  self->stage = STAGE_SOLVING;
  if (self->variation != NULL)
    replace_explainer(self, NULL, (Explainer){0});
  if (puzzle == NULL) {
    pg_runner_cancel(self->runner);
    pg_analysis_withdraw(self);
    return TRUE;
  }
  self->puzzle = pg_puzzle_ref(puzzle);
  pg_runner_start(self->runner, &solve_job, pg_puzzle_ref(puzzle), on_solved, self);
  start_grace(self);
  return TRUE;
}

const PgAnswer *
pg_analysis_get_answer(PgAnalysis *self)
{
  return self->answer;
}

const PgTimeline *
pg_analysis_get_timeline(PgAnalysis *self)
{
  return self->steps != NULL ? self->steps->timeline : NULL;
}

gboolean
pg_analysis_is_complete(PgAnalysis *self)
{
  return self->stage == STAGE_COMPLETE;
}

void
pg_analysis_set_explainer(PgAnalysis *self, PgExplainer explainer, gpointer data,
                          GDestroyNotify free_data)
{
  g_return_if_fail(explainer != NULL || data == NULL);

  if (explainer == NULL && self->explainer == NULL)
    return;
  replace_explainer(self, NULL, (Explainer){explainer, data, free_data});
  if (self->stage != STAGE_SOLVING)
    start_explaining(self);
  g_signal_emit(self, changed_signal, 0);
}

PgExplainer
pg_analysis_get_explainer(PgAnalysis *self)
{
  return self->explainer != NULL ? self->explainer->explain : NULL;
}

const char *
pg_analysis_get_fallback_reason(PgAnalysis *self)
{
  return self->steps != NULL ? self->steps->fallback_reason : NULL;
}

gboolean
pg_analysis_is_switching(PgAnalysis *self)
{
  return self->stage == STAGE_COMPLETE && pg_runner_is_running(self->runner);
}

/* The steps on show become outgoing ones, as after an edit, so that keys wait for the new ones. */
static void
turn_to(PgAnalysis *self, const char *variation, Explainer explainer)
{
  replace_explainer(self, variation, explainer);
  if (self->stage != STAGE_SOLVING) {
    self->stage = STAGE_EXPLAINING;
    start_explaining(self);
    start_grace(self);
  }
  g_signal_emit(self, changed_signal, 0);
}

void
pg_analysis_show_variation(PgAnalysis *self, const char *title, PgExplainer explainer,
                           gpointer data, GDestroyNotify free_data)
{
  g_return_if_fail(self->puzzle != NULL && title != NULL && explainer != NULL);

  turn_to(self, title, (Explainer){explainer, data, free_data});
}

void
pg_analysis_leave_variation(PgAnalysis *self)
{
  if (self->variation != NULL)
    turn_to(self, NULL, (Explainer){0});
}

const char *
pg_analysis_get_variation(PgAnalysis *self)
{
  return self->variation;
}

void
pg_analysis_rename_variation(PgAnalysis *self, const char *title)
{
  g_return_if_fail(self->variation != NULL && title != NULL);

  if (g_str_equal(title, self->variation))
    return;
  g_free(self->variation);
  self->variation = g_strdup(title);
  g_signal_emit(self, changed_signal, 0);
}

PgAnalysis *
pg_analysis_new(void)
{
  return g_object_new(PG_TYPE_ANALYSIS, NULL);
}

static void
pg_analysis_finalize(GObject *object)
{
  PgAnalysis *self = PG_ANALYSIS(object);

  g_object_unref(self->runner);
  g_clear_handle_id(&self->grace_source, g_source_remove);
  g_clear_pointer(&self->puzzle, pg_puzzle_unref);
  g_clear_pointer(&self->answer, pg_answer_free);
  g_clear_pointer(&self->steps, steps_free);
  g_clear_pointer(&self->explainer, explainer_unref);
  g_free(self->variation);
  G_OBJECT_CLASS(pg_analysis_parent_class)->finalize(object);
}

static void
pg_analysis_class_init(PgAnalysisClass *class)
{
  G_OBJECT_CLASS(class)->finalize = pg_analysis_finalize;
  changed_signal = pg_signal_new(class, "changed");
}

static void
pg_analysis_init(PgAnalysis *self)
{
  self->runner = pg_runner_new();
}
