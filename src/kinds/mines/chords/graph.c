#include "kinds/mines/chords/graph.h"

typedef struct {
  PgChordGraph *graph;
  const PgChordPatch *patch;
  /* Numbers from 1, so that 0 is none yet. */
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
    if (pg_chord_time_to_ask(cell) && pg_deadline_has_passed(deadline))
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
