#include "studio/live-result.h"

#include "base/properties.h"
#include "base/signals.h"
#include "document/discard.h"

/* Argument and Attempt are atomically counted, since a cancelled worker may still be using them. */
typedef struct {
  gpointer value;
  GDestroyNotify free_value;
} Argument;

/* An attempt is one search of one puzzle. */
typedef struct {
  const PgSearch *search;
  PgPuzzle *puzzle;
  Argument *argument;
  double seconds;
  gpointer findings;

  /* Only the main loop uses these three. */
  PgSearchState state;
  gboolean launched, slow;

  /* Only the worker uses these two, until it is done. */
  gpointer result;
  gboolean complete;
} Attempt;

struct _PgLiveResult {
  GObject parent_instance;

  const PgSearch *search;
  PgLiveTiming timing;
  PgRunner *runner;
  gboolean active;

  PgPuzzle *puzzle; /* NULL for a puzzle that does not suit the search. */
  Argument *argument;
  gboolean lets_search_finish; /* Whether the puzzle came with PG_KEEP_UNTIL_REPLACED. */
  Attempt *current, *outgoing;
  guint pause_source, grace_source;
};

G_DEFINE_ENUM_TYPE(PgSearchState, pg_search_state, G_DEFINE_ENUM_VALUE(PG_SEARCH_IDLE, "idle"),
                   G_DEFINE_ENUM_VALUE(PG_SEARCH_RUNNING, "running"),
                   G_DEFINE_ENUM_VALUE(PG_SEARCH_COMPLETE, "complete"),
                   G_DEFINE_ENUM_VALUE(PG_SEARCH_STOPPED, "stopped"),
                   G_DEFINE_ENUM_VALUE(PG_SEARCH_GAVE_UP, "gave-up"))

G_DEFINE_FINAL_TYPE(PgLiveResult, pg_live_result, G_TYPE_OBJECT)

