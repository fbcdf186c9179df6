/* Cells that a single clue settles are taken out first. The other cells fall into parts that share
 * no clue. The layouts of a part are the paths through a graph with a layer for each cell. Paths
 * merge where they leave each unfinished clue equally many mines short, which keeps the graph
 * small.
 *
 * A pass forward counts the paths to each node, by how many mines they have laid. The total then
 * gives each count of a part's mines a weight (see mine-weights.h). A pass back carries the weights
 * through the graph, and sums the paths that put a mine in each cell and those that do not. */
#include "kinds/mines/logic/layouts.h"

#include "base/bits.h"
#include "kinds/mines/logic/mine-weights.h"

#include <string.h>

enum {
  MAX_NODES = 2000000,
  MAX_COUNTS = 12000000,
  NODES_BETWEEN_CLOCKS = 4096,

  STATE_WORDS = 2,
  SLOTS_IN_WORD = 16,
  N_SLOTS = STATE_WORDS * SLOTS_IN_WORD,
};

/* Counts stay below this, so that a count times a weight is exact to a double's precision. */
static const double MAX_COUNT = 1e250;
/* The chance of a cell that is still to be given a layer, and of one that has its layer. */
static const double WAITING = -1, LAYERED = -2;

/* An unfinished clue has a slot of four bits, which holds a number below 8. The top bit of each
 * slot is spare, so that one subtraction compares all the slots of a word. */
typedef struct {
  guint64 words[STATE_WORDS];
} Slots;

static const guint64 SPARE_BITS = 0x8888888888888888U;

typedef struct {
  Slots missing;    /* The mines that each unfinished clue still lacks. */
  guint32 next[2];  /* The next node if the cell is safe, and if it is a mine; 0 is a dead end. */
  guint32 counts;   /* Where the node's counts begin. It has one for each number of mines... */
  int fewest, most; /* ...from the fewest to the most that a path to it has laid. */
} Node;

/* A layer's nodes end where the next begin, or at the one last node of its part. */
typedef struct {
  guint32 cell, first_node, end_node;
} Layer;

typedef struct {
  PgClues clues; /* A copy, from which settled cells are removed. */
  PgCellClues *index;
  const PgDeadline *deadline;
  double *chances;
  guint conflict;

  Node *nodes;
  guint n_nodes, room_for_nodes;
  Layer *layers;
  guint n_layers;
  guint32 *parts; /* The last node of each part. */
  guint n_parts;
  guint32 *table; /* Finds a node of the newest layer by its slots. Older entries count as empty. */
  guint table_size;
  double *counts;

  guint8 *slot_of; /* For each clue: its slot plus one, or 0 if it has none. */
  guint32 clue_in[N_SLOTS];
  guint32 used_slots;
  Slots to_come; /* The cells of each unfinished clue that have no layer yet. */
} Counter;

static gboolean
is_decisive(const PgClue *clue)
{
  return clue->mines <= 0 || clue->mines >= clue->n_cells;
}

/* Returns FALSE on a conflict. */
static gboolean
settle_by_single_clues(Counter *self)
{
  PgClue *clues = self->clues.clues;
  /* The list of parts is not in use yet, and has room for every clue. */
  guint32 *stack = self->parts;
  guint height = 0;

  for (guint k = 0; k < self->clues.n_clues; k++) {
    stack[height] = k;
    height += is_decisive(&clues[k]);
  }
  while (height > 0) {
    PgClue *clue = &clues[stack[--height]];
    gboolean is_mine = clue->mines > 0;

    if (clue->mines != 0 && clue->mines != clue->n_cells) {
      self->conflict = (guint)(clue - clues);
      return FALSE;
    }
    while (clue->n_cells > 0) {
      guint32 cell = clue->cells[0];

      self->chances[cell] = is_mine;
      self->clues.mines -= is_mine;
      self->clues.n_unknown--;
      for (int i = 0; i < self->index[cell].n_clues; i++) {
        guint32 other = self->index[cell].clues[i];
        gboolean was_decisive = is_decisive(&clues[other]);

        pg_clue_remove_cell(&clues[other], cell, is_mine);
        stack[height] = other;
        height += is_decisive(&clues[other]) & !was_decisive;
      }
    }
  }
  return TRUE;
}

