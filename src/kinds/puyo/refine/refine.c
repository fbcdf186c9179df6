/* A beam search, guided by counterexamples. Each draft in the beam remembers its rivals: some of
 * the solutions other than the intended one. To replay an edit against them takes a hundredth of
 * the time of a solve, so only the edits that rule out the most are solved. A solve shows the
 * rivals that an edit has let in, and the best drafts form the next beam.
 *
 * The search makes passes from the deals, each with a wider beam, until its work is used up. */
#include "base/parallel.h"
#include "kinds/puyo/gravity.h"
#include "kinds/puyo/refine/task.h"

#include <math.h>
#include <string.h>

enum {
  MAX_RIVALS = 48,
  MAX_LEVELS = 12,
  FIRST_WIDTH = 4,
  LAST_WIDTH = 128,
  VARIETY_WIDTH = 16,  /* A wider beam looks only for a variant smaller than the best so far. */
  N_EDITS_SOLVED = 16, /* For each draft in the beam. */
  N_ALIKE_SOLVED = 3,  /* Among edits that rule out the same rivals. */
  N_SIBLINGS = 3,      /* The most edits of one draft in the next beam. */
  SLACK = 3,           /* A variant on offer has at most this many more changes than the best. */
  N_SHUFFLES = 256,

  /* Work is counted in replays, and in the solver's positions, which take about as long. */
  WORK = 5000000,
  PLAIN_WEIGHT = 40,
  PLAIN_POSITION_WEIGHT = 400,
};

typedef struct {
  PgDraft draft;
  guint n_changes;
  guint64 count; /* The solutions. It is 0 if they are too many, or not counted yet. */
  guint n_rivals;
  PgDraftMoves rivals[MAX_RIVALS];
  guint64 enough; /* A solve that finds this many solutions gives up, unless it is 0. */
  guint parent, deal;
  guint64 survivors; /* A bit for each rival of the parent that still solves the draft. */
  double score;      /* Lower is better. */
} Node;

typedef struct {
  PgRefineTask task;
  const PgSearchLimits *limits;
  guint64 work, max_work;
  PgRandom random;
  double weight;          /* How many changes it is worth to halve the solutions. */
  gboolean wants_variety; /* Whether to look for variants that are no smaller than the best. */
  GArray *unique;         /* The best Node with one solution for each set of means, in order. */
  Node fewest;
} Search;

static GArray *
new_nodes(void)
{
  return g_array_new(FALSE, FALSE, sizeof(Node));
}

static Node *
get_node(const GArray *nodes, guint index)
{
  return &g_array_index(nodes, Node, index);
}

static void
add_work(Search *search, guint64 work, guint plain_weight)
{
  __atomic_fetch_add(&search->work, search->task.original.is_plain ? work * plain_weight : work,
                     __ATOMIC_RELAXED);
}

static gboolean
must_stop(const Search *search, guint64 max_work)
{
  pg_progress_set(search->limits->progress, MIN(search->work, search->max_work), search->max_work);
  return search->work >= max_work || pg_deadline_has_passed(&search->task.deadline);
}

static Node
make_node(const Search *search, const PgDraft *draft, guint64 enough)
{
  return (Node){*draft, pg_changes_count(pg_refine_list_changes(&search->task, draft)),
                .enough = enough};
}

/* A draft without moves adopts its first solution that sets off the intended chain. */
static void
solve(Search *search, Node *node)
{
  PgDraft *draft = &node->draft;
  guint64 work = 0;
  g_autoptr(PgNazoSolutions) solutions =
      pg_draft_solve(draft, node->enough, &search->task.deadline, &work);
  guint n_kept = pg_nazo_solutions_get_n_kept(solutions);
  guint n_sampled = MIN(n_kept, MAX_RIVALS);
  gboolean has_moves = draft->moves.of_pair[0] != PG_DRAFT_NO_MOVE;

  add_work(search, work + 4 * (guint64)n_sampled, PLAIN_POSITION_WEIGHT);
  node->count = node->n_rivals = 0;
  if (!pg_nazo_solutions_are_complete(solutions))
    return;
  for (guint i = 0; i < n_sampled; i++) {
    g_autoptr(GArray) moves = pg_nazo_solutions_dup_moves(solutions, i * n_kept / n_sampled);
    PgDraftMoves numbers = pg_draft_number_moves(draft, moves);

    if (!has_moves) {
      PgDraftResult result = {0};

      draft->moves = numbers;
      has_moves = pg_draft_fires(draft, &search->task.intended, &result);
      draft->has_other_shape = result.shape != search->task.intended.shape;
    }
    if (!has_moves || memcmp(&numbers, &draft->moves, sizeof numbers) != 0)
      node->rivals[node->n_rivals++] = numbers;
  }
  node->count = has_moves ? pg_nazo_solutions_get_count(solutions) : 0;
}

