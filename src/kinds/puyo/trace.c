/* A long chain has millions of steps, so none is kept. The solver runs once to count those
 * of each round. The round that is asked about is then played again, on the field that the links
 * replay from their checkpoints. */
#include "kinds/puyo/trace.h"

#include "base/error.h"
#include "base/words.h"
#include "kinds/puyo/links.h"
#include "kinds/puyo/scenes.h"
#include "kinds/puyo/sentences.h"

#include <glib/gi18n.h>

static const double STEP_SECONDS = 0.3;

enum {
  LINE_REPEAT,
  LINE_SCAN,
  LINE_ENQUEUE,
  LINE_WHILE,
  LINE_TAKE,
  LINE_JOIN,
  LINE_COLLECT,
  LINE_STOP,
  LINE_POP,
  LINE_FALL,
  N_LINES,
};

/* Rules under which nothing falls first leave out the first line. */
static const PgCodeLine code[1 + N_LINES] = {
    /* Translators: this and the next ten are lines of pseudocode. */
    {0, N_("let floating pieces fall")},
    [1 + LINE_REPEAT] = {0, N_("repeat, with nothing visited:")},
    [1 + LINE_SCAN] = {1, N_("for each unvisited puyo:")},
    [1 + LINE_ENQUEUE] = {2, N_("visit it and queue it")},
    [1 + LINE_WHILE] = {2, N_("while the queue has cells:")},
    [1 + LINE_TAKE] = {3, N_("take the first one")},
    [1 + LINE_JOIN] = {3, N_("visit and queue new matches")},
    [1 + LINE_COLLECT] = {2, N_("if enough, collect the group")},
    [1 + LINE_STOP] = {1, N_("if none collected, stop")},
    [1 + LINE_POP] = {1, N_("pop them all together")},
    [1 + LINE_FALL] = {1, N_("let the rest fall")},
};

static const int lines[] = {
    [PG_PUYO_SEARCHING] = LINE_REPEAT, [PG_PUYO_STARTED] = LINE_ENQUEUE,
    [PG_PUYO_TOOK] = LINE_TAKE,        [PG_PUYO_JOINED] = LINE_JOIN,
    [PG_PUYO_TOO_FEW] = LINE_COLLECT,  [PG_PUYO_COLLECTED] = LINE_COLLECT,
    [PG_PUYO_POPPED] = LINE_POP,       [PG_PUYO_FELL] = LINE_FALL,
    [PG_PUYO_DONE] = LINE_STOP,
};

/* What it takes, besides the field, to play a round again. */
typedef struct {
  guint steps_before;
  PgPuyoOutcome outcome;
  PgPuyoColumns changed;
} Bookmark;

/* Steps that follow each other are mostly of one round. */
typedef struct {
  GMutex mutex;
  PgPuyoRound *round;
} Cache;

typedef struct {
  PgTrace parent;
  PgGrid *start; /* The field of the first search. */
  PgTimeline *links;
  GArray *bookmarks; /* One for each link, and one for the search that finds none. */
  Cache *cache;
} Trace;

static const Bookmark *
get_bookmark(const Trace *self, guint n_links)
{
  return &g_array_index(self->bookmarks, Bookmark, n_links);
}

static PgPuyoRound *
replay_round(const Trace *self, guint n_links)
{
  const Bookmark *bookmark = get_bookmark(self, n_links);
  g_autoptr(PgPuyoLink) link = n_links > 0 ? pg_puyo_links_get(self->links, n_links) : NULL;

  return pg_puyo_round_new(self->parent.timeline.puzzle, link != NULL ? link->after : self->start,
                           &bookmark->changed, bookmark->outcome);
}

/* Turns `*step` into a step of the round that it returns. NULL for step 0 and the first fall. */
static PgPuyoRound *
find_round(const Trace *self, guint *step)
{
  if (*step <= get_bookmark(self, 0)->steps_before)
    return NULL;

  guint move = pg_trace_get_move(&self->parent, *step);
  guint n_links = *step > pg_trace_get_span(&self->parent, move).last ? move : move - 1;
  Cache *cache = self->cache;

  g_mutex_lock(&cache->mutex);
  if (cache->round == NULL || cache->round->before.chains != n_links) {
    g_clear_pointer(&cache->round, pg_puyo_round_unref);
    cache->round = replay_round(self, n_links);
  }
  PgPuyoRound *round = pg_puyo_round_ref(cache->round);
  g_mutex_unlock(&cache->mutex);

  *step -= get_bookmark(self, n_links)->steps_before;
  return round;
}

static void
describe(const PgTimeline *timeline, guint step, PgCaption *caption)
{
  g_autoptr(PgPuyoRound) round = find_round((const Trace *)timeline, &step);

  *caption = round != NULL ? pg_puyo_describe_event(round, step)
                           : pg_puyo_describe_first_fall(timeline->puzzle->grid);
}

