#include "kinds/mines/chords/sweep.h"

#include "base/bits.h"
#include "kinds/mines/chords/dominance.h"

/* These caps bound the memory of a sweep. */
enum {
  MAX_CANDIDATES = 400000,
  MAX_TRAIL = 8 * 1024 * 1024 - 1,
  MAX_GROUPS = 64, /* The most groups in one state. */
};

/* A trail is a linked list of a state's chords, from the latest back. States with the same earlier
 * chords share those entries. Entry 0 is the empty trail. */
typedef struct {
  guint candidate, before;
} TrailEntry;

typedef struct {
  GArray *states, *children; /* PgChordStates. */
  GArray *groups, *child_groups;
  GArray *trail;
} Sweep;

static void
sweep_clear(Sweep *sweep)
{
  g_array_unref(sweep->states);
  g_array_unref(sweep->children);
  g_array_unref(sweep->groups);
  g_array_unref(sweep->child_groups);
  g_array_unref(sweep->trail);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sweep, sweep_clear)

/* A group that nothing more can join is forgotten. Its left click is already in the cost. */
static inline void
add_group(PgChordState *state, guint64 ports)
{
  state->groups[state->n_groups] = ports;
  state->n_groups += ports != 0;
}

static inline void
finish(PgChordState *state, const PgChordStep *step)
{
  guint ports = 0;

  state->bonuses &= step->bonuses_left;
  for (guint i = 0; i < step->n_pools; i++) {
    const PgChordPool *pool = &step->pools[i];

    state->bonuses =
        (state->bonuses & ~pool->bits) | pool->lowest[pg_bits_count(state->bonuses & pool->bits)];
  }
  for (guint i = 0; i < state->n_groups; i++)
    ports += pg_bits_count(state->groups[i]);
  state->n_bits = MIN(pg_bits_count(state->bonuses) + ports, G_MAXUINT8);
}

/* Makes the state that skips the candidate and the state that chords it. The `groups` of both must
 * point to enough room. */
static inline void
branch(const PgChordState *parent, const PgChordStep *step, PgChordState *passed,
       PgChordState *chorded)
{
  guint64 bonuses = parent->bonuses | step->new_islands;
  guint64 joined = step->neighbours;
  /* A chord costs itself, a left click for its group and its flags, less the state's bonuses. */
  int price = 2 + (int)pg_bits_count(step->mines) -
              (int)pg_bits_count(bonuses & (step->mines | step->islands));

  for (guint i = 0; i < parent->n_groups + step->n_new_hubs; i++) {
    guint64 ports = i < parent->n_groups ? parent->groups[i] : step->new_hubs[i - parent->n_groups];

    for (guint j = 0; j < step->n_splits; j++)
      ports |= ports & step->splits[j].hub ? step->splits[j].ports : 0;

    gboolean joins = (ports & step->port) != 0;

    add_group(passed, ports & step->ports_left);
    add_group(chorded, joins ? 0 : ports & step->ports_left);
    joined |= joins ? ports : 0;
    price -= joins;
  }
  add_group(chorded, joined & step->ports_left);
  passed->cost = parent->cost;
  passed->bonuses = bonuses;
  chorded->cost = parent->cost + price;
  chorded->bonuses = (bonuses | step->mines) & ~step->islands;
  finish(passed, step);
  finish(chorded, step);
}

/* Returns the number of children, or 0 if one could have too many groups. */
static guint
branch_all(Sweep *sweep, const PgChordStep *step)
{
  const PgChordState *states = &g_array_index(sweep->states, PgChordState, 0);
  guint most_groups = 0, n_children = 0;

  for (guint i = 0; i < sweep->states->len; i++)
    most_groups = MAX(most_groups, states[i].n_groups);

  guint room = most_groups + step->n_new_hubs + 1;

  if (room > MAX_GROUPS)
    return 0;
  g_array_set_size(sweep->children, 2 * sweep->states->len);
  g_array_set_size(sweep->child_groups, sweep->children->len * room);

  PgChordState *children = &g_array_index(sweep->children, PgChordState, 0);
  guint64 *groups = &g_array_index(sweep->child_groups, guint64, 0);

  for (guint i = 0; i < sweep->states->len; i++, groups += 2 * room) {
    PgChordState passed = {.trail = states[i].trail, .groups = groups};
    PgChordState chorded = {.trail = states[i].trail, .groups = groups + room, .chorded = TRUE};

    branch(&states[i], step, &passed, &chorded);
    children[n_children++] = passed;
    /* Many chords are plainly useless, and dropping them here spares the pruner the work. */
    if (!pg_chord_state_dominates(&passed, &chorded, step->relations))
      children[n_children++] = chorded;
  }
  return n_children;
}

