#include "kinds/mines/chords/front.h"

#include "base/bits.h"

typedef struct {
  guint64 bit;     /* The tie's bonus or, for a hub, its port; 0 while it has none. */
  guint64 ports;   /* The ports of a hub's members. */
  guint n_decided; /* How many of the tie's members are decided. */
  guint n_ported;  /* How many of a hub's members have or had a port. */
} TieState;

struct PgChordFront {
  const PgChordGraph *graph;
  guint64 *port_of; /* Each candidate's port; 0 before it gets one, and once it is decided. */
  guint8 *decided;
  TieState *ties;
  guint64 ports, bonuses; /* The bits in use. */
  guint tie_of_bonus[PG_FRONT_BITS];
  PgChordRelations relations;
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

/* Marks the lowest free bit as used and returns it, or returns 0 if no bit is free. */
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
  front->relations.linked[pg_lowest_bit(port)] = others | port;
  for (guint64 rest = front->ports & ~port; rest != 0; rest &= rest - 1) {
    guint64 *linked = &front->relations.linked[pg_lowest_bit(rest)];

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
 * stand for any candidate. Returns FALSE if no bit is free. */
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

/* The number of undecided members that two mines or island cells have in common. */
static guint
count_shared(const PgChordFront *front, guint a, guint b)
{
  const PgChordTie *ties = front->graph->ties;
  guint shared = 0;

  for (guint i = front->ties[a].n_decided; i < ties[a].n_members; i++)
    for (guint j = front->ties[b].n_decided; j < ties[b].n_members; j++)
      shared += ties[a].members[i] == ties[b].members[j];
  return shared;
}

static guint
count_undecided(const PgChordFront *front, guint tie)
{
  return front->graph->ties[tie].n_members - front->ties[tie].n_decided;
}

/* Compares a bonus with every other bonus, and collects those with the same members in `equals`. */
static void
relate_bonus(PgChordFront *front, guint bonus, PgChordPool *equals)
{
  guint64 *as_good = front->relations.as_good;
  guint tie = front->tie_of_bonus[bonus];
  guint n_equals = 0;

  as_good[bonus] = equals->bits = 0;
  for (guint64 rest = front->bonuses; rest != 0; rest &= rest - 1) {
    guint other = pg_lowest_bit(rest);
    guint shared = count_shared(front, tie, front->tie_of_bonus[other]);
    gboolean no_better = shared == count_undecided(front, tie);
    gboolean no_worse = shared == count_undecided(front, front->tie_of_bonus[other]);

    as_good[bonus] |= (guint64)no_better << other;
    as_good[other] = (as_good[other] & ~((guint64)1 << bonus)) | (guint64)no_worse << bonus;
    if (no_better && no_worse) {
      equals->bits |= rest & -rest;
      equals->lowest[++n_equals] = equals->bits;
    }
  }
}

/* Compares again only the bonuses that the step touches, since no others have changed. */
static void
relate_bonuses(PgChordFront *front, PgChordStep *step)
{
  guint64 pooled = 0;

  for (guint64 rest = (step->mines | step->islands) & front->bonuses; rest != 0; rest &= rest - 1) {
    PgChordPool *pool = &step->pools[step->n_pools];

    relate_bonus(front, pg_lowest_bit(rest), pool);
    step->n_pools += pg_bits_count(pool->bits & ~pooled) > 1;
    pooled |= pool->bits;
  }
}

gboolean
pg_chord_front_advance(PgChordFront *front, guint index, PgChordStep *step)
{
  const PgChordCandidate *candidate = &front->graph->candidates[index];
  guint64 spent_ports = 0, spent_bonuses = 0;

  *step = (PgChordStep){.relations = &front->relations};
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
  relate_bonuses(front, step);
  return TRUE;
}
