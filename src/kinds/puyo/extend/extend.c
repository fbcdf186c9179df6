/* A beam search adds one link at a time, and keeps the cheapest growths of each length. It runs in
 * passes, which begin by sparing the author's pieces and end by caring only for room. */
#include "kinds/puyo/extend/extend.h"

#include "base/bits.h"
#include "base/words.h"
#include "kinds/puyo/bitboard.h"
#include "kinds/puyo/extend/insertions.h"
#include "kinds/puyo/generator.h"
#include "kinds/puyo/solver.h"
#include "model/transforms.h"

#include <glib/gi18n.h>

typedef struct {
  PgChainEnds ends;
  guint width; /* The growths that the beam keeps. */
  int raised;  /* The cost of each piece of the author's that leaves its place. */
  int rise;    /* The cost of each row by which such a piece rises. */
} Pass;

/* A head always raises a puyo, but is so easy to add that it would crowd tails out of the beam. */
static const Pass passes[] = {
    {PG_CHAIN_TAIL, 4, 60, 4},  {PG_CHAIN_TAIL, 32, 60, 4}, {PG_CHAIN_BOTH, 12, 60, 4},
    {PG_CHAIN_BOTH, 48, 60, 4}, {PG_CHAIN_BOTH, 64, 20, 1}, {PG_CHAIN_BOTH, 128, 0, 0},
    {PG_CHAIN_BOTH, 384, 0, 0},
};

enum {
  SPARING_PASSES =
      4, /* These all run unless one raises nothing, since a later one may raise less. */
  USUAL_COLORS = 4,
  CHANCE = 32, /* The most that is added to a cost at random. */
  PROP_COST = 30,
  BURIED_COST = 150,  /* The cost of a first link that has no puyo on top of a column. */
  COVER_COST = 10,    /* The cost of each piece that then covers it. */
  LOST_COST = 900,    /* The cost of more cover than a pair brings, where no head undoes it. */
  LATENT_GAIN = 1000, /* What each link is worth, beyond the puyos added, that sets a field off. */
  /* No pass starts after this much work. A unit is one try on a field that fits a bitboard. */
  MAX_WORK = 1500000,
};

typedef struct {
  const PgGrowth *parent;
  PgInsertion insertion;
  int cost;         /* This includes the costs of the parent's insertions. */
  int rank;         /* The cost, and what counts only for this step. */
  PgGrowth *growth; /* NULL until the insertion has been proved. */
} Entry;

typedef struct {
  const PgExtendOptions *options;
  PgDeadline deadline;
  PgProgress *progress;
  PgRandom random;
  GArray *shapes;
  guint colors; /* A bit for each colour that may be added. */
  guint64 work, work_per_try;
  const Pass *pass;
  PgChainEnds ends; /* Those that both the options and the pass allow. */

  const Entry *parent;
  GArray *next; /* Entries, by rank. */
  PgGrowth *best;
  gboolean best_can_be_fired;
} Search;

static void
clear_entry(gpointer data)
{
  g_clear_pointer(&((Entry *)data)->growth, pg_growth_unref);
}

static GArray *
beam_new(void)
{
  GArray *beam = g_array_new(FALSE, FALSE, sizeof(Entry));

  g_array_set_clear_func(beam, clear_entry);
  return beam;
}

/* Twice the width is kept, because some entries turn out to be wrong or to be repeats. */
static gboolean
has_room_for(const Search *search, int rank)
{
  return search->next->len < 2 * search->pass->width ||
         rank < g_array_index(search->next, Entry, search->next->len - 1).rank;
}

static void
enter(Search *search, const Entry *entry)
{
  guint at = search->next->len;

  while (at > 0 && g_array_index(search->next, Entry, at - 1).rank > entry->rank)
    at--;
  g_array_insert_vals(search->next, at, entry, 1);
  g_array_set_size(search->next, MIN(search->next->len, 2 * search->pass->width));
}

