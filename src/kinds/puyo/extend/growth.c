#include "kinds/puyo/extend/growth.h"

#include "base/random.h"
#include "kinds/puyo/nazo/game.h"
#include "kinds/puyo/plain.h"
#include "kinds/puyo/solver.h"
#include "model/annotation-moves.h"

#include <string.h>

/* Takes over `puzzle`. */
static PgGrowth *
allocate(PgPuzzle *puzzle)
{
  PgGrowth *growth = g_atomic_rc_box_new0(PgGrowth);

  growth->puzzle = puzzle;
  growth->columns = g_new0(PgGrowthColumn, puzzle->grid->width);
  growth->cells = g_new0(PgGrowthCell, (gsize)puzzle->grid->width * puzzle->grid->height);
  growth->digests = g_array_new(FALSE, FALSE, sizeof(guint64));
  return growth;
}

static void
clear(gpointer data)
{
  PgGrowth *growth = data;

  pg_puzzle_unref(growth->puzzle);
  g_free(growth->columns);
  g_free(growth->cells);
  g_array_unref(growth->digests);
}

PgGrowth *
pg_growth_ref(const PgGrowth *growth)
{
  return g_atomic_rc_box_acquire((PgGrowth *)growth);
}

void
pg_growth_unref(PgGrowth *growth)
{
  g_atomic_rc_box_release_full(growth, clear);
}

static guint64
digest_groups(const GArray *groups)
{
  guint64 sum = 0;

  for (guint i = 0; i < groups->len; i++) {
    const PgPuyoGroup *group = &g_array_index(groups, PgPuyoGroup, i);

    sum += pg_random_start(group->color, group->cells->len).state;
  }
  return sum;
}

/* Notes which pieces of the drawing a link has removed from a column. Pieces never pass each other,
 * so those of `before` are, in order, the drawing's that no earlier link removed. */
static void
note_removed(PgGrowth *growth, int x, const PgGrid *before, const PgGrid *popped)
{
  int row = 0;

  for (int y = before->height - 1; y >= 0; y--) {
    if (pg_grid_get(before, x, y) == PG_CELL_EMPTY)
      continue;
    while (pg_growth_piece(growth, x, row) == PG_CELL_EMPTY ||
           pg_growth_cell(growth, x, row)->link > 0)
      row++;
    if (pg_grid_get(popped, x, y) == PG_CELL_EMPTY)
      pg_growth_cell(growth, x, row)->link = growth->n_links;
    row++;
  }
}

static gboolean
play(PgGrowth *growth, const PgDeadline *deadline)
{
  g_autoptr(PgPuyoChain) chain = pg_puyo_chain_new(growth->puzzle);

  while (!pg_deadline_has_passed(deadline)) {
    g_autoptr(PgGrid) before = pg_grid_fork(chain->field);
    g_autoptr(PgGrid) popped = pg_grid_fork(before);
    g_autoptr(GArray) groups = pg_puyo_chain_next(chain);

    if (groups == NULL)
      return TRUE;

    PgPuyoPop pop = pg_puyo_groups_pop(groups, popped, chain->rules);
    guint64 digest = digest_groups(groups);

    g_array_append_val(growth->digests, digest);
    growth->n_links++;
    for (int i = 0; i < pop.columns.count; i++)
      note_removed(growth, pop.columns.x[i], before, popped);
  }
  return FALSE;
}

/* Takes the stretch with the most pieces, and of those the longest. */
static void
choose_stretch(PgGrowth *growth, int x)
{
  int height = growth->puzzle->grid->height;
  int floor = 0, n_pieces = 0, best = 0;

  for (int row = 0; row <= height; row++) {
    if (row < height && pg_growth_piece(growth, x, row) != PG_PUYO_WALL) {
      n_pieces += pg_growth_piece(growth, x, row) != PG_CELL_EMPTY;
      continue;
    }
    if (n_pieces * height + row - floor > best) {
      best = n_pieces * height + row - floor;
      growth->columns[x] = (PgGrowthColumn){floor, row};
    }
    floor = row + 1;
    n_pieces = 0;
  }
  /* A puyo in row 12 of the column where pairs appear loses the game. */
  if (x == PG_NAZO_ENTRY_COLUMN && pg_nazo_check_field(growth->puzzle, NULL))
    growth->columns[x].ceiling = MIN(growth->columns[x].ceiling, PG_PUYO_CLASSIC_HEIGHT - 1);
}