static PgScene *
make_scene(const PgTimeline *timeline, guint step, double phase)
{
  g_autoptr(PgPuyoRound) round = find_round((const Trace *)timeline, &step);

  if (round != NULL)
    return pg_puyo_round_scene(round, step, phase);
  if (step == 0)
    return pg_puyo_sketch(timeline->puzzle);
  return pg_puyo_scene_falling(timeline->puzzle, timeline->puzzle->grid, phase);
}

static double
get_duration(const PgTimeline *timeline, guint step)
{
  return STEP_SECONDS;
}

static void
inspect(const PgTrace *trace, guint step, PgTraceState *state)
{
  g_autoptr(PgPuyoRound) round = find_round((const Trace *)trace, &step);
  PgPuyoOutcome outcome = {0};
  guint size = 0;
  guint collected = 0;

  if (round != NULL) {
    PgPuyoEvent event = pg_trace_log_get(round->log, step)->event;

    state->line = (int)trace->n_lines - N_LINES + lines[event];
    pg_trace_log_read_queue(round->log, step, state);
    outcome = event == PG_PUYO_POPPED || event == PG_PUYO_FELL ? round->after : round->before;
    size = pg_puyo_round_get_group_size(round, step);
    collected = pg_puyo_round_count_collected(round, step);
  } else if (step > 0) {
    state->line = 0;
  }
  /* Translators: how many rounds of pops a chain has had. */
  pg_trace_state_add_counter(state, _("Chain"), outcome.chains);
  pg_trace_state_add_counter(state, _("Score"), outcome.score);
  pg_trace_state_add_counter(state, _("Group size"), size);
  pg_trace_state_add_counter(state, _("Groups to pop"), collected);
}

static void
clear_trace(PgTimeline *timeline)
{
  Trace *self = (Trace *)timeline;

  g_array_unref(self->parent.moves);
  pg_grid_unref(self->start);
  g_clear_pointer(&self->links, pg_timeline_unref);
  g_array_unref(self->bookmarks);
  g_clear_pointer(&self->cache->round, pg_puyo_round_unref);
  g_mutex_clear(&self->cache->mutex);
  g_free(self->cache);
}

static void
count_step(gpointer data, int event, PgPoint cell)
{
  ((PgTimeline *)data)->length++;
}

static gboolean
count_rounds(Trace *self, PgPuyoChain *chain, guint max_steps, GCancellable *cancellable,
             GError **error)
{
  PgTimeline *timeline = &self->parent.timeline;
  PgTraceSpan span = {0};

  while (!g_cancellable_set_error_if_cancelled(cancellable, error)) {
    Bookmark bookmark = {timeline->length, chain->outcome, chain->changed};
    g_autoptr(GArray) groups = pg_puyo_chain_next_aloud(chain, &(PgListener){count_step, timeline});

    if (timeline->length > max_steps)
      return pg_fail(error, PG_ERROR_LIMIT, 0,
                     _("Single steps are shown for chains of up to %s steps"),
                     pg_numeral(max_steps).text);
    g_array_append_val(self->bookmarks, bookmark);
    if (groups == NULL)
      return TRUE;
    span = (PgTraceSpan){span.last + 1, timeline->length};
    g_array_append_val(self->parent.moves, span);
  }
  return FALSE;
}

PgTrace *
pg_puyo_trace_new_within(const PgPuzzle *puzzle, guint max_steps, GCancellable *cancellable,
                         GError **error)
{
  static const PgTraceClass class = {{describe, make_scene, get_duration, clear_trace}, inspect};
  g_autoptr(PgPuyoChain) chain = pg_puyo_chain_new(puzzle);
  g_autoptr(PgTrace) trace = pg_trace_new(sizeof(Trace), &class, puzzle);
  Trace *self = (Trace *)trace;

  trace->code = chain->rules.fall_first ? code : code + 1;
  trace->n_lines = chain->rules.fall_first ? 1 + N_LINES : N_LINES;
  trace->timeline.length = pg_grid_equal(chain->field, puzzle->grid) ? 0 : 1; /* The first fall. */
  self->start = pg_grid_fork(chain->field);
  self->bookmarks = g_array_new(FALSE, FALSE, sizeof(Bookmark));
  self->cache = g_new0(Cache, 1);
  g_mutex_init(&self->cache->mutex);

  if (!count_rounds(self, chain, max_steps, cancellable, error))
    return NULL;
  self->links = pg_puyo_links_new(puzzle, cancellable);
  return g_cancellable_set_error_if_cancelled(cancellable, error) ? NULL : g_steal_pointer(&trace);
}

PgTrace *
pg_puyo_trace_new(const PgPuzzle *puzzle, GCancellable *cancellable, GError **error)
{
  return pg_puyo_trace_new_within(puzzle, PG_TRACE_MAX_STEPS, cancellable, error);
}
