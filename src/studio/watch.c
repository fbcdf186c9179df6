#include "studio/watch.h"

#include "base/runner.h"
#include "base/signals.h"
#include "document/discard.h"

enum {
  PAUSE_MILLISECONDS = 50,
  GRACE_MILLISECONDS = 200,
};

/* One search of one puzzle. Atomically counted, since an abandoned worker may still be using it. */
typedef struct {
  const PgSearch *search;
  PgPuzzle *puzzle;
  double seconds;
  /* Not the runner's, which would drop what a stopped search has found. */
  GCancellable *stop;
  gpointer findings;

  /* The main loop's. */
  PgWatchState state;
  gboolean slow;

  /* The worker's, until it is done. */
  gpointer result;
  gboolean complete;
} Attempt;

struct _PgWatch {
  GObject parent_instance;

  PgStudio *studio;
  const PgSearch *search;
  PgRunner *runner;
  gboolean active;

  PgPuzzle *puzzle; /* NULL unless it suits. */
  guint64 view_serial;
  Attempt *attempt, *outgoing;
  guint pause_source, grace_source;
};

G_DEFINE_FINAL_TYPE(PgWatch, pg_watch, G_TYPE_OBJECT)

static guint changed_signal;

static void
attempt_clear(gpointer data)
{
  Attempt *attempt = data;

  if (attempt->result != NULL)
    pg_discard_result(attempt->puzzle, attempt->result, attempt->search->free_result);
  if (attempt->findings != NULL)
    attempt->search->free_findings(attempt->findings);
  pg_puzzle_unref(attempt->puzzle);
  g_object_unref(attempt->stop);
}

static void
attempt_unref(gpointer attempt)
{
  g_atomic_rc_box_release_full(attempt, attempt_clear);
}

static gpointer
work(gconstpointer input, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  Attempt *attempt = g_atomic_rc_box_acquire((gpointer)input);
  PgSearchLimits limits = pg_search_limits_default(attempt->stop, progress);

  limits.seconds = attempt->seconds;
  attempt->result =
      attempt->search->run(attempt->puzzle, &limits, attempt->findings, &attempt->complete);
  return attempt;
}

static const PgJob job = {work, attempt_unref, attempt_unref, .lane = PG_LANE_SEARCH};

static void
announce(PgWatch *self)
{
  g_signal_emit(self, changed_signal, 0);
}

static void
drop_outgoing(PgWatch *self)
{
  g_clear_handle_id(&self->grace_source, g_source_remove);
  g_clear_pointer(&self->outgoing, attempt_unref);
}

static void
on_grace_over(gpointer user_data)
{
  PgWatch *self = user_data;

  self->grace_source = 0;
  drop_outgoing(self);
  announce(self);
}

static void
on_done(gpointer result, const GError *error, gpointer user_data)
{
  PgWatch *self = user_data;
  Attempt *attempt = result;

  if (attempt->complete)
    attempt->state = PG_WATCH_COMPLETE;
  else if (g_cancellable_is_cancelled(attempt->stop))
    attempt->state = PG_WATCH_STOPPED;
  else
    attempt->state = PG_WATCH_GAVE_UP;
  attempt_unref(attempt);
  drop_outgoing(self);
  announce(self);
}

static void
on_progress(PgWatch *self)
{
  if (!pg_runner_is_running(self->runner))
    return;
  self->attempt->slow = TRUE;
  announce(self);
}

static void
launch(gpointer user_data)
{
  PgWatch *self = user_data;

  self->pause_source = 0;
  pg_runner_start(self->runner, &job, g_atomic_rc_box_acquire(self->attempt), on_done, self);
}

static void
abandon(PgWatch *self)
{
  g_clear_handle_id(&self->pause_source, g_source_remove);
  pg_runner_cancel(self->runner);
  if (self->attempt != NULL)
    g_cancellable_cancel(self->attempt->stop);
  g_clear_pointer(&self->attempt, attempt_unref);
}

static void
prepare(PgWatch *self, gboolean limited)
{
  const PgSearch *search = self->search;
  double limit = search->seconds > 0 ? search->seconds : PG_SEARCH_SECONDS;

  abandon(self);
  self->attempt = g_atomic_rc_box_new(Attempt);
  *self->attempt = (Attempt){
      .search = search,
      .puzzle = pg_puzzle_ref(self->puzzle),
      .seconds = limited ? limit : 0,
      .stop = g_cancellable_new(),
      .findings = search->new_findings != NULL ? search->new_findings() : NULL,
      .state = PG_WATCH_SEARCHING,
  };
}

static gboolean
starts_by_itself(PgWatch *self)
{
  const PgSearch *search = self->search;

  return self->active && self->puzzle != NULL && !search->on_demand &&
         (search->is_heavy == NULL || !search->is_heavy(self->puzzle));
}