static void
survey_column(PgGrowth *growth, int x, int floor, int end)
{
  PgGrowthColumn *column = &growth->columns[x];
  int own_above = 0;

  column->top = column->still = floor;
  column->trigger = 0;
  column->last = -1;
  for (int row = end - 1; row >= floor; row--) {
    PgGrowthCell *cell = pg_growth_cell(growth, x, row);
    PgCell piece = pg_growth_piece(growth, x, row);

    own_above += piece != PG_CELL_EMPTY && !cell->is_added;
    cell->own_above = own_above;
    if (piece == PG_CELL_EMPTY)
      continue;
    growth->n_added += cell->is_added;
    growth->n_raised += cell->rise > 0;
    column->top = MAX(column->top, row + 1);
    if (!cell->is_added && cell->rise == 0)
      column->still = MAX(column->still, row + 1);
    if (cell->link == 1 && pg_puyo_is_color(piece))
      column->trigger = MAX(column->trigger, row + 1);
    if (cell->link > 0 && cell->link == growth->n_links)
      column->last = row;
  }
}

static void
survey(PgGrowth *growth)
{
  for (int x = 0; x < growth->puzzle->grid->width; x++) {
    int end = growth->columns[x].ceiling;

    /* The author may have drawn above the room that is left to additions. */
    while (end < growth->puzzle->grid->height && pg_growth_piece(growth, x, end) != PG_PUYO_WALL)
      end++;
    survey_column(growth, x, growth->columns[x].floor, end);
  }
}

/* Whether the links of `old` are among those of `growth`, after the first `skipped`. */
static gboolean
has_links_of(const PgGrowth *growth, const PgGrowth *old, guint skipped)
{
  return old->n_links == 0 || memcmp(&g_array_index(growth->digests, guint64, skipped),
                                     old->digests->data, old->n_links * sizeof(guint64)) == 0;
}

PgGrowth *
pg_growth_new(const PgPuzzle *field, const PgDeadline *deadline)
{
  g_autoptr(PgGrid) grid = pg_puyo_settle(field->grid);
  g_autoptr(PgGrowth) drawn = allocate(pg_puzzle_ref(field));
  g_autoptr(PgGrowth) settled = allocate(pg_puzzle_with_grid(field, grid));

  if (!play(drawn, deadline) || !play(settled, deadline))
    return NULL;

  PgGrowth *growth = settled->n_links == drawn->n_links && has_links_of(settled, drawn, 0)
                         ? g_steal_pointer(&settled)
                         : g_steal_pointer(&drawn);

  for (int x = 0; x < grid->width; x++)
    choose_stretch(growth, x);
  survey(growth);
  return growth;
}

PgPuzzle *
pg_growth_try(const PgGrowth *growth, const PgInsertion *insertion)
{
  g_autoptr(PgGrid) grid = pg_grid_fork(growth->puzzle->grid);
  int rise = 0;

  for (int i = 0; i < insertion->n_runs; i++) {
    const PgPuyoRun *run = &insertion->runs[i];
    gboolean is_last = i + 1 == insertion->n_runs || run[1].x != run->x;
    int end = is_last ? growth->columns[run->x].top : run[1].row;
    int y = grid->height - 1 - run->row - rise;

    for (int n = 0; n < run->count; n++)
      pg_grid_set(grid, run->x, y--, run->color);
    for (int row = run->row; row < end; row++)
      pg_grid_set(grid, run->x, y--, pg_growth_piece(growth, run->x, row));
    rise = is_last ? 0 : rise + run->count;
  }
  return pg_puzzle_with_grid(growth->puzzle, grid);
}

static int
find_rise(const PgGrowth *growth, const PgInsertion *insertion, int x, int row)
{
  int rise = 0;

  for (int i = 0; i < insertion->n_runs && row < growth->columns[x].top; i++) {
    if (insertion->runs[i].x == x && insertion->runs[i].row <= row)
      rise += insertion->runs[i].count;
  }
  return rise;
}

/* Hands each piece's history on to `grown`. Fails if a puyo that popped now does so at another
 * point of the chain. The links' sizes being the same, no other puyo can then have joined them. */