enum {
  PROP_ACTIVE = 1,
  PROP_STATE,
  PROP_HAS_RESULT,
  PROP_OUTGOING,
  PROP_SLOW,
  PROP_RUNNER,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static guint changed_signal, result_changed_signal;

static void
clear_argument(gpointer data)
{
  Argument *argument = data;

  if (argument->free_value != NULL)
    argument->free_value(argument->value);
}

static void
clear_attempt(gpointer data)
{
  Attempt *attempt = data;

  if (attempt->result != NULL)
    pg_discard_result(attempt->puzzle, attempt->result, attempt->search->free_result);
  if (attempt->findings != NULL)
    attempt->search->free_findings(attempt->findings);
  g_atomic_rc_box_release_full(attempt->argument, clear_argument);
  pg_puzzle_unref(attempt->puzzle);
}

static void
unref_attempt(gpointer attempt)
{
  g_atomic_rc_box_release_full(attempt, clear_attempt);
}

static gpointer
work(gconstpointer data, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  Attempt *attempt = g_atomic_rc_box_acquire((gpointer)data);
  PgSearchLimits limits = pg_search_limits_default(cancellable, progress);
  PgSearchInput input = {attempt->puzzle, &limits, attempt->argument->value, attempt->findings};

  limits.seconds = attempt->seconds;
  attempt->complete = TRUE;
  attempt->result = attempt->search->run(&input, &attempt->complete);
  return attempt;
}

static void
emit_changed(PgLiveResult *self, gboolean result_changed)
{
  g_object_ref(self); /* A listener to the first signal may drop the last reference. */
  if (result_changed)
    g_signal_emit(self, result_changed_signal, 0);
  g_signal_emit(self, changed_signal, 0);
  pg_notify_changed(self);
  g_object_unref(self);
}

static gboolean
is_searching(PgLiveResult *self)
{
  return self->current != NULL && self->current->state == PG_SEARCH_RUNNING;
}

/* Returns whether there was an outgoing result. */
static gboolean
drop_outgoing(PgLiveResult *self)
{
  gboolean had_one = self->outgoing != NULL;

  g_clear_handle_id(&self->grace_source, g_source_remove);
  g_clear_pointer(&self->outgoing, unref_attempt);
  return had_one;
}

static void launch_if_due(PgLiveResult *self);

static void
on_done(gpointer result, const GError *error, gpointer user_data)
{
  PgLiveResult *self = user_data;
  Attempt *attempt = result;

  if (attempt->complete)
    attempt->state = PG_SEARCH_COMPLETE;
  else
    attempt->state = pg_runner_was_stopped(self->runner) ? PG_SEARCH_STOPPED : PG_SEARCH_GAVE_UP;
  drop_outgoing(self);
  if (attempt == self->current)
    unref_attempt(attempt);
  else
    self->outgoing = attempt;
  launch_if_due(self);
  emit_changed(self, TRUE);
}

static void
launch_if_due(PgLiveResult *self)
{
  static const PgJob jobs[] = {
      [PG_LANE_FOREGROUND] = {work, unref_attempt, unref_attempt, PG_LANE_FOREGROUND},
      [PG_LANE_SEARCH] = {work, unref_attempt, unref_attempt, PG_LANE_SEARCH},
      [PG_LANE_THUMBNAIL] = {work, unref_attempt, unref_attempt, PG_LANE_THUMBNAIL},
  };

  if (!is_searching(self) || self->pause_source != 0 || pg_runner_is_running(self->runner))
    return;
  self->current->launched = TRUE;
  pg_runner_start(self->runner, &jobs[self->timing.lane], g_atomic_rc_box_acquire(self->current),
                  on_done, self);
}

static void
on_pause_over(gpointer user_data)
{
  PgLiveResult *self = user_data;

  self->pause_source = 0;
  launch_if_due(self);
}

static void
on_grace_over(gpointer user_data)
{
  PgLiveResult *self = user_data;

  self->grace_source = 0;
  emit_changed(self, drop_outgoing(self));
}

static void
on_progress(PgLiveResult *self)
{
  if (!pg_runner_is_running(self->runner) || !is_searching(self))
    return;
  self->current->slow = TRUE;
  emit_changed(self, FALSE);
}

static void
begin_attempt(PgLiveResult *self, gboolean has_time_limit)
{
  const PgSearch *search = self->search;
  double limit = search->seconds > 0 ? search->seconds : PG_SEARCH_SECONDS;

  self->current = g_atomic_rc_box_new(Attempt);
  *self->current = (Attempt){
      .search = search,
      .puzzle = pg_puzzle_ref(self->puzzle),
      .argument = g_atomic_rc_box_acquire(self->argument),
      .seconds = has_time_limit ? limit : 0,
      .findings = search->new_findings != NULL ? search->new_findings() : NULL,
      .state = PG_SEARCH_RUNNING,
  };
  launch_if_due(self);
}

static gboolean
starts_automatically(PgLiveResult *self)
{
  const PgSearch *search = self->search;

  return self->puzzle != NULL && !search->on_demand &&
         (search->is_heavy == NULL || !search->is_heavy(self->puzzle));
}

/* Ends the current attempt, and makes its result the outgoing one if `keep` allows. Returns whether
 * the result on show has gone. */
static gboolean
retire_attempt(PgLiveResult *self, PgKeep keep, gboolean cancel)
{
  g_clear_handle_id(&self->pause_source, g_source_remove);
  if (cancel)
    pg_runner_cancel(self->runner);
  if (self->current != NULL && !is_searching(self))
    self->outgoing = g_steal_pointer(&self->current);
  g_clear_pointer(&self->current, unref_attempt);

  if (keep == PG_KEEP_NOTHING || !starts_automatically(self))
    return drop_outgoing(self);
  /* Further edits do not prolong the grace, or a long stroke would keep an old result on show. */
  if (keep == PG_KEEP_BRIEFLY && self->outgoing != NULL && self->grace_source == 0)
    self->grace_source = g_timeout_add_once(self->timing.grace_milliseconds, on_grace_over, self);
  return FALSE;
}

static void
restart(PgLiveResult *self, PgKeep keep, gboolean cancel)
{
  gboolean result_changed = retire_attempt(self, keep, cancel);

  if (self->active && starts_automatically(self)) {
    if (keep != PG_KEEP_NOTHING && self->timing.pause_milliseconds > 0)
      self->pause_source = g_timeout_add_once(self->timing.pause_milliseconds, on_pause_over, self);
    begin_attempt(self, TRUE);
  }
  emit_changed(self, result_changed);
}

gboolean
pg_live_result_follows(PgLiveResult *self, const PgPuzzle *puzzle)
{
  return puzzle == self->puzzle ||
         (puzzle != NULL && self->puzzle != NULL && pg_puzzle_same_problem(puzzle, self->puzzle));
}

void
pg_live_result_follow(PgLiveResult *self, const PgPuzzle *puzzle, PgKeep keep)
{
  if (puzzle != NULL && self->search->suits != NULL && !self->search->suits(puzzle))
    puzzle = NULL;
  if (pg_live_result_follows(self, puzzle))
    return;
  g_clear_pointer(&self->puzzle, pg_puzzle_unref);
  self->puzzle = puzzle != NULL ? pg_puzzle_ref(puzzle) : NULL;
  self->lets_search_finish = puzzle != NULL && keep == PG_KEEP_UNTIL_REPLACED;
  restart(self, keep, !self->lets_search_finish);
}

void
pg_live_result_set_argument(PgLiveResult *self, gpointer argument, GDestroyNotify free_argument,
                            PgKeep keep)
{
  g_atomic_rc_box_release_full(self->argument, clear_argument);
  self->argument = g_atomic_rc_box_new(Argument);
  *self->argument = (Argument){argument, free_argument};
  self->lets_search_finish = FALSE;
  restart(self, keep, TRUE);
}

void
pg_live_result_drop_outgoing(PgLiveResult *self)
{
  /* A search that was left to finish would bring another outgoing result. */
  if (self->current == NULL || !self->current->launched) {
    pg_runner_cancel(self->runner);
    launch_if_due(self);
  }
  if (drop_outgoing(self))
    emit_changed(self, TRUE);
}

void
pg_live_result_set_active(PgLiveResult *self, gboolean active)
{
  if (active == self->active)
    return;
  self->active = active;
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ACTIVE]);
  if (active && self->current == NULL && starts_automatically(self))
    begin_attempt(self, TRUE);
  else if (!active && is_searching(self) && !(self->lets_search_finish && self->current->launched))
    retire_attempt(self, PG_KEEP_UNTIL_REPLACED, !self->lets_search_finish);
  emit_changed(self, FALSE);
}

