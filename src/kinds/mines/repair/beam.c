/* A move is searched as two steps: a mine is removed, and then one is added. Each step can remove a
 * guess of its own, and has far fewer choices than a whole move has.
 *
 * A pass keeps the few best boards after each step. The first pass keeps one, and each later pass
 * keeps twice as many and looks only for a shorter repair. The passes end when their work is used
 * up, or when one has left nothing out. */
#include "kinds/mines/repair/beam.h"

#include "base/parallel.h"
#include "kinds/mines/around.h"
#include "kinds/mines/heat.h"
#include "kinds/mines/repair/guesses.h"
#include "kinds/mines/solver.h"

enum {
  /* Work is counted as in PgGuessCount. The first limit holds once the goal has been met. */
  WORK_TO_SHORTEN = 3000000,
  WORK_TO_SUCCEED = 6000000,
  WORK_PER_NODE = 8,
  MAX_IDLE_STEPS = 12, /* A pass ends after so many steps that bring it no nearer. */
  LEAST_CHILDREN = 24,
  CHILDREN_PER_WIDTH = 6,
  MAX_CELLS_TO_START_ANYWHERE = 100,
  GUESSES_OF_MINED_START = PG_BEAM_MAX_CELLS, /* This ranks such a root after all others. */
};

typedef struct {
  PgGrid *grid; /* Until the node is kept, this is borrowed from its parent, and lacks `cell`. */
  PgPoint start;
  PgPoint cell; /* The cell of the latest step, which is off the board for a root. */
  guint64 hash;
  guint clicks;
  guint most_guesses; /* A node with so many is not worth counting further. */
  PgGuessCount count;
  guint cost, tiebreak; /* Nodes are kept in the order of these. */
} Node;

typedef struct {
  PgRepairTask *task;
  guint width;
  guint64 salt, work;
  gboolean left_out; /* Whether the pass has left any board out. */
  GArray *children;
  guint best_shortfall, best_steps;
  PgPoint best_start;
} Beam;

static const PgPoint no_cell = {-1, -1};

static void
clear_node(gpointer node)
{
  pg_grid_unref(((Node *)node)->grid);
}

static PgGrid *
make_grid(const Node *node)
{
  PgGrid *grid = pg_grid_fork(node->grid);
  PgPoint cell = node->cell;

  if (cell.x >= 0)
    pg_grid_set(grid, cell.x, cell.y, !pg_grid_get(grid, cell.x, cell.y));
  return grid;
}

static guint64
hash_cell(const Beam *beam, PgPoint cell)
{
  return pg_random_start(beam->salt, (guint64)cell.y * PG_MINES_MAX_SIDE + cell.x).state;
}

static guint
measure_shortfall(const Beam *beam, const Node *node)
{
  return pg_repair_task_shortfall(beam->task, node->count.guesses, node->clicks);
}

static int
compare_nodes(gconstpointer first, gconstpointer second)
{
  const Node *a = first, *b = second;

  if (a->cost != b->cost)
    return a->cost < b->cost ? -1 : 1;
  return (a->tiebreak > b->tiebreak) - (a->tiebreak < b->tiebreak);
}

static void
count_guesses(guint index, gpointer data)
{
  const Beam *beam = data;
  Node *node = &g_array_index(beam->children, Node, index);
  g_autoptr(PgGrid) grid = make_grid(node);

  if (pg_grid_get(grid, node->start.x, node->start.y))
    node->count.guesses = GUESSES_OF_MINED_START;
  else
    node->count =
        pg_count_guesses(grid, node->start, node->most_guesses, NULL, beam->task->layout.deadline);
}

/* Of two boards with equally many guesses, the one where logic first gets further costs less. */
static void
rank_children(Beam *beam)
{
  const PgRepairTask *task = beam->task;
  guint n_cells = task->original->width * task->original->height;

  if (task->no_guess)
    pg_parallel_for(beam->children->len, task->threads, task->layout.deadline, count_guesses, beam);
  for (guint i = 0; i < beam->children->len; i++) {
    Node *node = &g_array_index(beam->children, Node, i);

    node->cost = 4 * measure_shortfall(beam, node) + 8 * node->count.covered / n_cells;
    beam->work += node->count.work;
  }
  g_array_sort(beam->children, compare_nodes);
}

/* Returns the best children, each with a grid of its own. */
static GArray *
keep_children(Beam *beam)
{
  GArray *kept = g_array_new(FALSE, FALSE, sizeof(Node));

  g_array_set_clear_func(kept, clear_node);
  for (guint i = 0; i < MIN(beam->children->len, beam->width); i++) {
    Node node = g_array_index(beam->children, Node, i);

    node.grid = make_grid(&node);
    g_array_append_val(kept, node);
  }
  beam->left_out |= beam->children->len > beam->width;
  return kept;
}

