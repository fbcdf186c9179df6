#include "kinds/mines/chords/graph.h"

#include "base/random.h"

typedef struct {
  PgChordGraph *graph;
  const PgChordPatch *patch;
  /* These hold an index plus 1, so that 0 means that there is none yet. */
  guint *candidate_at, *tie_at, *tie_of_hub;
} Builder;

static void
join(PgChordGraph *graph, PgChordCandidate *candidate, guint *number, PgTieKind kind)
{
  if (*number == 0) {
    graph->ties[graph->n_ties++] = (PgChordTie){.kind = kind};
    *number = graph->n_ties;
  }
  graph->ties[*number - 1].n_members++;
  candidate->ties[candidate->n_ties++] = *number - 1;
}

static void
add_candidate(Builder *builder, guint cell)
{
  PgChordGraph *graph = builder->graph;
  const PgChordBoard *roles = builder->patch->roles;
  PgPoint origin = builder->patch->origin;
  PgPoint point = pg_chord_board_point(roles, cell);
  guint index = graph->n_candidates++;
  PgChordCandidate *candidate = &graph->candidates[index];
  guint hubs[PG_PATCH_MAX_HUBS];
  guint n_hubs = pg_chord_patch_hubs_at(builder->patch, cell, hubs);

  *candidate = (PgChordCandidate){.cell = {origin.x + point.x, origin.y + point.y}};
  for (int i = 0; i < 9; i++) {
    guint other = i < 8 ? cell + roles->around[i] : cell;

    if (roles->cells[other] & PG_PATCH_MINE)
      join(graph, candidate, &builder->tie_at[other], PG_TIE_MINE);
    if (roles->cells[other] & PG_PATCH_ISLAND)
      join(graph, candidate, &builder->tie_at[other], PG_TIE_ISLAND);
    if (builder->candidate_at[other] != 0) {
      PgChordCandidate *earlier = &graph->candidates[builder->candidate_at[other] - 1];

      candidate->neighbours[candidate->n_neighbours++] = builder->candidate_at[other] - 1;
      earlier->neighbours[earlier->n_neighbours++] = index;
    }
  }
  for (guint i = 0; i < n_hubs; i++)
    join(graph, candidate, &builder->tie_of_hub[hubs[i]], PG_TIE_HUB);
  builder->candidate_at[cell] = index + 1;
}

void
pg_chord_graph_sort_members(PgChordGraph *graph, const guint *order)
{
  guint *next = graph->members;

  for (guint i = 0; i < graph->n_ties; i++) {
    graph->ties[i].members = next;
    next += graph->ties[i].n_members;
    graph->ties[i].n_members = 0;
  }
  for (guint i = 0; i < graph->n_candidates; i++) {
    guint index = order != NULL ? order[i] : i;
    const PgChordCandidate *candidate = &graph->candidates[index];

    for (guint j = 0; j < candidate->n_ties; j++) {
      PgChordTie *tie = &graph->ties[candidate->ties[j]];

      tie->members[tie->n_members++] = index;
    }
  }
}

PgChordGraph *
pg_chord_graph_new(const PgChordPatch *patch, const PgDeadline *deadline)
{
  g_autoptr(PgChordGraph) graph = g_new0(PgChordGraph, 1);
  g_autofree guint *candidate_at = g_new0(guint, patch->roles->size);
  g_autofree guint *tie_at = g_new0(guint, patch->roles->size);
  g_autofree guint *tie_of_hub = g_new0(guint, patch->n_hubs + 1);
  Builder builder = {graph, patch, candidate_at, tie_at, tie_of_hub};
  guint most_ties = patch->n_candidates * G_N_ELEMENTS(graph->candidates->ties) + 1;

  graph->candidates = g_new(PgChordCandidate, patch->n_candidates + 1);
  graph->ties = g_new(PgChordTie, most_ties);
  graph->members = g_new(guint, most_ties);
  for (guint cell = 0; cell < patch->roles->size; cell++) {
    if (pg_chord_is_poll_due(cell) && pg_deadline_has_passed(deadline))
      return NULL;
    if (patch->roles->cells[cell] & PG_PATCH_CANDIDATE)
      add_candidate(&builder, cell);
  }
  pg_chord_graph_sort_members(graph, NULL);
  return g_steal_pointer(&graph);
}