typedef struct {
  Search *search;
  GArray *nodes;
} Batch;

static void
solve_in_batch(guint index, gpointer data)
{
  Batch *batch = data;

  solve(batch->search, get_node(batch->nodes, index));
}

static guint
count_survivors(const PgDraft *draft, const Node *parent, guint64 *survivors)
{
  *survivors = 0;
  for (guint i = 0; i < parent->n_rivals; i++)
    *survivors |= (guint64)pg_draft_play(draft, &parent->rivals[i], NULL) << i;
  return pg_bits_count(*survivors);
}

typedef struct {
  Search *search;
  Node smaller;
} Trimming;

static void
try_smaller(const PgDraft *edited, gpointer data)
{
  Trimming *trimming = data;

  if (trimming->smaller.count != 1) {
    trimming->smaller = make_node(trimming->search, edited, 2);
    solve(trimming->search, &trimming->smaller);
  }
}

/* Takes back every change that the one solution does not need. */
static void
trim(Search *search, Node *node)
{
  for (;;) {
    Trimming trimming = {search};

    pg_refine_take_back(&search->task, &node->draft, try_smaller, &trimming);
    if (trimming.smaller.count != 1)
      return;
    *node = trimming.smaller;
  }
}

static guint
get_means(const Search *search, const Node *node)
{
  PgChanges changes = pg_refine_list_changes(&search->task, &node->draft);

  return (changes.garbage > 0) | (changes.puyos > 0) << 1 | (changes.dropped > 0) << 2 |
         (changes.pairs > 0) << 3 | changes.tightens_goal << 4;
}

/* Of two variants that are changed as much, the one that uses fewer means is easier to judge. */
static int
compare_variants(gconstpointer a, gconstpointer b, gpointer search)
{
  const Node *first = a, *second = b;

  if (first->n_changes != second->n_changes)
    return (int)first->n_changes - (int)second->n_changes;
  return (int)pg_bits_count(get_means(search, first)) -
         (int)pg_bits_count(get_means(search, second));
}

/* The most changes that a variant may have to be of interest. */
static guint
get_bound(const Search *search)
{
  if (search->unique->len == 0)
    return G_MAXUINT;
  if (!search->wants_variety)
    return MAX(get_node(search->unique, 0)->n_changes, 1) - 1;
  if (search->unique->len < PG_REFINE_MAX_VARIANTS)
    return get_node(search->unique, 0)->n_changes + SLACK;
  return MIN(get_node(search->unique, 0)->n_changes + SLACK,
             get_node(search->unique, PG_REFINE_MAX_VARIANTS - 1)->n_changes - 1);
}

static void
keep_unique(Search *search, Node node)
{
  trim(search, &node);
  for (guint i = 0; i < search->unique->len; i++) {
    if (get_means(search, get_node(search->unique, i)) != get_means(search, &node))
      continue;
    if (get_node(search->unique, i)->n_changes <= node.n_changes)
      return;
    g_array_remove_index(search->unique, i);
    break;
  }
  g_array_append_val(search->unique, node);
  g_array_sort_with_data(search->unique, compare_variants, search);
}