static gboolean
inherit_column(PgGrowth *grown, const PgGrowth *growth, const PgInsertion *insertion, int x)
{
  int height = growth->puzzle->grid->height;

  for (int row = 0; row < height; row++)
    pg_growth_cell(grown, x, row)->is_added = pg_growth_piece(grown, x, row) != PG_CELL_EMPTY;
  for (int row = 0; row < height; row++) {
    const PgGrowthCell *old = pg_growth_cell(growth, x, row);
    PgCell piece = pg_growth_piece(growth, x, row);

    if (piece == PG_CELL_EMPTY)
      continue;

    int rise = find_rise(growth, insertion, x, row);
    PgGrowthCell *cell = pg_growth_cell(grown, x, row + rise);

    if (pg_puyo_is_color(piece) && old->link > 0 &&
        cell->link != old->link + grown->n_head - growth->n_head)
      return FALSE;
    cell->is_added = old->is_added;
    cell->rise = old->is_added ? 0 : old->rise + rise;
  }
  grown->columns[x] = growth->columns[x];
  return TRUE;
}

PgGrowth *
pg_growth_grow(const PgGrowth *growth, const PgInsertion *insertion, const PgDeadline *deadline)
{
  g_autoptr(PgGrowth) grown = allocate(pg_growth_try(growth, insertion));

  if (!play(grown, deadline) || grown->n_links <= growth->n_links)
    return NULL;

  guint skipped = insertion->end == PG_CHAIN_HEAD ? grown->n_links - growth->n_links : 0;

  grown->n_head = growth->n_head + skipped;
  if (!has_links_of(grown, growth, skipped))
    return NULL;
  for (int x = 0; x < growth->puzzle->grid->width; x++) {
    if (!inherit_column(grown, growth, insertion, x))
      return NULL;
  }
  survey(grown);
  return g_steal_pointer(&grown);
}

PgGrid *
pg_growth_copy_own_pieces(const PgGrowth *growth)
{
  PgGrid *own = pg_grid_fork(growth->puzzle->grid);

  for (int x = 0; x < own->width; x++) {
    for (int row = 0; row < own->height; row++) {
      if (pg_growth_cell(growth, x, row)->is_added)
        pg_grid_set(own, x, own->height - 1 - row, PG_CELL_EMPTY);
    }
  }
  return own;
}

PgPuzzle *
pg_growth_apply(const PgGrowth *growth, const PgPuzzle *field)
{
  g_autoptr(PgGrid) own = pg_growth_copy_own_pieces(growth);
  g_autoptr(PgPuzzle) raised = pg_puzzle_with_fallen_pieces(field, own);

  return pg_puzzle_with_grid(raised, growth->puzzle->grid);
}

/* A field of a game's size is judged as the Tsu field that it becomes for a puzzle. The last pair
 * is taken to stand upright. */
static gboolean
is_within_reach(const PgGrowth *growth, int x)
{
  const PgGrid *grid = growth->puzzle->grid;
  int heights[PG_PUYO_WIDTH];

  if (grid->width != PG_PUYO_WIDTH || grid->height > PG_PUYO_TSU_HEIGHT)
    return TRUE;
  for (int i = 0; i < PG_PUYO_WIDTH; i++)
    heights[i] = MAX(growth->columns[i].top - (i == x ? 2 : 0), 0);
  return heights[PG_NAZO_ENTRY_COLUMN] < PG_PUYO_CLASSIC_HEIGHT &&
         pg_nazo_can_reach(heights, (PgPuyoMove){PG_PUYO_UP, x});
}

static gboolean
pops_without(const PgGrowth *growth, int x, int from_row)
{
  g_autoptr(PgGrid) grid = pg_grid_fork(growth->puzzle->grid);
  g_autoptr(PgPuzzle) rest = NULL;
  guint chains;

  for (int row = MAX(from_row, growth->columns[x].floor); row < growth->columns[x].top; row++)
    pg_grid_set(grid, x, grid->height - 1 - row, PG_CELL_EMPTY);
  rest = pg_puzzle_with_grid(growth->puzzle, grid);
  pg_puyo_count_chains(rest, &chains, NULL);
  return chains > 0;
}

gboolean
pg_growth_can_be_fired(const PgGrowth *growth)
{
  for (int x = 0; x < growth->puzzle->grid->width; x++) {
    const PgGrowthColumn *column = &growth->columns[x];

    if (column->trigger > 0 && column->trigger >= column->top - 1 && is_within_reach(growth, x) &&
        !pops_without(growth, x, column->top - 2))
      return TRUE;
  }
  return FALSE;
}