static void
add_to_slot(Slots *slots, guint slot, int amount)
{
  slots->words[slot / SLOTS_IN_WORD] += (guint64)amount << slot % SLOTS_IN_WORD * 4;
}

/* Subtracts `b` from `a` slot by slot. Returns FALSE if a slot would go below 0. */
static gboolean
subtract(Slots a, Slots b, Slots *difference)
{
  guint64 spare = SPARE_BITS;

  for (int i = 0; i < STATE_WORDS; i++) {
    spare &= (a.words[i] | SPARE_BITS) - b.words[i];
    difference->words[i] = a.words[i] - b.words[i];
  }
  return spare == SPARE_BITS;
}

static void
make_room(Counter *self, guint n_nodes)
{
  if (self->n_nodes + n_nodes > self->room_for_nodes) {
    self->room_for_nodes = 2 * self->room_for_nodes + n_nodes + 256;
    self->nodes = g_renew(Node, self->nodes, self->room_for_nodes);
  }
  if (2 * n_nodes > self->table_size) {
    self->table_size = 1U << g_bit_storage(MAX(2 * n_nodes, 64));
    g_free(self->table);
    self->table = g_new0(guint32, self->table_size);
  }
}

/* Returns the node from `first` on that has these slots, which is made if need be. */
static guint32
find_node(Counter *self, guint first, Slots missing)
{
  const guint64 mixer = 0x9e3779b97f4a7c15U;
  guint place = (guint)((missing.words[0] + missing.words[1] * mixer) * mixer >> 40);

  for (;; place++) {
    guint32 *entry = &self->table[place & (self->table_size - 1)];

    if (*entry < first) {
      self->nodes[self->n_nodes] = (Node){missing, .fewest = G_MAXINT};
      return *entry = self->n_nodes++;
    }
    if (memcmp(&self->nodes[*entry].missing, &missing, sizeof missing) == 0)
      return *entry;
  }
}

/* `added` is what the clues that begin in this layer lack, and `touched` has a 1 for each clue of
 * the layer's cell. */
static void
link_layer(Counter *self, const Layer *layer, Slots added, Slots touched)
{
  make_room(self, 2 * (layer->end_node - layer->first_node));
  for (Node *node = &self->nodes[layer->first_node]; node < &self->nodes[layer->end_node]; node++) {
    Slots missing = node->missing, slack;

    for (int i = 0; i < STATE_WORDS; i++)
      missing.words[i] += added.words[i];
    for (int is_mine = 0; is_mine < 2; is_mine++) {
      if ((is_mine && !subtract(missing, touched, &missing)) ||
          !subtract(self->to_come, missing, &slack))
        continue;
      node->next[is_mine] = find_node(self, layer->end_node, missing);

      Node *next = &self->nodes[node->next[is_mine]];
      int laid = is_mine & self->clues.has_total;

      next->fewest = MIN(next->fewest, node->fewest + laid);
      next->most = MAX(next->most, node->most + laid);
    }
  }
}

/* Returns FALSE if more clues are unfinished than there are slots. */
static gboolean
add_layer(Counter *self, guint32 cell, guint first_node)
{
  Layer *layer = &self->layers[self->n_layers++];
  Slots added = {0}, touched = {0};
  guint32 finished = 0;

  for (int i = 0; i < self->index[cell].n_clues; i++) {
    guint32 k = self->index[cell].clues[i];
    PgClue *clue = &self->clues.clues[k];
    guint slot = self->slot_of[k] - 1U;

    if (self->slot_of[k] == 0) {
      if (self->used_slots == G_MAXUINT32)
        return FALSE;
      slot = pg_lowest_bit(~self->used_slots);
      self->used_slots |= 1U << slot;
      self->slot_of[k] = slot + 1;
      self->clue_in[slot] = k;
      add_to_slot(&added, slot, clue->mines);
      add_to_slot(&self->to_come, slot, clue->n_cells);
    }
    add_to_slot(&touched, slot, 1);
    add_to_slot(&self->to_come, slot, -1);
    pg_clue_remove_cell(clue, cell, FALSE);
    finished |= (guint32)(clue->n_cells == 0) << slot;
  }
  self->used_slots &= ~finished;
  self->chances[cell] = LAYERED;
  *layer = (Layer){cell, first_node, self->n_nodes};
  link_layer(self, layer, added, touched);
  return TRUE;
}