static void
restart_after_pause(PgWatch *self)
{
  /* Further edits do not prolong the grace, or a long stroke would keep old results on show. */
  if (self->outgoing == NULL && self->attempt != NULL &&
      self->attempt->state != PG_WATCH_SEARCHING) {
    self->outgoing = g_steal_pointer(&self->attempt);
    self->grace_source = g_timeout_add_once(GRACE_MILLISECONDS, on_grace_over, self);
  }
  prepare(self, TRUE);
  self->pause_source = g_timeout_add_once(PAUSE_MILLISECONDS, launch, self);
}

static void
restart(PgWatch *self)
{
  drop_outgoing(self);
  abandon(self);
  if (starts_by_itself(self)) {
    prepare(self, TRUE);
    launch(self);
  }
}

static void
follow_editor(PgWatch *self)
{
  const PgPuzzle *puzzle = pg_editor_get_puzzle(pg_studio_get_editor(self->studio));
  guint64 view_serial = pg_document_get_view_serial(pg_studio_get_document(self->studio));
  gboolean edited = view_serial == self->view_serial;

  self->view_serial = view_serial;
  if (puzzle != NULL && !self->search->suits(puzzle))
    puzzle = NULL;
  if (puzzle == self->puzzle ||
      (puzzle != NULL && self->puzzle != NULL && pg_puzzle_same_problem(puzzle, self->puzzle)))
    return;

  g_clear_pointer(&self->puzzle, pg_puzzle_unref);
  self->puzzle = puzzle != NULL ? pg_puzzle_ref(puzzle) : NULL;
  if (edited && starts_by_itself(self))
    restart_after_pause(self);
  else
    restart(self);
  announce(self);
}

static gboolean
is_searching(PgWatch *self)
{
  return self->attempt != NULL && self->attempt->state == PG_WATCH_SEARCHING;
}

void
pg_watch_set_active(PgWatch *self, gboolean active)
{
  if (active == self->active)
    return;
  self->active = active;
  if (self->attempt == NULL || is_searching(self)) {
    restart(self);
    announce(self);
  }
}

void
pg_watch_start(PgWatch *self)
{
  if (!self->active || self->puzzle == NULL)
    return;
  drop_outgoing(self);
  prepare(self, pg_watch_get_state(self) != PG_WATCH_GAVE_UP);
  launch(self);
  announce(self);
}

void
pg_watch_stop(PgWatch *self)
{
  if (is_searching(self))
    g_cancellable_cancel(self->attempt->stop);
}

static const Attempt *
get_shown(PgWatch *self)
{
  static const Attempt none = {.state = PG_WATCH_IDLE};

  if (self->outgoing != NULL)
    return self->outgoing;
  return self->attempt != NULL ? self->attempt : &none;
}

PgWatchState
pg_watch_get_state(PgWatch *self)
{
  return get_shown(self)->state;
}

gboolean
pg_watch_is_slow(PgWatch *self)
{
  return is_searching(self) && get_shown(self)->slow;
}

double
pg_watch_get_progress(PgWatch *self)
{
  return pg_runner_get_progress(self->runner);
}

gpointer
pg_watch_get_findings(PgWatch *self)
{
  return get_shown(self)->findings;
}

gconstpointer
pg_watch_get_result(PgWatch *self)
{
  return pg_watch_get_state(self) != PG_WATCH_SEARCHING ? get_shown(self)->result : NULL;
}

gboolean
pg_watch_is_outgoing(PgWatch *self)
{
  return self->outgoing != NULL;
}

PgWatch *
pg_watch_new(PgStudio *studio, const PgSearch *search)
{
  PgWatch *self = g_object_new(PG_TYPE_WATCH, NULL);

  self->studio = g_object_ref(studio);
  self->search = search;
  pg_listen(pg_studio_get_editor(studio), "changed", follow_editor, self);
  follow_editor(self);
  return self;
}

static void
pg_watch_finalize(GObject *object)
{
  PgWatch *self = PG_WATCH(object);

  drop_outgoing(self);
  abandon(self);
  g_clear_pointer(&self->puzzle, pg_puzzle_unref);
  g_object_unref(self->runner);
  g_object_unref(self->studio);
  G_OBJECT_CLASS(pg_watch_parent_class)->finalize(object);
}

static void
pg_watch_class_init(PgWatchClass *class)
{
  G_OBJECT_CLASS(class)->finalize = pg_watch_finalize;
  changed_signal = pg_signal_new(class, "changed");
}

static void
pg_watch_init(PgWatch *self)
{
  self->runner = pg_runner_new();
  pg_listen(self->runner, "progress", on_progress, self);
}