/* Solves the nodes, and notes the best of them. */
static void
solve_all(Search *search, GArray *nodes)
{
  if (nodes->len > 0)
    pg_parallel_for(nodes->len, search->limits->threads, &search->task.deadline, solve_in_batch,
                    &(Batch){search, nodes});
  for (guint i = 0; i < nodes->len; i++) {
    const Node *node = get_node(nodes, i);
    const Node *fewest = &search->fewest;

    if (node->count == 1 && node->n_changes <= get_bound(search))
      keep_unique(search, *node);
    if (node->count > 0 && (fewest->count == 0 || node->count < fewest->count ||
                            (node->count == fewest->count && node->n_changes < fewest->n_changes &&
                             node->draft.has_other_shape <= fewest->draft.has_other_shape)))
      search->fewest = *node;
  }
}

/* The random part breaks ties, and makes each pass take another way. */
static double
rate(const Search *search, guint n_changes, double count, PgRandom *random)
{
  return n_changes + search->weight * log2(count) + pg_random_below(random, 1000) / 1000.0;
}

static int
compare_scores(gconstpointer a, gconstpointer b)
{
  double first = ((const Node *)a)->score, second = ((const Node *)b)->score;

  return (first > second) - (first < second);
}

/* The search for the most promising edits of one draft. */
typedef struct {
  Search *search;
  const Node *parent;
  PgRandom random;
  GHashTable *seen;
  guint n_best;
  Node best[N_EDITS_SOLVED];
} Expansion;

static void
consider_edit(const PgDraft *edited, gpointer data)
{
  Expansion *expansion = data;
  Search *search = expansion->search;
  const Node *parent = expansion->parent;
  guint n_changes = pg_changes_count(pg_refine_list_changes(&search->task, edited));
  guint64 hash, survivors;
  Node *worst = NULL, *worst_alike = NULL;
  guint n_alike = 0;

  if (n_changes > get_bound(search))
    return;
  hash = pg_draft_hash(edited);
  if (g_hash_table_contains(expansion->seen, &hash))
    return;

  double share = (double)count_survivors(edited, parent, &survivors) / parent->n_rivals;
  double score =
      rate(search, n_changes, 1 + share * (double)(parent->count - 1), &expansion->random);

  add_work(search, parent->n_rivals, PLAIN_WEIGHT);
  if (survivors != 0 && n_changes == get_bound(search))
    return;
  for (Node *node = expansion->best; node < expansion->best + expansion->n_best; node++) {
    if (worst == NULL || node->score > worst->score)
      worst = node;
    /* Edits that leave no rival are each worth a solve, since each may be the answer. */
    if (survivors == 0 || node->survivors != survivors)
      continue;
    if (n_alike++ == 0 || node->score > worst_alike->score)
      worst_alike = node;
  }
  if (n_alike >= N_ALIKE_SOLVED)
    worst = worst_alike;
  else if (expansion->n_best < N_EDITS_SOLVED)
    (worst = &expansion->best[expansion->n_best++])->score = INFINITY;
  if (worst != NULL && score < worst->score)
    *worst = (Node){*edited,
                    n_changes,
                    .enough = 2 * parent->count + 2,
                    .deal = parent->deal,
                    .survivors = survivors,
                    .score = score};
}

static void
expand(guint index, gpointer data)
{
  Expansion *expansion = (Expansion *)data + index;
  const PgRefineTask *task = &expansion->search->task;
  const PgDraft *draft = &expansion->parent->draft;
  guint n_tried = pg_refine_add(task, draft, &expansion->random, consider_edit, expansion);

  n_tried += pg_refine_take_back(task, draft, consider_edit, expansion);
  add_work(expansion->search, 2 * (guint64)n_tried, PLAIN_WEIGHT);
}

static gboolean
is_new(GHashTable *seen, const PgDraft *draft)
{
  guint64 hash = pg_draft_hash(draft);

  return g_hash_table_add(seen, g_memdup2(&hash, sizeof hash));
}

static GHashTable *
new_seen(void)
{
  return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}