/* Finishing the clue that has the fewest cells to come keeps the layers narrow. */
static guint32
choose_cell(const Counter *self)
{
  guint64 best = G_MAXUINT64;

  for (guint32 slots = self->used_slots; slots != 0; slots &= slots - 1) {
    guint32 k = self->clue_in[pg_lowest_bit(slots)];

    best = MIN(best, (guint64)self->clues.clues[k].n_cells << 32 | k);
  }
  return self->clues.clues[(guint32)best].cells[0];
}

static PgLayoutsVerdict
add_part(Counter *self, guint32 cell)
{
  guint first = self->n_nodes;

  make_room(self, 1);
  self->nodes[self->n_nodes++] = (Node){0};
  for (;; cell = choose_cell(self)) {
    guint end = self->n_nodes;

    if (!add_layer(self, cell, first) || self->n_nodes > MAX_NODES ||
        (first / NODES_BETWEEN_CLOCKS != end / NODES_BETWEEN_CLOCKS &&
         pg_deadline_has_passed(self->deadline)))
      return PG_LAYOUTS_GAVE_UP;
    if (self->n_nodes == end) {
      self->conflict = self->index[cell].clues[0];
      return PG_LAYOUTS_NONE;
    }
    first = end;
    if (self->used_slots == 0)
      break;
  }
  self->parts[self->n_parts++] = first;
  return PG_LAYOUTS_FIT;
}

static int
count_span(const Node *node)
{
  return node->most - node->fewest + 1;
}

/* Returns the counts of the node after `node`, lined up with those of `node`. */
static double *
get_next_counts(const Counter *self, const Node *node, int is_mine)
{
  const Node *next = &self->nodes[node->next[is_mine]];

  return &self->counts[next->counts + node->fewest + (is_mine & self->clues.has_total) -
                       next->fewest];
}

/* Returns FALSE if the counts are too many. */
static gboolean
allocate_counts(Counter *self)
{
  gsize n_counts = 0;

  for (guint k = 1; k < self->n_nodes; k++) {
    self->nodes[k].counts = (guint32)n_counts;
    n_counts += count_span(&self->nodes[k]);
  }
  if (n_counts > MAX_COUNTS)
    return FALSE;
  self->counts = g_new0(double, n_counts + 1);
  return TRUE;
}

static void
count_forward(Counter *self)
{
  for (guint k = 1, part = 0; k < self->n_nodes; k++) {
    const Node *node = &self->nodes[k];
    double *counts = &self->counts[node->counts];

    /* The first node of a part follows the last node of the part before. */
    if (k == 1 || k - 1 == self->parts[part]) {
      part += k > 1;
      counts[0] = 1;
    }
    for (int is_mine = 0; is_mine < 2; is_mine++) {
      if (node->next[is_mine] == 0)
        continue;

      double *next = get_next_counts(self, node, is_mine);

      for (int i = 0; i < count_span(node); i++)
        next[i] = MIN(next[i] + counts[i], MAX_COUNT);
    }
  }
}

/* Replaces the counts of each part's last node with their weights. */
static PgLayoutsVerdict
weigh_parts(Counter *self, double *interior_chance)
{
  g_autofree PgMineCounts *parts = g_new(PgMineCounts, self->n_parts + 1);

  for (guint k = 0; k < self->n_parts; k++) {
    const Node *last = &self->nodes[self->parts[k]];

    parts[k] = (PgMineCounts){last->fewest, count_span(last), &self->counts[last->counts]};
    for (int i = 0; self->clues.has_total && i < parts[k].length; i++) {
      if (parts[k].values[i] >= MAX_COUNT)
        return PG_LAYOUTS_GAVE_UP;
    }
    if (!self->clues.has_total)
      parts[k].values[0] = 1;
  }
  if (!self->clues.has_total)
    return PG_LAYOUTS_FIT;
  return pg_mine_counts_weigh(parts, self->n_parts, (int)(self->clues.n_unknown - self->n_layers),
                              self->clues.mines, self->deadline, interior_chance);
}