static gboolean
decide(Sweep *sweep, PgChordPruner *pruner, guint candidate, const PgChordStep *step)
{
  guint n_children = branch_all(sweep, step);
  GArray *spare = sweep->groups;

  if (n_children == 0)
    return FALSE;
  sweep->groups = sweep->child_groups;
  sweep->child_groups = spare;
  g_array_set_size(sweep->states, n_children);

  PgChordState *states = &g_array_index(sweep->states, PgChordState, 0);
  guint n_kept = pg_chord_pruner_run(pruner, &g_array_index(sweep->children, PgChordState, 0),
                                     n_children, step->relations, states);
  guint end = sweep->trail->len;

  g_array_set_size(sweep->states, n_kept);
  g_array_set_size(sweep->trail, end + n_kept);
  for (guint i = 0; i < n_kept; i++)
    if (states[i].chorded) {
      g_array_index(sweep->trail, TrailEntry, end) = (TrailEntry){candidate, states[i].trail};
      states[i].trail = end++;
    }
  g_array_set_size(sweep->trail, end);
  return n_kept > 0;
}

static GArray *
sweep_graph(const PgChordGraph *graph, const guint *order, const PgSweepLimits *limits)
{
  g_autoptr(PgChordFront) front = pg_chord_front_new(graph);
  g_autoptr(PgChordPruner) pruner =
      pg_chord_pruner_new(limits->max_work, limits->threads, limits->deadline);
  g_auto(Sweep) sweep = {
      .states = g_array_new(FALSE, FALSE, sizeof(PgChordState)),
      .children = g_array_new(FALSE, FALSE, sizeof(PgChordState)),
      .groups = g_array_new(FALSE, FALSE, sizeof(guint64)),
      .child_groups = g_array_new(FALSE, FALSE, sizeof(guint64)),
      .trail = g_array_new(FALSE, FALSE, sizeof(TrailEntry)),
  };

  g_array_append_vals(sweep.states, &(PgChordState){0}, 1);
  g_array_append_vals(sweep.trail, &(TrailEntry){0}, 1);
  for (guint i = 0; i < graph->n_candidates; i++) {
    PgChordStep step;

    if (!pg_chord_front_advance(front, order[i], &step) || !decide(&sweep, pruner, order[i], &step))
      return NULL;
    if (sweep.states->len > limits->max_states ||
        sweep.trail->len + 2 * sweep.states->len > MAX_TRAIL)
      return NULL;
    pg_progress_set(limits->progress, graph->n_candidates + i, 2 * graph->n_candidates);
  }

  GArray *points = g_array_new(FALSE, FALSE, sizeof(PgPoint));
  const TrailEntry *trail = &g_array_index(sweep.trail, TrailEntry, 0);

  for (guint i = g_array_index(sweep.states, PgChordState, 0).trail; i != 0; i = trail[i].before)
    g_array_append_val(points, graph->candidates[trail[i].candidate].cell);
  return points;
}

static PgChordGraph *
make_graph(const PgChordBoard *board, PgRect area, const PgDeadline *deadline)
{
  g_autoptr(PgChordPatch) patch = pg_chord_patch_new(board, area, deadline);

  /* A huge patch fails early, as the reduction seldom leaves less than a tenth of it. */
  if (patch == NULL || patch->n_candidates / 10 > MAX_CANDIDATES ||
      !pg_chord_patch_reduce(patch, deadline) || patch->n_candidates > MAX_CANDIDATES)
    return NULL;
  return pg_chord_graph_new(patch, deadline);
}

GArray *
pg_chord_sweep(const PgChordBoard *board, PgRect area, const PgSweepLimits *limits)
{
  g_autoptr(PgChordGraph) graph = make_graph(board, area, limits->deadline);
  g_autofree guint *order = graph ? pg_chord_graph_find_order(graph, limits->deadline) : NULL;

  if (order == NULL)
    return NULL;
  pg_chord_graph_sort_members(graph, order);
  return sweep_graph(graph, order, limits);
}

void
pg_chord_board_choose(PgChordBoard *board, PgRect area, const GArray *points)
{
  for (int y = area.y; y < area.y + area.height; y++) {
    guint8 *row = board->cells + pg_chord_board_index(board, area.x, y);

    for (int x = 0; x < area.width; x++)
      row[x] &= ~PG_CHORD_CHOSEN;
  }
  for (guint i = 0; i < points->len; i++) {
    PgPoint point = g_array_index(points, PgPoint, i);

    board->cells[pg_chord_board_index(board, point.x, point.y)] |= PG_CHORD_CHOSEN;
  }
}
