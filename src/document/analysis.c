#include "document/analysis.h"

#include "document/runner.h"
#include "document/signals.h"

enum {
  GRACE_MILLISECONDS = 100
};

typedef enum {
  STAGE_SOLVING,
  STAGE_EXPLAINING,
  STAGE_COMPLETE,
} Stage;

struct _PgAnalysis {
  GObject parent_instance;

  PgPuzzle *puzzle;
  PgRunner *runner;
  Stage stage;
  PgAnswer *answer;
  PgTimeline *timeline;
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

static gpointer
explain(gconstpointer input, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const PgPuzzle *puzzle = input;

  return puzzle->kind->explain(puzzle, cancellable);
}

static const PgJob solve_job = {solve, (GDestroyNotify)pg_puzzle_unref,
                                (GDestroyNotify)pg_answer_free};
static const PgJob explain_job = {explain, (GDestroyNotify)pg_puzzle_unref,
                                  (GDestroyNotify)pg_timeline_unref};

static void
on_explained(gpointer timeline, const GError *error, gpointer user_data)
{
  PgAnalysis *self = user_data;

  g_clear_handle_id(&self->grace_source, g_source_remove);
  g_clear_pointer(&self->timeline, pg_timeline_unref);
  self->timeline = timeline;
  self->stage = STAGE_COMPLETE;
  g_signal_emit(self, changed_signal, 0);
}

static void
on_solved(gpointer answer, const GError *error, gpointer user_data)
{
  PgAnalysis *self = user_data;

  g_clear_pointer(&self->answer, pg_answer_free);
  self->answer = answer;
  self->stage = STAGE_EXPLAINING;
  pg_runner_start(self->runner, &explain_job, pg_puzzle_ref(self->puzzle), on_explained, self);
  g_signal_emit(self, changed_signal, 0);
}

void
pg_analysis_withdraw(PgAnalysis *self)
{
  if (self->stage == STAGE_COMPLETE)
    return;
  if (self->stage == STAGE_SOLVING)
    g_clear_pointer(&self->answer, pg_answer_free);
  g_clear_pointer(&self->timeline, pg_timeline_unref);
  g_signal_emit(self, changed_signal, 0);
}

static void
on_grace_over(gpointer user_data)
{
  PgAnalysis *self = user_data;

  self->grace_source = 0;
  pg_analysis_withdraw(self);
}

gboolean
pg_analysis_set_puzzle(PgAnalysis *self, const PgPuzzle *puzzle)
{
  if (puzzle == self->puzzle ||
      (puzzle != NULL && self->puzzle != NULL && pg_puzzle_same_problem(puzzle, self->puzzle)))
    return FALSE;

  g_clear_pointer(&self->puzzle, pg_puzzle_unref);
  self->stage = STAGE_SOLVING;
  if (puzzle == NULL) {
    pg_runner_cancel(self->runner);
    pg_analysis_withdraw(self);
    return TRUE;
  }
  self->puzzle = pg_puzzle_ref(puzzle);
  pg_runner_start(self->runner, &solve_job, pg_puzzle_ref(puzzle), on_solved, self);
  /* Not restarted by further edits, or a long stroke would keep old results on show. */
  if (self->grace_source == 0)
    self->grace_source = g_timeout_add_once(GRACE_MILLISECONDS, on_grace_over, self);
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
  return self->timeline;
}

gboolean
pg_analysis_is_complete(PgAnalysis *self)
{
  return self->stage == STAGE_COMPLETE;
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
  g_clear_pointer(&self->timeline, pg_timeline_unref);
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