void
pg_chord_graph_free(PgChordGraph *graph)
{
  g_free(graph->candidates);
  g_free(graph->ties);
  g_free(graph->members);
  g_free(graph);
}

/* The rest of this file finds the order. The sweep's states multiply with the width of its front,
 * which counts the half-decided ties and the undecided candidates beside decided ones. So a greedy
 * walk moves the front across the board, running ahead where that narrows the front and hanging
 * back where it would widen. Several walks are tried, and more when the sweep looks costly.
 *
 * A walk finishes a cluster of candidates before it starts another. Independent parts of a board
 * are thus swept one after the other, and their states never multiply. */

enum {
  PORT_WIDTH = 2, /* A port adds more states than a tie, whose width is 1. */
  MAX_WIDTH = 130,
  MIN_WALKS = 4,
  MAX_WALKS = 400,
  MAX_STEPS = 2000000,   /* The most steps of all walks together. */
  UNIT = 64,             /* The score of widening the front by 1. */
  STATES_FOR_A_STEP = 8, /* One step of a walk costs about as much as this many states. */
};

/* Widening the front by 1 multiplies the states by about this factor. */
#define GROWTH 1.17

typedef enum {
  FAR,
  NEAR,   /* The candidate shares a mine or an island cell with a decided candidate. */
  BESIDE, /* The candidate is a neighbour of a decided one. */
  DECIDED,
} Stage;

typedef struct {
  const PgChordGraph *graph;
  const guint *by_columns;
  /* The candidate with the lowest score is decided next. A score is how much that would widen the
   * front, plus a little for how far along the walk's direction the candidate lies. */
  int *scores;
  guint8 *stages;
  guint *undecided;          /* How many undecided members each tie has. */
  guint *choices, n_choices; /* The candidates that are NEAR or BESIDE. */
  int width;
} Walk;

static void
bring_near(Walk *walk, guint index)
{
  if (walk->stages[index] == FAR) {
    walk->stages[index] = NEAR;
    walk->choices[walk->n_choices++] = index;
  }
}

static void
bring_beside(Walk *walk, guint index)
{
  const PgChordCandidate *candidate = &walk->graph->candidates[index];

  if (walk->stages[index] >= BESIDE)
    return;
  bring_near(walk, index);
  walk->stages[index] = BESIDE;
  walk->width += PORT_WIDTH;
  walk->scores[index] -= PORT_WIDTH * UNIT;
  for (guint i = 0; i < candidate->n_neighbours; i++)
    walk->scores[candidate->neighbours[i]] -= PORT_WIDTH * UNIT;
}

static void
advance_tie(Walk *walk, guint index)
{
  const PgChordTie *tie = &walk->graph->ties[index];
  gboolean begins = walk->undecided[index] == tie->n_members;
  guint left = --walk->undecided[index];
  int narrowing = begins + (left == 1);

  walk->width += begins - (left == 0);
  for (guint i = 0; i < tie->n_members && narrowing > 0; i++) {
    walk->scores[tie->members[i]] -= narrowing * UNIT;
    if (tie->kind != PG_TIE_HUB)
      bring_near(walk, tie->members[i]);
  }
}

static guint
decide_best(Walk *walk)
{
  guint best = 0;
  int lowest = G_MAXINT;

  for (guint i = 0; i < walk->n_choices; i++) {
    int score = walk->scores[walk->choices[i]];

    best = score < lowest ? i : best;
    lowest = MIN(score, lowest);
  }

  guint index = walk->choices[best];
  const PgChordCandidate *candidate = &walk->graph->candidates[index];

  walk->choices[best] = walk->choices[--walk->n_choices];
  bring_beside(walk, index);
  walk->stages[index] = DECIDED;
  walk->width -= PORT_WIDTH;
  for (guint i = 0; i < candidate->n_neighbours; i++)
    bring_beside(walk, candidate->neighbours[i]);
  for (guint i = 0; i < candidate->n_ties; i++)
    advance_tie(walk, candidate->ties[i]);
  return index;
}