void
pg_live_result_start(PgLiveResult *self)
{
  gboolean has_time_limit = pg_live_result_get_state(self) != PG_SEARCH_GAVE_UP;

  if (!self->active || self->puzzle == NULL)
    return;

  gboolean result_changed = retire_attempt(self, PG_KEEP_NOTHING, TRUE);

  begin_attempt(self, has_time_limit);
  emit_changed(self, result_changed);
}

void
pg_live_result_stop(PgLiveResult *self)
{
  g_clear_handle_id(&self->pause_source, g_source_remove);
  launch_if_due(self);
  pg_runner_stop(self->runner);
}

static const Attempt *
get_shown(PgLiveResult *self)
{
  static const Attempt none = {.state = PG_SEARCH_IDLE};

  if (self->outgoing != NULL)
    return self->outgoing;
  return self->current != NULL ? self->current : &none;
}

gconstpointer
pg_live_result_get(PgLiveResult *self)
{
  return get_shown(self)->state != PG_SEARCH_RUNNING ? get_shown(self)->result : NULL;
}

gpointer
pg_live_result_get_findings(PgLiveResult *self)
{
  return get_shown(self)->findings;
}

PgSearchState
pg_live_result_get_state(PgLiveResult *self)
{
  return get_shown(self)->state;
}

gboolean
pg_live_result_is_outgoing(PgLiveResult *self)
{
  return self->outgoing != NULL;
}

gboolean
pg_live_result_is_slow(PgLiveResult *self)
{
  return self->outgoing == NULL && is_searching(self) && self->current->slow;
}

PgRunner *
pg_live_result_get_runner(PgLiveResult *self)
{
  return self->runner;
}

PgLiveResult *
pg_live_result_new(const PgSearch *search, PgLiveTiming timing)
{
  PgLiveResult *self = g_object_new(PG_TYPE_LIVE_RESULT, NULL);

  self->search = search;
  self->timing = timing;
  return self;
}

static void
pg_live_result_finalize(GObject *object)
{
  PgLiveResult *self = PG_LIVE_RESULT(object);

  retire_attempt(self, PG_KEEP_NOTHING, TRUE);
  g_clear_pointer(&self->puzzle, pg_puzzle_unref);
  g_atomic_rc_box_release_full(self->argument, clear_argument);
  g_object_unref(self->runner);
  G_OBJECT_CLASS(pg_live_result_parent_class)->finalize(object);
}

static void
pg_live_result_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgLiveResult *self = PG_LIVE_RESULT(object);

  switch (id) {
  case PROP_ACTIVE:
    g_value_set_boolean(value, self->active);
    break;
  case PROP_STATE:
    g_value_set_enum(value, pg_live_result_get_state(self));
    break;
  case PROP_HAS_RESULT:
    g_value_set_boolean(value, pg_live_result_get(self) != NULL);
    break;
  case PROP_OUTGOING:
    g_value_set_boolean(value, pg_live_result_is_outgoing(self));
    break;
  case PROP_SLOW:
    g_value_set_boolean(value, pg_live_result_is_slow(self));
    break;
  case PROP_RUNNER:
    g_value_set_object(value, self->runner);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_live_result_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PgLiveResult *self = PG_LIVE_RESULT(object);

  switch (id) {
  case PROP_ACTIVE:
    pg_live_result_set_active(self, g_value_get_boolean(value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_live_result_class_init(PgLiveResultClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);

  object_class->get_property = pg_live_result_get_property;
  object_class->set_property = pg_live_result_set_property;
  object_class->finalize = pg_live_result_finalize;

  properties[PROP_ACTIVE] = g_param_spec_boolean("active", NULL, NULL, FALSE, PG_PARAM_SETTABLE);
  properties[PROP_STATE] = g_param_spec_enum("state", NULL, NULL, PG_TYPE_SEARCH_STATE,
                                             PG_SEARCH_IDLE, PG_PARAM_READABLE);
  properties[PROP_HAS_RESULT] =
      g_param_spec_boolean("has-result", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_OUTGOING] =
      g_param_spec_boolean("outgoing", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_SLOW] = g_param_spec_boolean("slow", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_RUNNER] =
      g_param_spec_object("runner", NULL, NULL, PG_TYPE_RUNNER, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  changed_signal = pg_signal_new(class, "changed");
  result_changed_signal = pg_signal_new(class, "result-changed");
}

static void
pg_live_result_init(PgLiveResult *self)
{
  self->argument = g_atomic_rc_box_new0(Argument);
  self->runner = pg_runner_new();
  pg_listen(self->runner, "progress", on_progress, self);
}