/* Replaces the counts of the layer's nodes with their weights, and returns the cell's chance. */
static double
weigh_layer(Counter *self, const Layer *layer)
{
  double sums[2] = {0};

  for (Node *node = &self->nodes[layer->first_node]; node < &self->nodes[layer->end_node]; node++) {
    const double *if_safe = node->next[0] != 0 ? get_next_counts(self, node, 0) : NULL;
    const double *if_mine = node->next[1] != 0 ? get_next_counts(self, node, 1) : NULL;
    double *counts = &self->counts[node->counts];

    for (int i = 0; i < count_span(node); i++) {
      double safe = node->next[0] != 0 ? if_safe[i] : 0, mine = node->next[1] != 0 ? if_mine[i] : 0;
      /* Without a total it only matters whether there is a path, and a product could overflow. */
      double paths = self->clues.has_total ? counts[i] : 1;

      sums[0] += paths * safe;
      sums[1] += paths * mine;
      counts[i] = MIN(safe + mine, MAX_COUNT);
    }
  }
  return pg_chance_from_weights(sums[0], sums[1]);
}

static PgLayoutsVerdict
count(Counter *self)
{
  guint n_cells = self->clues.n_cells;
  PgLayoutsVerdict verdict = settle_by_single_clues(self) ? PG_LAYOUTS_FIT : PG_LAYOUTS_NONE;
  double interior_chance = 0.5;

  for (guint cell = 0; cell < n_cells && verdict == PG_LAYOUTS_FIT; cell++) {
    if (self->chances[cell] == WAITING && self->index[cell].n_clues > 0)
      verdict = add_part(self, cell);
  }
  if (verdict != PG_LAYOUTS_FIT)
    return verdict;
  if (!allocate_counts(self))
    return PG_LAYOUTS_GAVE_UP;
  count_forward(self);
  verdict = weigh_parts(self, &interior_chance);
  if (verdict != PG_LAYOUTS_FIT)
    return verdict;
  for (guint k = self->n_layers; k-- > 0;)
    self->chances[self->layers[k].cell] = weigh_layer(self, &self->layers[k]);
  for (guint cell = 0; cell <= n_cells; cell++)
    self->chances[cell] = self->chances[cell] == WAITING ? interior_chance : self->chances[cell];
  return PG_LAYOUTS_FIT;
}

PgLayoutsVerdict
pg_layouts_count(const PgClues *clues, const PgDeadline *deadline, double *chances,
                 PgLayoutsDetails *details)
{
  g_autofree PgClue *copy = g_memdup2(clues->clues, clues->n_clues * sizeof *copy);
  g_autofree PgCellClues *index = pg_clues_index_by_cell(clues);
  g_autofree Layer *layers = g_new(Layer, clues->n_cells + 1);
  g_autofree guint32 *parts = g_new(guint32, clues->n_clues + 1);
  g_autofree guint8 *slot_of = g_new0(guint8, clues->n_clues + 1);
  /* Node 0 stands for a dead end. */
  Counter self = {*clues,           index,          deadline,
                  chances,          clues->n_clues, .n_nodes = 1,
                  .layers = layers, .parts = parts, .slot_of = slot_of};
  PgLayoutsVerdict verdict;

  self.clues.clues = copy;
  for (guint cell = 0; cell <= clues->n_cells; cell++)
    chances[cell] = WAITING;
  verdict = count(&self);
  if (details != NULL)
    *details = (PgLayoutsDetails){self.conflict, clues->n_clues + self.n_nodes};
  g_free(self.nodes);
  g_free(self.table);
  g_free(self.counts);
  return verdict;
}