static GArray *
list_edits(Search *search, const GArray *beam, GHashTable *seen)
{
  g_autofree Expansion *expansions = g_new0(Expansion, beam->len);
  GArray *edits = new_nodes();

  for (guint i = 0; i < beam->len; i++) {
    expansions[i].search = search;
    expansions[i].parent = get_node(beam, i);
    expansions[i].random = pg_random_start(pg_random_next(&search->random), 0);
    expansions[i].seen = seen;
  }
  pg_parallel_for(beam->len, search->limits->threads, &search->task.deadline, expand, expansions);
  for (guint i = 0; i < beam->len; i++) {
    for (guint k = 0; k < expansions[i].n_best; k++) {
      expansions[i].best[k].parent = i;
      if (is_new(seen, &expansions[i].best[k].draft))
        g_array_append_val(edits, expansions[i].best[k]);
    }
  }
  return edits;
}

/* No one draft or deal may fill the beam, since it may have a rival that no edit rules out. */
static GArray *
choose_beam(Search *search, GArray *nodes, guint width)
{
  GArray *beam = new_nodes();

  for (guint i = 0; i < nodes->len; i++) {
    Node *node = get_node(nodes, i);

    node->score = rate(search, node->n_changes, (double)MAX(node->count, 1), &search->random);
  }
  g_array_sort(nodes, compare_scores);
  for (guint i = 0; i < nodes->len && beam->len < width; i++) {
    const Node *node = get_node(nodes, i);
    guint n_siblings = 0, n_of_deal = 0;

    for (guint k = 0; k < beam->len; k++) {
      n_siblings += get_node(beam, k)->parent == node->parent;
      n_of_deal += get_node(beam, k)->deal == node->deal;
    }
    if (node->count > 1 && node->n_changes < get_bound(search) && n_siblings < N_SIBLINGS &&
        n_of_deal < width / 2)
      g_array_append_vals(beam, node, 1);
  }
  return beam;
}

static void
make_pass(Search *search, GArray *deals, guint width, guint64 max_work)
{
  g_autoptr(GHashTable) seen = new_seen();
  g_autoptr(GArray) beam = choose_beam(search, deals, width);

  for (int level = 0; level < MAX_LEVELS && beam->len > 0 && !must_stop(search, max_work);
       level++) {
    g_autoptr(GArray) edits = list_edits(search, beam, seen);

    solve_all(search, edits);
    g_array_unref(beam);
    beam = choose_beam(search, edits, width);
  }
}

static void
search_from(Search *search, GArray *deals, guint64 max_work)
{
  for (guint i = 0; i < deals->len; i++)
    get_node(deals, i)->parent = get_node(deals, i)->deal = i;
  search->wants_variety = TRUE;
  solve_all(search, deals);
  for (guint width = FIRST_WIDTH; width <= LAST_WIDTH && !must_stop(search, max_work); width *= 2) {
    /* Until there is a variant, fewer solutions matter more than fewer changes. */
    search->weight = search->unique->len > 0 ? 2 : 6;
    search->wants_variety = width <= VARIETY_WIDTH || search->unique->len == 0;
    make_pass(search, deals, width, max_work);
  }
}

static void
keep_the_shape(Search *search, guint64 enough, guint max_deals)
{
  g_autoptr(GArray) drafts = pg_refine_list_deals(&search->task);
  g_autoptr(GArray) deals = new_nodes();

  for (guint i = 0; i < MIN(drafts->len, max_deals); i++) {
    Node node = make_node(search, &g_array_index(drafts, PgDraft, i), enough);

    g_array_append_val(deals, node);
  }
  search_from(search, deals, search->max_work / 4 * 3);
}

/* An order with one of the shape's own deals has been searched already. */
static void
try_other_shapes(Search *search, guint64 enough, guint max_deals)
{
  g_autoptr(GArray) tried = pg_refine_list_deals(&search->task);
  g_autoptr(GArray) deals = new_nodes();
  g_autoptr(GHashTable) seen = new_seen();

  for (guint i = 0; i < tried->len; i++)
    is_new(seen, &g_array_index(tried, PgDraft, i));
  for (guint i = 0; i < N_SHUFFLES && deals->len < max_deals; i++) {
    PgDraft draft;

    if (pg_refine_shuffle(&search->task, &search->random, &draft) && is_new(seen, &draft)) {
      Node node = make_node(search, &draft, enough);

      g_array_append_val(deals, node);
    }
  }
  search_from(search, deals, search->max_work);
}

