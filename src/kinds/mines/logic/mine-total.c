#include "kinds/mines/logic/mine-total.h"

#include "base/bits.h"

#include <string.h>

enum {
  MAX_ACTIVE = 32, /* A number is active while only some of its unknown cells have a layer. */
  MAX_NODES = 2000000,
};

/* A set of differences from the true count of mines: bit 32 + d stands for d. */
typedef guint64 Deltas;

static const Deltas same_total = G_GUINT64_CONSTANT(1) << 32;

/* The mines that each active number has been given. */
typedef struct {
  guint8 given[MAX_ACTIVE];
} State;

typedef struct {
  Deltas deltas; /* The deltas of the paths that lead here; later, only of those that go on. */
  guint next[2]; /* The next node if the cell keeps its true value, and if not; 0 is a dead end. */
} Node;

typedef struct {
  PgPlace cell;
  guint first_node;
} Layer;

/* Each active number has a slot. The number's `scratch` holds the index of the slot, plus one. */
typedef struct {
  PgPlace number; /* 0 if the slot is free. */
  guint8 to_come; /* The neighbours that have no layer yet. */
  guint8 missing;
} Slot;

typedef struct {
  PgKnowledge *knowledge;
  GArray *layers, *nodes;
  GPtrArray *states; /* The State of each node after the last layer. */
  Slot slots[MAX_ACTIVE];
  gboolean overflowed; /* Some layout differs too much from the truth to fit in Deltas. */
} Graph;

PgInterior
pg_logic_count_interior(PgKnowledge *knowledge)
{
  const PgPlaces *frontier = &knowledge->waiting[PG_STAGE_FRONTIER];
  PgInterior interior = {(int)knowledge->n_covered, (int)knowledge->n_unflagged};

  /* The first pass marks the cells of the frontier, and the second counts each once. */
  for (int pass = 0; pass < 2; pass++) {
    for (guint k = 0; k < frontier->length; k++) {
      PgSquare *number = &knowledge->squares[frontier->places[k]];

      PG_FOR_NEIGHBOURS (i, number->unknown) {
        PgSquare *cell = &number[knowledge->around[i]];

        *(cell->flags & PG_SQUARE_MINE ? &interior.mines : &interior.safe) -= pass & cell->scratch;
        cell->scratch = (gint8)(pass == 0);
      }
    }
  }
  return interior;
}

static guint
hash_state(gconstpointer state)
{
  guint64 words[MAX_ACTIVE / 8], hash = 0;

  memcpy(words, state, sizeof words);
  for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
    hash = (hash ^ hash >> 29 ^ words[i]) * 0x9e3779b97f4a7c15U;
  return hash >> 32;
}

static gboolean
states_equal(gconstpointer a, gconstpointer b)
{
  return memcmp(a, b, sizeof(State)) == 0;
}

/* Returns the number's slot, taking a free one if need be, or NULL if all slots are in use. */
static Slot *
slot_of(Graph *graph, PgPlace place)
{
  PgSquare *number = &graph->knowledge->squares[place];

  for (int i = 0; number->scratch == 0 && i < MAX_ACTIVE; i++) {
    if (graph->slots[i].number == 0) {
      graph->slots[i] =
          (Slot){place, number->unknown, pg_bits_count(number->unknown & number->mines)};
      number->scratch = (gint8)(i + 1);
    }
  }
  return number->scratch == 0 ? NULL : &graph->slots[number->scratch - 1];
}

/* Gives `value` mines to each slot whose bit is in `slots`. Fails if a number can't then be met. */
static gboolean
advance(const Graph *graph, State *state, guint32 slots, guint value)
{
  for (; slots != 0; slots &= slots - 1) {
    guint i = pg_lowest_bit(slots);
    const Slot *slot = &graph->slots[i];
    guint given = state->given[i] + value;

    if (given > slot->missing || given + pg_bits_count(slot->to_come) < slot->missing)
      return FALSE;
    state->given[i] = slot->to_come == 0 ? 0 : given;
  }
  return TRUE;
}

static Deltas
after_flip(Deltas deltas, gboolean was_mine)
{
  return was_mine ? deltas >> 1 : deltas << 1;
}

