#include "kinds/puyo/round.h"

#include "kinds/puyo/scenes.h"

static const PgTraceEffect effects[] = {
    [PG_PUYO_SEARCHING] = PG_TRACE_SCAN,
    [PG_PUYO_STARTED] = PG_TRACE_SCAN | PG_TRACE_REACH | PG_TRACE_ENQUEUE,
    [PG_PUYO_TOOK] = PG_TRACE_TAKE,
    [PG_PUYO_JOINED] = PG_TRACE_REACH | PG_TRACE_ENQUEUE,
    [PG_PUYO_TOO_FEW] = PG_TRACE_SCAN,
    [PG_PUYO_COLLECTED] = PG_TRACE_SCAN,
    [PG_PUYO_POPPED] = PG_TRACE_SCAN,
    [PG_PUYO_FELL] = PG_TRACE_SCAN,
    [PG_PUYO_DONE] = PG_TRACE_SCAN,
};

typedef struct {
  PgPuyoRound *round;
  const PgPuyoChain *chain;
} Recording;

static void
record(gpointer data, int event, PgPoint cell)
{
  const Recording *recording = data;
  PgPuyoRound *round = recording->round;
  guint step = pg_trace_log_add(round->log, event, cell, effects[event]);

  if (event == PG_PUYO_COLLECTED)
    g_array_append_val(round->collected, step);
  else if (event == PG_PUYO_POPPED)
    round->popped = pg_grid_fork(recording->chain->field);
}

PgPuyoRound *
pg_puyo_round_new(const PgPuzzle *puzzle, const PgGrid *field, const PgPuyoColumns *changed,
                  PgPuyoOutcome outcome)
{
  PgPuyoRound *round = g_atomic_rc_box_new0(PgPuyoRound);
  g_autoptr(PgPuyoChain) chain = pg_puyo_chain_resume(puzzle, field, changed, outcome);
  PgListener listener = {record, &(Recording){round, chain}};

  round->puzzle = pg_puzzle_ref(puzzle);
  round->log = pg_trace_log_new(field);
  round->n_columns = changed->count;
  round->before = outcome;
  round->field = pg_grid_ref(field);
  round->collected = g_array_new(FALSE, FALSE, sizeof(guint));
  round->groups = pg_puyo_chain_next_aloud(chain, &listener);
  round->after = chain->outcome;
  round->fallen = pg_grid_ref(chain->field);
  return round;
}

PgPuyoRound *
pg_puyo_round_ref(PgPuyoRound *round)
{
  return g_atomic_rc_box_acquire(round);
}

static void
clear_round(gpointer data)
{
  PgPuyoRound *round = data;

  pg_puzzle_unref(round->puzzle);
  pg_trace_log_free(round->log);
  pg_grid_unref(round->field);
  g_clear_pointer(&round->popped, pg_grid_unref);
  pg_grid_unref(round->fallen);
  g_clear_pointer(&round->groups, g_array_unref);
  g_array_unref(round->collected);
}

void
pg_puyo_round_unref(PgPuyoRound *round)
{
  g_atomic_rc_box_release_full(round, clear_round);
}

/* A flood starts where the scan stands, so its group is the list from that cell on. */
guint
pg_puyo_round_get_group_size(const PgPuyoRound *round, guint step)
{
  const PgTraceLog *log = round->log;
  const PgTraceEntry *entry = pg_trace_log_get(log, step);

  if (entry->scan.x < 0)
    return 0;
  return entry->tail - log->cells[entry->scan.y * log->width + entry->scan.x].tail + 1;
}

guint
pg_puyo_round_count_collected(const PgPuyoRound *round, guint step)
{
  guint count = 0;

  while (count < round->collected->len && g_array_index(round->collected, guint, count) <= step)
    count++;
  return count;
}

static PgScene *
scene_searching(const PgPuyoRound *round, guint step)
{
  const PgTraceLog *log = round->log;
  guint32 *marks = g_new0(guint32, (gsize)log->width * round->field->height);
  guint n_reached = pg_trace_log_get(log, step)->tail;
  guint n_collected = pg_puyo_round_count_collected(round, step);

  for (guint i = 0; i < n_reached; i++) {
    PgPoint cell = g_array_index(log->list, PgPoint, i);

    marks[cell.y * log->width + cell.x] = pg_trace_log_get_marks(log, step, cell);
  }
  for (guint group = 0; group < n_collected; group++) {
    guint found_at = g_array_index(round->collected, guint, group);
    guint end = pg_trace_log_get(log, found_at)->tail;

    for (guint i = end - pg_puyo_round_get_group_size(round, found_at); i < end; i++) {
      PgPoint cell = g_array_index(log->list, PgPoint, i);

      marks[cell.y * log->width + cell.x] |= PG_MARK_ACTIVE;
    }
  }
  return pg_puyo_scene_marked(round->puzzle, round->field, marks);
}

PgScene *
pg_puyo_round_scene(const PgPuyoRound *round, guint step, double phase)
{
  switch (pg_trace_log_get(round->log, step)->event) {
  case PG_PUYO_POPPED:
    if (phase < 1)
      return pg_puyo_scene_bursting(round->puzzle, round->field, round->popped, phase);
    return pg_puyo_scene_floating(round->puzzle, round->popped);
  case PG_PUYO_FELL:
    return pg_puyo_scene_falling(round->puzzle, round->popped, phase);
  default:
    return scene_searching(round, step);
  }
}