static gboolean
has_forbidden_pair(const PgRefineTask *task)
{
  for (guint i = 0; task->options->forbids_one_color && i < task->original.n_turns; i++) {
    const PgPuyoTurn *turn = &task->original.turns[i];

    if (turn->dropped == PG_CELL_EMPTY && turn->pivot == turn->second &&
        !(task->options->fixed_turns >> i & 1))
      return TRUE;
  }
  return FALSE;
}

gboolean
pg_refine_check(const PgPuzzle *puzzle, GError **error)
{
  PgDraft draft;
  PgDraftResult result;

  return pg_nazo_check_puzzle(puzzle, error) && pg_draft_load(&draft, puzzle, &result, error);
}

void
pg_refine_fix_area(PgRefineOptions *options, const PgGrid *drawing, PgRect area)
{
  g_autoptr(PgGrid) settled = pg_puyo_settle(drawing);

  memset(options->fixed_cells, 0, sizeof options->fixed_cells);
  for (int x = 0; x < MIN(drawing->width, PG_PUYO_WIDTH); x++) {
    int landing = drawing->height;

    for (int y = drawing->height - 1; y >= 0; y--) {
      gboolean is_piece = pg_grid_get(drawing, x, y) != PG_CELL_EMPTY;

      while (is_piece && pg_grid_get(settled, x, --landing) == PG_CELL_EMPTY)
        continue;

      int row = drawing->height - 1 - (is_piece ? landing : y);

      if (pg_rect_contains(area, (PgPoint){x, y}) && row < PG_PUYO_TSU_HEIGHT)
        options->fixed_cells[x] |= 1U << row;
    }
  }
}

PgRefinement *
pg_refine(const PgPuzzle *puzzle, const PgRefineOptions *options, const PgSearchLimits *limits)
{
  g_autoptr(GArray) unique = new_nodes();
  Search search = {.task = {.options = options, .deadline = pg_deadline_start(limits)},
                   .limits = limits,
                   .random = pg_random_start(options->seed, 0),
                   .unique = unique};
  PgRefineTask *task = &search.task;
  PgRefinement *refinement = g_new0(PgRefinement, 1);

  pg_draft_load(&task->original, puzzle, &task->intended, NULL);
  memcpy(&task->fixed_cells, options->fixed_cells, sizeof options->fixed_cells);
  refinement->variants = g_ptr_array_new_with_free_func((GDestroyNotify)pg_variant_free);

  Node original = make_node(&search, &task->original, 0);
  gboolean must_change = has_forbidden_pair(task);

  solve(&search, &original);
  if (original.count == 1 && !must_change) {
    g_array_append_val(unique, original);
  } else if (original.count > 0) {
    guint64 one_solve = MAX(search.work, 1);
    guint64 enough = 4 * original.count + 64;

    /* A longer puzzle gets more work, though not enough for as many solves. */
    search.max_work = options->max_work > 0 ? options->max_work
                                            : CLAMP(4000 * one_solve, WORK, 8 * (guint64)WORK);

    guint max_deals = (guint)CLAMP(search.max_work / 8 / one_solve, 1, N_SHUFFLES);

    keep_the_shape(&search, enough, max_deals);
    if (unique->len == 0)
      try_other_shapes(&search, enough, max_deals);
  }

  for (guint i = 0; i < MIN(unique->len, PG_REFINE_MAX_VARIANTS); i++) {
    if (get_node(unique, i)->n_changes <= get_node(unique, 0)->n_changes + SLACK)
      g_ptr_array_add(refinement->variants, pg_variant_new(task, &get_node(unique, i)->draft, 1));
  }
  if (unique->len == 0 && search.fewest.count > 0 &&
      (must_change || search.fewest.count < original.count))
    g_ptr_array_add(refinement->variants,
                    pg_variant_new(task, &search.fewest.draft, search.fewest.count));
  refinement->finished = !pg_deadline_has_passed(&task->deadline);
  refinement->has_no_deal = refinement->finished && must_change && search.fewest.count == 0;
  return refinement;
}

void
pg_refinement_free(PgRefinement *refinement)
{
  g_ptr_array_unref(refinement->variants);
  g_free(refinement);
}