static void
link_layer(Graph *graph, guint32 slots, gboolean is_mine)
{
  g_autoptr(GHashTable) merged = g_hash_table_new(hash_state, states_equal);
  g_autoptr(GPtrArray) states = graph->states;
  guint first = graph->nodes->len - states->len;

  graph->states = g_ptr_array_new_with_free_func(g_free);
  for (guint k = 0; k < states->len * 2; k++) {
    guint from = first + k / 2, flipped = k % 2, to;
    State state = *(State *)states->pdata[k / 2];
    Deltas deltas = g_array_index(graph->nodes, Node, from).deltas;

    if (!advance(graph, &state, slots, is_mine ^ flipped))
      continue;
    to = GPOINTER_TO_UINT(g_hash_table_lookup(merged, &state));
    if (to == 0) {
      State *kept = g_memdup2(&state, sizeof state);

      to = graph->nodes->len;
      g_array_set_size(graph->nodes, to + 1);
      g_ptr_array_add(graph->states, kept);
      g_hash_table_insert(merged, kept, GUINT_TO_POINTER(to));
    }
    graph->overflowed |= flipped && after_flip(after_flip(deltas, is_mine), !is_mine) != deltas;
    g_array_index(graph->nodes, Node, from).next[flipped] = to;
    g_array_index(graph->nodes, Node, to).deltas |= flipped ? after_flip(deltas, is_mine) : deltas;
  }
}

static gboolean
add_layer(Graph *graph, PgPlace cell)
{
  PgKnowledge *knowledge = graph->knowledge;
  PgSquare *square = &knowledge->squares[cell];
  Layer layer = {cell, graph->nodes->len - graph->states->len};
  guint32 slots = 0;

  for (int i = 0; i < 8; i++) {
    Slot *slot;

    if (!pg_square_is_open(&square[knowledge->around[i]]))
      continue;
    slot = slot_of(graph, cell + knowledge->around[i]);
    if (slot == NULL)
      return FALSE;
    slot->to_come &= ~(0x80 >> i);
    slots |= 1U << (slot - graph->slots);
  }
  square->flags |= PG_SQUARE_TAKEN;
  g_array_append_val(graph->layers, layer);
  link_layer(graph, slots, (square->flags & PG_SQUARE_MINE) != 0);
  return graph->nodes->len <= MAX_NODES;
}

/* Frees the slots of finished numbers, and returns the slot with the fewest cells to come.
 * Finishing that number next keeps the layers narrow. */
static const Slot *
nearest_to_done(Graph *graph)
{
  const Slot *nearest = NULL;

  for (Slot *slot = graph->slots; slot < graph->slots + MAX_ACTIVE; slot++) {
    if (slot->number == 0)
      continue;
    if (slot->to_come == 0) {
      graph->knowledge->squares[slot->number].scratch = 0;
      slot->number = 0;
    } else if (nearest == NULL || pg_bits_count(slot->to_come) < pg_bits_count(nearest->to_come)) {
      nearest = slot;
    }
  }
  return nearest;
}

static gboolean
build_graph(Graph *graph, const PgDeadline *deadline)
{
  PgKnowledge *knowledge = graph->knowledge;
  const PgPlaces *frontier = &knowledge->waiting[PG_STAGE_FRONTIER];

  for (guint k = 0; k < frontier->length; k++) {
    PgPlace number = frontier->places[k];
    PgPlace cell = number + knowledge->around[pg_lowest_bit(knowledge->squares[number].unknown)];

    while ((knowledge->squares[cell].flags & PG_SQUARE_TAKEN) == 0) {
      const Slot *slot;

      if (!add_layer(graph, cell) || pg_deadline_has_passed(deadline))
        return FALSE;
      slot = nearest_to_done(graph);
      if (slot != NULL)
        cell = slot->number + knowledge->around[pg_lowest_bit(slot->to_come)];
    }
  }
  return TRUE;
}

/* Returns the set of all deltas from -fewer to more. */
static Deltas
deltas_between(int fewer, int more)
{
  return (G_MAXUINT64 << (32 - MIN(fewer, 32))) & (G_MAXUINT64 >> (31 - MIN(more, 31)));
}