static void
add_root(Beam *beam, PgPoint start, guint clicks)
{
  const PgGrid *grid = beam->task->original;
  Node root = {(PgGrid *)grid, start, no_cell, ~hash_cell(beam, start), clicks, G_MAXUINT};

  /* Players expect to start on an opening. */
  root.tiebreak = !pg_mines_is_zero(grid, start);
  g_array_append_val(beam->children, root);
}

/* One zero stands for its opening. This finds at least one in each. */
static gboolean
is_first_zero(const PgGrid *grid, PgPoint cell)
{
  for (int i = 0; i < 4; i++) {
    PgPoint before = {cell.x + i % 3 - 1, cell.y + i / 3 - 1};

    if (pg_rect_contains(pg_grid_bounds(grid), before) && pg_mines_is_zero(grid, before))
      return FALSE;
  }
  return pg_mines_is_zero(grid, cell);
}

/* The roots are the original board with each start that is worth trying, the best first. */
static GArray *
make_roots(Beam *beam)
{
  const PgRepairTask *task = beam->task;
  const PgGrid *grid = task->original;
  int n_cells = grid->width * grid->height;
  guint clicks = pg_mines_count_clicks(grid);

  if (pg_repair_task_has_start(task) || !task->no_guess) {
    add_root(beam, task->start, clicks);
    return g_array_copy(beam->children);
  }
  for (int i = 0; i < n_cells; i++) {
    PgPoint cell = pg_grid_point(grid, i);

    if (pg_point_equal(cell, task->start) || is_first_zero(grid, cell) ||
        n_cells <= MAX_CELLS_TO_START_ANYWHERE)
      add_root(beam, cell, clicks);
  }
  rank_children(beam);
  return g_array_copy(beam->children);
}

static gboolean
can_toggle(const Beam *beam, const Node *parent, PgPoint cell, gboolean removing)
{
  const PgRepairTask *task = beam->task;
  gboolean has_start = task->no_guess || pg_repair_task_has_start(task);

  if (has_start && pg_grid_get(parent->grid, parent->start.x, parent->start.y))
    return pg_point_equal(cell, parent->start) && !pg_rect_contains(task->layout.locked, cell);
  return pg_grid_get(parent->grid, cell.x, cell.y) == removing &&
         pg_grid_get(task->original, cell.x, cell.y) == removing &&
         pg_layout_is_free(&task->layout, cell) &&
         !(has_start && pg_point_equal(cell, parent->start));
}

/* Returns the steps from `parent`, the most promising first, without playing any of them. */
static GArray *
list_steps(Beam *beam, const Node *parent, gboolean removing)
{
  const PgRepairTask *task = beam->task;
  const PgGrid *grid = parent->grid;
  int n_cells = grid->width * grid->height;
  g_autofree gint8 *heat = pg_mines_measure_heat(grid, PG_SEARCH_UNLIMITED);
  g_autofree guint8 *trouble = g_new0(guint8, n_cells);
  GArray *steps = g_array_new(FALSE, FALSE, sizeof(Node));
  PgGuessCount count = {0};

  if (task->no_guess && !pg_grid_get(grid, parent->start.x, parent->start.y))
    count = pg_count_guesses(grid, parent->start, G_MAXUINT, trouble, task->layout.deadline);
  for (int i = 0; i < n_cells; i++) {
    Node step = {parent->grid, parent->start, pg_grid_point(grid, i)};
    guint length = ABS(step.cell.x - parent->cell.x) + ABS(step.cell.y - parent->cell.y);

    if (!can_toggle(beam, parent, step.cell, removing))
      continue;
    step.hash = parent->hash ^ hash_cell(beam, step.cell);
    step.clicks = parent->clicks + heat[i];
    step.most_guesses = count.work > 0 ? count.guesses + 2 : G_MAXUINT;
    step.cost = pg_click_range_distance(task->layout.clicks, step.clicks) +
                (trouble[i] ? 0 : PG_CLICKS_PER_GUESS);
    /* A short move keeps the look of the board, so it wins a tie, unless the cell is in trouble. */
    step.tiebreak = (removing || trouble[i] ? 0 : length << 16) | (guint16)step.hash;
    g_array_append_val(steps, step);
  }
  g_array_sort(steps, compare_nodes);
  beam->work += count.work + n_cells / 2 + (guint64)WORK_PER_NODE * steps->len;
  return steps;
}

