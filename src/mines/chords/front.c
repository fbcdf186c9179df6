#include "mines/chords/front.h"

#include "mines/bits.h"

typedef struct {
  guint64 bit;     /* Its bonus, or for a hub its port, while it has one. */
  guint64 ports;   /* Of a hub's members. */
  guint n_decided; /* Members. */
  guint n_ported;  /* A hub's members that have or had a port. */
} TieState;

struct PgChordFront {
  const PgChordGraph *graph;
  guint64 *port_of; /* For each candidate; 0 before it has one and after it is decided. */
  guint8 *decided;
  TieState *ties;
  guint64 ports, bonuses; /* The bits in use. */
  guint tie_of_bonus[PG_FRONT_BITS];
  guint64 linked[PG_FRONT_BITS];
};

PgChordFront *
pg_chord_front_new(const PgChordGraph *graph)
{
  PgChordFront *front = g_new0(PgChordFront, 1);

  front->graph = graph;
  front->port_of = g_new0(guint64, graph->n_candidates);
  front->decided = g_new0(guint8, graph->n_candidates);
  front->ties = g_new0(TieState, graph->n_ties);
  return front;
}

void
pg_chord_front_free(PgChordFront *front)
{
  g_free(front->port_of);
  g_free(front->decided);
  g_free(front->ties);
  g_free(front);
}

/* Returns 0 if all are in use. */
static guint64
take_bit(guint64 *used)
{
  guint64 bit = ~*used & (*used + 1);

  *used |= bit;
  return bit;
}

static void
link_port(PgChordFront *front, guint64 port, guint64 others)
{
  front->linked[pg_lowest_bit(port)] = others | port;
  for (guint64 rest = front->ports & ~port; rest != 0; rest &= rest - 1) {
    guint64 *linked = &front->linked[pg_lowest_bit(rest)];

    *linked = others & rest & -rest ? *linked | port : *linked & ~port;
  }
}

static void
split_hub(PgChordStep *step, guint64 hub, guint64 port)
{
  guint i = 0;

  while (i < step->n_splits && step->splits[i].hub != hub)
    i++;
  step->n_splits = MAX(step->n_splits, i + 1);
  step->splits[i].hub = hub;
  step->splits[i].ports |= port;
}

/* Gives a candidate its port, unless it has one. Adds to `spent` the ports of hubs that no longer
 * stand for anyone. */
static gboolean
open_port(PgChordFront *front, guint index, PgChordStep *step, guint64 *spent)
{
  if (front->port_of[index] != 0 || front->decided[index])
    return TRUE;

  const PgChordCandidate *candidate = &front->graph->candidates[index];
  guint64 port = take_bit(&front->ports);
  guint64 others = 0;

  if (port == 0)
    return FALSE;
  front->port_of[index] = port;
  for (guint i = 0; i < candidate->n_neighbours; i++)
    others |= front->port_of[candidate->neighbours[i]];
  for (guint i = 0; i < candidate->n_ties; i++) {
    const PgChordTie *tie = &front->graph->ties[candidate->ties[i]];
    TieState *hub = &front->ties[candidate->ties[i]];

    if (tie->kind != PG_TIE_HUB)
      continue;
    others |= hub->ports | hub->bit;
    hub->ports |= port;
    if (hub->bit != 0)
      split_hub(step, hub->bit, port);
    if (++hub->n_ported == tie->n_members) {
      *spent |= hub->bit;
      hub->bit = 0;
    }
  }
  link_port(front, port, others);
  return TRUE;
}

static gboolean
advance_hub(PgChordFront *front, guint index, PgChordStep *step)
{
  TieState *hub = &front->ties[index];

  if (hub->n_decided++ == 0) {
    if (hub->n_ported < front->graph->ties[index].n_members) {
      hub->bit = take_bit(&front->ports);
      if (hub->bit == 0)
        return FALSE;
      link_port(front, hub->bit, hub->ports);
    }
    step->new_hubs[step->n_new_hubs++] = hub->ports | hub->bit;
  }
  hub->ports &= ~step->port;
  return TRUE;
}

static gboolean
advance_bonus(PgChordFront *front, guint index, PgChordStep *step, guint64 *spent)
{
  const PgChordTie *tie = &front->graph->ties[index];
  TieState *state = &front->ties[index];

  if (state->n_decided++ == 0) {
    state->bit = take_bit(&front->bonuses);
    if (state->bit == 0)
      return FALSE;
    front->tie_of_bonus[pg_lowest_bit(state->bit)] = index;
    if (tie->kind == PG_TIE_ISLAND)
      step->new_islands |= state->bit;
  }
  *(tie->kind == PG_TIE_MINE ? &step->mines : &step->islands) |= state->bit;
  if (state->n_decided == tie->n_members)
    *spent |= state->bit;
  return TRUE;
}

static gboolean
have_same_future(const PgChordFront *front, guint a, guint b)
{
  const PgChordTie *ties = front->graph->ties;
  const guint *rest_a = ties[a].members + front->ties[a].n_decided;
  const guint *rest_b = ties[b].members + front->ties[b].n_decided;
  guint length = ties[a].n_members - front->ties[a].n_decided;

  return *rest_a == *rest_b && length == ties[b].n_members - front->ties[b].n_decided &&
         memcmp(rest_a, rest_b, length * sizeof *rest_a) == 0;
}

/* Only the pools of the bonuses that the step touches can have changed. */
static void
find_pools(const PgChordFront *front, PgChordStep *step)
{
  for (guint64 touched = (step->mines | step->islands) & front->bonuses; touched != 0;) {
    guint tie = front->tie_of_bonus[pg_lowest_bit(touched)];
    PgChordPool *pool = &step->pools[step->n_pools];
    guint size = 0;

    pool->bits = 0;
    for (guint64 rest = front->bonuses; rest != 0; rest &= rest - 1)
      if (have_same_future(front, tie, front->tie_of_bonus[pg_lowest_bit(rest)])) {
        pool->bits |= rest & -rest;
        pool->lowest[++size] = pool->bits;
      }
    touched &= ~pool->bits;
    step->n_pools += size > 1;
  }
}

gboolean
pg_chord_front_advance(PgChordFront *front, guint index, PgChordStep *step)
{
  const PgChordCandidate *candidate = &front->graph->candidates[index];
  guint64 spent_ports = 0, spent_bonuses = 0;

  *step = (PgChordStep){.linked = front->linked};
  if (!open_port(front, index, step, &spent_ports))
    return FALSE;
  step->port = front->port_of[index];
  for (guint i = 0; i < candidate->n_neighbours; i++) {
    if (!open_port(front, candidate->neighbours[i], step, &spent_ports))
      return FALSE;
    step->neighbours |= front->port_of[candidate->neighbours[i]];
  }
  for (guint i = 0; i < candidate->n_ties; i++) {
    guint tie = candidate->ties[i];

    if (front->graph->ties[tie].kind == PG_TIE_HUB
            ? !advance_hub(front, tie, step)
            : !advance_bonus(front, tie, step, &spent_bonuses))
      return FALSE;
  }
  front->decided[index] = TRUE;
  front->port_of[index] = 0;
  step->ports_left = front->ports &= ~(spent_ports | step->port);
  step->bonuses_left = front->bonuses &= ~spent_bonuses;
  find_pools(front, step);
  return TRUE;
}