/* `slope` is what one step to the right and one step down add to a score. */
static void
start(Walk *walk, PgPoint slope)
{
  const PgChordGraph *graph = walk->graph;

  walk->n_choices = 0;
  walk->width = 0;
  for (guint i = 0; i < graph->n_ties; i++)
    walk->undecided[i] = graph->ties[i].n_members;
  for (guint i = 0; i < graph->n_candidates; i++) {
    const PgChordCandidate *candidate = &graph->candidates[i];
    int widening = candidate->n_neighbours * PORT_WIDTH;

    for (guint j = 0; j < candidate->n_ties; j++)
      widening += graph->ties[candidate->ties[j]].n_members > 1;
    walk->scores[i] = widening * UNIT + candidate->cell.x * slope.x + candidate->cell.y * slope.y;
    walk->stages[i] = FAR;
  }
}

/* Returns the nth candidate of a straight sweep along the steeper axis of `slope`. */
static guint
nth_along(const Walk *walk, PgPoint slope, guint n)
{
  guint last = walk->graph->n_candidates - 1;

  if (ABS(slope.x) > ABS(slope.y))
    return walk->by_columns[slope.x > 0 ? n : last - n];
  return slope.y > 0 ? n : last - n;
}

/* Returns an estimate of the sweep's states in all, or `limit` if the walk gives up. `states` holds
 * an estimate for each width. */
static double
take_walk(Walk *walk, PgPoint slope, const double *states, double limit, guint *order,
          const PgDeadline *deadline)
{
  double total = 0;
  guint seed = 0;

  start(walk, slope);
  for (guint i = 0; i < walk->graph->n_candidates; i++) {
    while (walk->n_choices == 0)
      bring_near(walk, nth_along(walk, slope, seed++));
    order[i] = decide_best(walk);
    if (walk->width > MAX_WIDTH || (pg_chord_is_poll_due(i) && pg_deadline_has_passed(deadline)))
      return limit;
    total += states[walk->width];
    if (total >= limit)
      return limit;
  }
  return total;
}

static guint *
sort_by_columns(const PgChordGraph *graph)
{
  guint *sorted = g_new(guint, graph->n_candidates + 1);
  int right = 0;

  for (guint i = 0; i < graph->n_candidates; i++)
    right = MAX(right, graph->candidates[i].cell.x);

  g_autofree guint *starts = g_new0(guint, right + 2);

  for (guint i = 0; i < graph->n_candidates; i++)
    starts[graph->candidates[i].cell.x + 1]++;
  for (int x = 0; x < right; x++)
    starts[x + 1] += starts[x];
  for (guint i = 0; i < graph->n_candidates; i++)
    sorted[starts[graph->candidates[i].cell.x]++] = i;
  return sorted;
}

/* The walks take the four directions in turn, each time with another steepness and slant. */
static PgPoint
choose_slope(guint number)
{
  PgRandom random = pg_random_start(0, number);
  int along = UNIT / 5 + (int)pg_random_below(&random, UNIT);
  int across = (int)pg_random_below(&random, 2 * along) - along;

  if (number & 1)
    along = -along;
  return number & 2 ? (PgPoint){across, along} : (PgPoint){along, across};
}

guint *
pg_chord_graph_find_order(const PgChordGraph *graph, const PgDeadline *deadline)
{
  guint room = graph->n_candidates + 1;
  g_autofree guint *by_columns = sort_by_columns(graph);
  g_autofree int *scores = g_new(int, room);
  g_autofree guint8 *stages = g_new(guint8, room);
  g_autofree guint *undecided = g_new(guint, graph->n_ties + 1);
  g_autofree guint *choices = g_new(guint, room);
  g_autofree guint *order = g_new(guint, room);
  Walk walk = {graph, by_columns, scores, stages, undecided, choices};
  double states[MAX_WIDTH + 1] = {1};
  double least = G_MAXDOUBLE;
  guint *best = NULL;

  for (int width = 1; width <= MAX_WIDTH; width++)
    states[width] = states[width - 1] * GROWTH;
  for (guint i = 0; i < MAX_WALKS && !pg_deadline_has_passed(deadline); i++) {
    double steps = (double)i * room;

    if (i >= MIN_WALKS && (steps > MAX_STEPS || steps * STATES_FOR_A_STEP > least))
      break;

    double total = take_walk(&walk, choose_slope(i), states, least, order, deadline);

    if (total < least) {
      least = total;
      g_free(best);
      best = g_memdup2(order, room * sizeof *order);
    }
  }
  return best;
}