/* Adds the best steps from `parent` to the children. `seen` holds the hashes of the children. */
static void
add_children(Beam *beam, const Node *parent, guint n_steps, GHashTable *seen)
{
  g_autoptr(GArray) steps = list_steps(beam, parent, n_steps % 2 == 1);
  gboolean is_last = beam->best_shortfall == 0 && n_steps + 2 == beam->best_steps;
  guint room = LEAST_CHILDREN + CHILDREN_PER_WIDTH * beam->width;

  for (guint i = 0; i < steps->len; i++) {
    Node *step = &g_array_index(steps, Node, i);

    if (is_last && measure_shortfall(beam, step) > 0)
      continue;
    if (room == 0) {
      beam->left_out = TRUE;
      return;
    }
    if (is_last)
      step->most_guesses = 1;
    if (g_hash_table_add(seen, g_memdup2(&step->hash, sizeof step->hash))) {
      g_array_append_vals(beam->children, step, 1);
      room--;
    }
  }
}

/* Makes the first child that was not rejected the task's board, if it is the best so far. */
static void
offer_children(Beam *beam, guint n_steps)
{
  for (guint i = 0; i < beam->children->len; i++) {
    const Node *node = &g_array_index(beam->children, Node, i);
    guint shortfall = measure_shortfall(beam, node);
    g_autoptr(PgGrid) grid = NULL;

    if (shortfall > beam->best_shortfall ||
        (shortfall == beam->best_shortfall && n_steps >= beam->best_steps))
      return;
    grid = make_grid(node);
    if (node->count.guesses >= node->most_guesses || pg_repair_task_rejects(beam->task, grid))
      continue;
    pg_repair_task_set_grid(beam->task, grid);
    beam->best_shortfall = shortfall;
    beam->best_steps = n_steps;
    beam->best_start = node->start;
  }
}

static gboolean
is_over(const Beam *beam)
{
  guint64 limit = beam->best_shortfall == 0 ? WORK_TO_SHORTEN : WORK_TO_SUCCEED;

  pg_progress_set(beam->task->progress, MIN(beam->work, WORK_TO_SUCCEED), WORK_TO_SUCCEED);
  return beam->work > limit || (beam->best_shortfall == 0 && beam->best_steps <= 2) ||
         pg_repair_task_is_late(beam->task);
}

static void
run_pass(Beam *beam)
{
  g_autoptr(GArray) parents = keep_children(beam);
  guint least_cost = G_MAXUINT, nearest_at = 0;

  for (guint n_steps = 1; parents->len > 0; n_steps++) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    GArray *kept;

    if (beam->best_shortfall == 0 && n_steps + 2 > beam->best_steps)
      return;
    if (n_steps > nearest_at + MAX_IDLE_STEPS) {
      beam->left_out = TRUE;
      return;
    }
    g_array_set_size(beam->children, 0);
    for (guint i = 0; i < parents->len && !is_over(beam); i++)
      add_children(beam, &g_array_index(parents, Node, i), n_steps, seen);
    if (is_over(beam) || beam->children->len == 0)
      return;
    rank_children(beam);
    if (pg_repair_task_is_late(beam->task))
      return;
    if (n_steps % 2 == 0)
      offer_children(beam, n_steps);
    if (g_array_index(beam->children, Node, 0).cost < least_cost) {
      least_cost = g_array_index(beam->children, Node, 0).cost;
      nearest_at = n_steps;
    }
    kept = keep_children(beam); /* The children borrow the grids of the parents until here. */
    g_array_unref(parents);
    parents = kept;
  }
}

gboolean
pg_repair_by_beam(PgRepairTask *task)
{
  g_autoptr(GArray) children = g_array_new(FALSE, FALSE, sizeof(Node));
  Beam beam = {task, .left_out = TRUE, .children = children, .best_shortfall = G_MAXUINT,
               .best_start = task->start};
  g_autoptr(GArray) roots = make_roots(&beam);

  /* The original is the board to beat, unless its start is a mine. */
  if (!pg_repair_task_starts_on_mine(task, task->original)) {
    if (pg_repair_task_has_start(task) || !task->no_guess)
      rank_children(&beam);
    if (!pg_repair_task_is_late(task))
      offer_children(&beam, 0);
  }
  for (beam.width = 1; beam.left_out && !is_over(&beam); beam.width *= 2) {
    beam.salt = pg_random_next(task->layout.random);
    beam.left_out = FALSE;
    g_array_set_size(children, 0);
    g_array_append_vals(children, roots->data, roots->len);
    run_pass(&beam);
  }
  if (task->no_guess)
    pg_repair_task_set_start(task, beam.best_start);
  return beam.best_shortfall == 0;
}