/* Walks back from the last node, keeping the paths that reach it. Adds the cells that none of them
 * flips to `forced`. */
static void
find_forced(Graph *graph, GArray *forced)
{
  Node *nodes = &g_array_index(graph->nodes, Node, 0);
  guint end = graph->nodes->len - 1;

  for (guint k = graph->layers->len; k-- > 0;) {
    const Layer *layer = &g_array_index(graph->layers, Layer, k);
    gboolean is_mine = (graph->knowledge->squares[layer->cell].flags & PG_SQUARE_MINE) != 0;
    Deltas flipping = 0;

    for (Node *node = &nodes[layer->first_node]; node < &nodes[end]; node++) {
      Deltas by_flip = node->deltas & after_flip(nodes[node->next[1]].deltas, !is_mine);

      node->deltas = (node->deltas & nodes[node->next[0]].deltas) | by_flip;
      flipping |= by_flip;
    }
    if (flipping == 0)
      g_array_append_val(forced, layer->cell);
    end = layer->first_node;
  }
}

static void
add_interior(const PgKnowledge *knowledge, GArray *forced)
{
  for (int y = 0; y < knowledge->height; y++) {
    for (int x = 0; x < knowledge->width; x++) {
      PgPlace place = pg_knowledge_place(knowledge, (PgPoint){x, y});

      if ((knowledge->squares[place].flags & (PG_SQUARE_KNOWN | PG_SQUARE_TAKEN)) == 0)
        g_array_append_val(forced, place);
    }
  }
}

static PgMineTotalResult
conclude(Graph *graph, PgInterior interior)
{
  PgKnowledge *knowledge = graph->knowledge;
  const PgPlaces *frontier = &knowledge->waiting[PG_STAGE_FRONTIER];
  g_autoptr(GArray) forced = g_array_new(FALSE, FALSE, sizeof(PgPlace));
  Node *last = &g_array_index(graph->nodes, Node, graph->nodes->len - 1);

  /* The interior makes up for the mines that the frontier has too few or too many. */
  last->deltas &= deltas_between(interior.safe, interior.mines);
  if (last->deltas == same_total && (interior.safe == 0) != (interior.mines == 0))
    add_interior(knowledge, forced);
  find_forced(graph, forced);
  if (forced->len == 0)
    return PG_MINE_TOTAL_NOTHING_FORCED;
  if (graph->overflowed)
    return PG_MINE_TOTAL_TOO_LARGE;

  for (guint k = 0; k < frontier->length; k++)
    pg_knowledge_cite(knowledge, frontier->places[k]);
  for (guint k = 0; k < forced->len; k++)
    pg_knowledge_learn(knowledge, g_array_index(forced, PgPlace, k));
  pg_knowledge_end_step(knowledge, PG_REASON_TOTAL);
  return PG_MINE_TOTAL_STEP_MADE;
}

PgMineTotalResult
pg_logic_try_mine_total(PgKnowledge *knowledge, const PgDeadline *deadline)
{
  g_autoptr(GArray) layers = g_array_new(FALSE, FALSE, sizeof(Layer));
  g_autoptr(GArray) nodes = g_array_new(FALSE, TRUE, sizeof(Node));
  Graph graph = {.knowledge = knowledge,
                 .layers = layers,
                 .nodes = nodes,
                 .states = g_ptr_array_new_with_free_func(g_free)};
  PgInterior interior = pg_logic_count_interior(knowledge);
  PgMineTotalResult result;

  /* Node 0 is the dead end, and node 1 the root. */
  g_array_set_size(nodes, 2);
  g_array_index(nodes, Node, 1).deltas = same_total;
  g_ptr_array_add(graph.states, g_new0(State, 1));
  result = build_graph(&graph, deadline) ? conclude(&graph, interior) : PG_MINE_TOTAL_TOO_LARGE;

  for (guint k = 0; k < layers->len; k++)
    knowledge->squares[g_array_index(layers, Layer, k).cell].flags &= ~PG_SQUARE_TAKEN;
  for (int i = 0; i < MAX_ACTIVE; i++)
    knowledge->squares[graph.slots[i].number].scratch = 0;
  g_ptr_array_unref(graph.states);
  return result;
}