/* A puyo costs more the higher it makes its column, which keeps the field level. */
static int
price_insertion(const Search *search, const PgInsertion *insertion)
{
  const PgGrowth *growth = search->parent->growth;
  int cost = 0, top = 0;

  for (int i = 0; i < insertion->n_runs; i++) {
    const PgPuyoRun *run = &insertion->runs[i];
    const PgGrowthColumn *column = &growth->columns[run->x];

    if (i == 0 || run[-1].x != run->x) {
      top = column->top;
      cost += search->pass->raised * MAX(column->still - run->row, 0);
    }
    if (run->row < column->top)
      cost += search->pass->rise * run->count * pg_growth_cell(growth, run->x, run->row)->own_above;
    cost += run->count * (2 * top + run->count) + run->is_prop * PROP_COST;
    top += run->count;
  }
  return cost;
}

/* Counts the fewest pieces that would lie on a puyo of the first link. */
static int
count_cover(const PgGrowth *growth, const PgInsertion *insertion)
{
  gboolean is_first = insertion->end == PG_CHAIN_HEAD || growth->n_links == 0;
  int fewest = PG_PUYO_MAX_SIDE;

  for (int i = 0; is_first && i < insertion->n_runs; i++)
    fewest = MIN(fewest, growth->columns[insertion->runs[i].x].top - insertion->runs[i].row);
  for (int x = 0; !is_first && x < growth->puzzle->grid->width; x++) {
    const PgGrowthColumn *column = &growth->columns[x];
    int cover = column->top - column->trigger;

    if (column->trigger == 0)
      continue;
    for (int i = 0; i < insertion->n_runs; i++) {
      if (insertion->runs[i].x == x && insertion->runs[i].row >= column->trigger)
        cover += insertion->runs[i].count;
    }
    fewest = MIN(fewest, cover);
  }
  return fewest;
}

/* Paints the insertion, and returns the length of the chain with it. */
static guint
try_color(Search *search, PgInsertion *insertion, PgCell color)
{
  guint others = search->colors & ~(1U << color);
  g_autoptr(PgPuzzle) tried = NULL;
  guint chains = 0;

  for (int i = 0; i < insertion->n_runs; i++) {
    PgPuyoRun *run = &insertion->runs[i];

    run->color = run->is_prop && others != 0 ? pg_puyo_pick_color(others, &search->random) : color;
  }
  search->work += search->work_per_try;
  if (search->work_per_try > 1 && pg_deadline_has_passed(&search->deadline))
    return 0;
  tried = pg_growth_try(search->parent->growth, insertion);
  pg_puyo_count_chains(tried, &chains, search->deadline.cancellable);
  return chains;
}

static Entry
make_entry(Search *search, const PgInsertion *insertion)
{
  Entry entry = {search->parent->growth, *insertion};
  int cover = count_cover(entry.parent, insertion);

  entry.cost = search->parent->cost + price_insertion(search, insertion);
  entry.rank = entry.cost + (int)pg_random_below(&search->random, CHANCE);
  if (cover > 0)
    entry.rank += BURIED_COST + COVER_COST * cover;
  if (cover > 1 && search->ends == PG_CHAIN_TAIL)
    entry.rank += LOST_COST;
  return entry;
}

static void
consider_link(PgInsertion *insertion, guint colors, gpointer data)
{
  Search *search = data;

  colors &= search->colors;
  if (colors == 0)
    return;

  Entry entry = make_entry(search, insertion);

  while (colors != 0 && has_room_for(search, entry.rank)) {
    PgCell color = pg_puyo_pick_color(colors, &search->random);

    colors &= ~(1U << color);
    if (try_color(search, &entry.insertion, color) == entry.parent->n_links + 1) {
      enter(search, &entry);
      return;
    }
  }
}

/* A field that lacks only its trigger gets just that, and so has the chain that its author meant.
 */
static void
consider_trigger(PgInsertion *insertion, guint colors, gpointer data)
{
  Search *search = data;
  int n_added = 0;

  for (int i = 0; i < insertion->n_runs; i++) {
    if (insertion->runs[i].row < search->parent->growth->columns[insertion->runs[i].x].top)
      return;
    n_added += insertion->runs[i].count;
  }
  for (colors &= search->colors; colors != 0; colors &= colors - 1) {
    Entry entry = make_entry(search, insertion);
    guint chains = try_color(search, &entry.insertion, pg_lowest_bit(colors));

    entry.rank -= LATENT_GAIN * ((int)chains - n_added);
    if (chains > 0 && chains <= search->options->chains && has_room_for(search, entry.rank))
      enter(search, &entry);
  }
}

/* The longer growth is the better; then one that makes a puzzle; then one that raises less. */
static void
keep_if_best(Search *search, const PgGrowth *growth)
{
  const PgGrowth *best = search->best;

  if (best != NULL && growth->n_links < best->n_links)
    return;

  gboolean can_be_fired = pg_growth_can_be_fired(growth);

  if (best == NULL || growth->n_links > best->n_links || can_be_fired > search->best_can_be_fired ||
      (can_be_fired == search->best_can_be_fired && growth->n_raised < best->n_raised)) {
    g_clear_pointer(&search->best, pg_growth_unref);
    search->best = pg_growth_ref(growth);
    search->best_can_be_fired = can_be_fired;
  }
}

static gboolean
is_repeat(const GArray *beam, const PgGrowth *growth)
{
  for (guint i = 0; i < beam->len; i++) {
    if (pg_grid_equal(g_array_index(beam, Entry, i).growth->puzzle->grid, growth->puzzle->grid))
      return TRUE;
  }
  return FALSE;
}

/* Returns the cheapest growths that grow from those of `beam`, which all have as many links. */
static GArray *
advance(Search *search, const GArray *beam)
{
  gboolean has_chain = g_array_index(beam, Entry, 0).growth->n_links > 0;
  PgChainEnds ends = has_chain ? search->ends : PG_CHAIN_TAIL;
  g_autoptr(GArray) next = search->next = beam_new();
  GArray *proved = beam_new();

  for (guint i = 0; i < beam->len && !pg_deadline_has_passed(&search->deadline); i++) {
    search->parent = &g_array_index(beam, Entry, i);
    for (PgChainEnds end = PG_CHAIN_HEAD; end <= PG_CHAIN_TAIL; end++) {
      if (ends & end)
        pg_list_insertions(search->parent->growth, end, search->shapes, &search->random,
                           has_chain ? consider_link : consider_trigger, search);
    }
  }
  for (guint i = 0; i < next->len && proved->len < search->pass->width; i++) {
    Entry entry = g_array_index(next, Entry, i);
    g_autoptr(PgGrowth) growth = pg_growth_grow(entry.parent, &entry.insertion, &search->deadline);

    if (growth == NULL || is_repeat(proved, growth) ||
        (proved->len > 0 && growth->n_links != g_array_index(proved, Entry, 0).growth->n_links))
      continue;
    keep_if_best(search, growth);
    entry.growth = g_steal_pointer(&growth);
    g_array_append_val(proved, entry);
  }
  return proved;
}

static void
run_pass(Search *search, const PgGrowth *start)
{
  g_autoptr(GArray) beam = beam_new();
  Entry root = {.growth = pg_growth_ref(start)};

  g_array_append_val(beam, root);
  while (beam->len > 0 && g_array_index(beam, Entry, 0).growth->n_links < search->options->chains) {
    g_autoptr(GArray) spent = beam;

    beam = advance(search, spent);
    if (search->best != NULL)
      pg_progress_set(search->progress, search->best->n_links - start->n_links,
                      search->options->chains - start->n_links + 1);
  }
}

static gboolean
is_long_enough(const Search *search)
{
  return search->best != NULL && search->best->n_links == search->options->chains;
}

static void
run_passes(Search *search, const PgGrowth *start)
{
  search->work = 0;
  for (guint i = 0; i < G_N_ELEMENTS(passes) && search->work < MAX_WORK; i++) {
    search->pass = &passes[i];
    search->ends = search->options->ends & passes[i].ends;
    if (search->ends != 0)
      run_pass(search, start);
    /* A tail cannot uncover a first link that the author has buried. */
    if (is_long_enough(search) && (search->best->n_raised == 0 || i + 1 >= SPARING_PASSES) &&
        (search->best_can_be_fired || (search->options->ends == PG_CHAIN_TAIL &&
                                       start->n_links > 0 && !pg_growth_can_be_fired(start))))
      return;
  }
}

/* Returns a bit for each of the first `count` colours. */
static guint
first_colors(int count)
{
  return ((1U << count) - 1) << PG_PUYO_RED;
}

/* Adds the first colour that is missing, unless there are as many as a game has. */
static gboolean
add_color(Search *search)
{
  if (pg_bits_count(search->colors) >= USUAL_COLORS)
    return FALSE;
  search->colors |= search->colors + (1U << PG_PUYO_RED);
  return TRUE;
}

static void
search_from(Search *search, const PgGrowth *start)
{
  const PgGrid *grid = start->puzzle->grid;
  g_autoptr(GArray) shapes =
      pg_list_link_shapes(pg_puyo_get_setup(start->puzzle)->rules.pop, &search->random);
  PgPuyoBitboard board;

  search->shapes = shapes;
  search->work_per_try =
      pg_puyo_bitboard_load(&board, grid) ? 1 : 2 + grid->width * grid->height / 4;
  search->colors = pg_cells_values_in(grid, pg_grid_bounds(grid)) & first_colors(PG_PUYO_N_COLORS);
  if (search->colors == 0)
    search->colors = first_colors(USUAL_COLORS);
  do
    run_passes(search, start);
  while (!is_long_enough(search) && add_color(search));
}

PgExtension *
pg_puyo_extend(const PgPuzzle *field, const PgExtendOptions *options, const PgSearchLimits *limits)
{
  Search search = {options, pg_deadline_start(limits), limits->progress,
                   pg_random_start(options->seed, 0)};
  g_autoptr(PgGrowth) start = pg_growth_new(field, &search.deadline);
  PgExtension extension = {.wanted_chains = options->chains};

  if (start != NULL) {
    extension.old_chains = start->n_links;
    if (start->n_links < MIN(options->chains, pg_puyo_count_most_chains(field)))
      search_from(&search, start);
  }
  extension.growth = search.best;
  extension.can_be_fired = search.best_can_be_fired;
  extension.finished = !pg_deadline_has_passed(&search.deadline);
  return g_memdup2(&extension, sizeof extension);
}

void
pg_extension_free(PgExtension *extension)
{
  g_clear_pointer(&extension->growth, pg_growth_unref);
  g_free(extension);
}

guint
pg_extension_count_chains(const PgExtension *extension)
{
  return extension->growth != NULL ? extension->growth->n_links : extension->old_chains;
}

char *
pg_extension_phrase_shortfall(const PgExtension *extension)
{
  guint chains = pg_extension_count_chains(extension);

  if (chains >= extension->wanted_chains)
    return NULL;
  if (extension->growth == NULL)
    return g_strdup(_("No longer chain was found."));
  return g_strdup_printf(ngettext("The longest that was found has %s chain, not %s.",
                                  "The longest that was found has %s chains, not %s.", chains),
                         pg_numeral(chains).text, pg_numeral(extension->wanted_chains).text);
}

guint
pg_puyo_count_most_chains(const PgPuzzle *field)
{
  return field->grid->width * field->grid->height / pg_puyo_get_setup(field)->rules.pop;
}
