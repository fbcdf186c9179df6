#include "kinds/puyo/extend/draft.h"

#include "base/random.h"
#include "kinds/puyo/nazo/game.h"
#include "kinds/puyo/plain.h"
#include "kinds/puyo/solver.h"
#include "model/annotation-moves.h"

#include <string.h>

/* Takes over `puzzle`. */
static PgDraft *
allocate(PgPuzzle *puzzle)
{
  PgDraft *draft = g_atomic_rc_box_new0(PgDraft);

  draft->puzzle = puzzle;
  draft->columns = g_new0(PgDraftColumn, puzzle->grid->width);
  draft->cells = g_new0(PgDraftCell, (gsize)puzzle->grid->width * puzzle->grid->height);
  draft->digests = g_array_new(FALSE, FALSE, sizeof(guint64));
  return draft;
}

static void
clear(gpointer data)
{
  PgDraft *draft = data;

  pg_puzzle_unref(draft->puzzle);
  g_free(draft->columns);
  g_free(draft->cells);
  g_array_unref(draft->digests);
}

PgDraft *
pg_draft_ref(const PgDraft *draft)
{
  return g_atomic_rc_box_acquire((PgDraft *)draft);
}

void
pg_draft_unref(PgDraft *draft)
{
  g_atomic_rc_box_release_full(draft, clear);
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
note_removed(PgDraft *draft, int x, const PgGrid *before, const PgGrid *popped)
{
  int row = 0;

  for (int y = before->height - 1; y >= 0; y--) {
    if (pg_grid_get(before, x, y) == PG_CELL_EMPTY)
      continue;
    while (pg_draft_piece(draft, x, row) == PG_CELL_EMPTY || pg_draft_cell(draft, x, row)->link > 0)
      row++;
    if (pg_grid_get(popped, x, y) == PG_CELL_EMPTY)
      pg_draft_cell(draft, x, row)->link = draft->n_links;
    row++;
  }
}

static gboolean
play(PgDraft *draft, const PgDeadline *deadline)
{
  g_autoptr(PgPuyoChain) chain = pg_puyo_chain_new(draft->puzzle);

  while (!pg_deadline_has_passed(deadline)) {
    g_autoptr(PgGrid) before = pg_grid_fork(chain->field);
    g_autoptr(PgGrid) popped = pg_grid_fork(before);
    g_autoptr(GArray) groups = pg_puyo_chain_next(chain);

    if (groups == NULL)
      return TRUE;

    PgPuyoPop pop = pg_puyo_groups_pop(groups, popped, chain->rules);
    guint64 digest = digest_groups(groups);

    g_array_append_val(draft->digests, digest);
    draft->n_links++;
    for (int i = 0; i < pop.columns.count; i++)
      note_removed(draft, pop.columns.x[i], before, popped);
  }
  return FALSE;
}

/* Takes the stretch with the most pieces, and of those the longest. */
static void
choose_stretch(PgDraft *draft, int x)
{
  int height = draft->puzzle->grid->height;
  int floor = 0, n_pieces = 0, best = 0;

  for (int row = 0; row <= height; row++) {
    if (row < height && pg_draft_piece(draft, x, row) != PG_PUYO_WALL) {
      n_pieces += pg_draft_piece(draft, x, row) != PG_CELL_EMPTY;
      continue;
    }
    if (n_pieces * height + row - floor > best) {
      best = n_pieces * height + row - floor;
      draft->columns[x] = (PgDraftColumn){floor, row};
    }
    floor = row + 1;
    n_pieces = 0;
  }
  /* A puyo in row 12 of the column where pairs appear loses the game. */
  if (x == PG_NAZO_ENTRY_COLUMN && pg_nazo_check_field(draft->puzzle, NULL))
    draft->columns[x].ceiling = MIN(draft->columns[x].ceiling, PG_PUYO_CLASSIC_HEIGHT - 1);
}

static void
survey_column(PgDraft *draft, int x, int floor, int end)
{
  PgDraftColumn *column = &draft->columns[x];
  int own_above = 0;

  column->top = column->still = floor;
  column->trigger = 0;
  column->last = -1;
  for (int row = end - 1; row >= floor; row--) {
    PgDraftCell *cell = pg_draft_cell(draft, x, row);
    PgCell piece = pg_draft_piece(draft, x, row);

    own_above += piece != PG_CELL_EMPTY && !cell->is_added;
    cell->own_above = own_above;
    if (piece == PG_CELL_EMPTY)
      continue;
    draft->n_added += cell->is_added;
    draft->n_raised += cell->rise > 0;
    column->top = MAX(column->top, row + 1);
    if (!cell->is_added && cell->rise == 0)
      column->still = MAX(column->still, row + 1);
    if (cell->link == 1 && pg_puyo_is_color(piece))
      column->trigger = MAX(column->trigger, row + 1);
    if (cell->link > 0 && cell->link == draft->n_links)
      column->last = row;
  }
}

static void
survey(PgDraft *draft)
{
  for (int x = 0; x < draft->puzzle->grid->width; x++) {
    int end = draft->columns[x].ceiling;

    /* The author may have drawn above the room that is left to additions. */
    while (end < draft->puzzle->grid->height && pg_draft_piece(draft, x, end) != PG_PUYO_WALL)
      end++;
    survey_column(draft, x, draft->columns[x].floor, end);
  }
}

/* Whether the links of `old` are among those of `draft`, after the first `skipped`. */
static gboolean
has_links_of(const PgDraft *draft, const PgDraft *old, guint skipped)
{
  return old->n_links == 0 || memcmp(&g_array_index(draft->digests, guint64, skipped),
                                     old->digests->data, old->n_links * sizeof(guint64)) == 0;
}

PgDraft *
pg_draft_new(const PgPuzzle *field, const PgDeadline *deadline)
{
  g_autoptr(PgGrid) grid = pg_puyo_settle(field->grid);
  g_autoptr(PgDraft) drawn = allocate(pg_puzzle_ref(field));
  g_autoptr(PgDraft) settled = allocate(pg_puzzle_with_grid(field, grid));

  if (!play(drawn, deadline) || !play(settled, deadline))
    return NULL;

  PgDraft *draft = settled->n_links == drawn->n_links && has_links_of(settled, drawn, 0)
                       ? g_steal_pointer(&settled)
                       : g_steal_pointer(&drawn);

  for (int x = 0; x < grid->width; x++)
    choose_stretch(draft, x);
  survey(draft);
  return draft;
}

PgPuzzle *
pg_draft_try(const PgDraft *draft, const PgInsertion *insertion)
{
  g_autoptr(PgGrid) grid = pg_grid_fork(draft->puzzle->grid);
  int rise = 0;

  for (int i = 0; i < insertion->n_runs; i++) {
    const PgPuyoRun *run = &insertion->runs[i];
    gboolean is_last = i + 1 == insertion->n_runs || run[1].x != run->x;
    int end = is_last ? draft->columns[run->x].top : run[1].row;
    int y = grid->height - 1 - run->row - rise;

    for (int n = 0; n < run->count; n++)
      pg_grid_set(grid, run->x, y--, run->color);
    for (int row = run->row; row < end; row++)
      pg_grid_set(grid, run->x, y--, pg_draft_piece(draft, run->x, row));
    rise = is_last ? 0 : rise + run->count;
  }
  return pg_puzzle_with_grid(draft->puzzle, grid);
}

static int
find_rise(const PgDraft *draft, const PgInsertion *insertion, int x, int row)
{
  int rise = 0;

  for (int i = 0; i < insertion->n_runs && row < draft->columns[x].top; i++) {
    if (insertion->runs[i].x == x && insertion->runs[i].row <= row)
      rise += insertion->runs[i].count;
  }
  return rise;
}

/* Hands each piece's history on to `grown`. Fails if a puyo that popped now does so at another
 * point of the chain. The links' sizes being the same, no other puyo can then have joined them. */
static gboolean
inherit_column(PgDraft *grown, const PgDraft *draft, const PgInsertion *insertion, int x)
{
  int height = draft->puzzle->grid->height;

  for (int row = 0; row < height; row++)
    pg_draft_cell(grown, x, row)->is_added = pg_draft_piece(grown, x, row) != PG_CELL_EMPTY;
  for (int row = 0; row < height; row++) {
    const PgDraftCell *old = pg_draft_cell(draft, x, row);
    PgCell piece = pg_draft_piece(draft, x, row);

    if (piece == PG_CELL_EMPTY)
      continue;

    int rise = find_rise(draft, insertion, x, row);
    PgDraftCell *cell = pg_draft_cell(grown, x, row + rise);

    if (pg_puyo_is_color(piece) && old->link > 0 &&
        cell->link != old->link + grown->n_head - draft->n_head)
      return FALSE;
    cell->is_added = old->is_added;
    cell->rise = old->is_added ? 0 : old->rise + rise;
  }
  grown->columns[x] = draft->columns[x];
  return TRUE;
}

PgDraft *
pg_draft_grow(const PgDraft *draft, const PgInsertion *insertion, const PgDeadline *deadline)
{
  g_autoptr(PgDraft) grown = allocate(pg_draft_try(draft, insertion));

  if (!play(grown, deadline) || grown->n_links <= draft->n_links)
    return NULL;

  guint skipped = insertion->end == PG_CHAIN_HEAD ? grown->n_links - draft->n_links : 0;

  grown->n_head = draft->n_head + skipped;
  if (!has_links_of(grown, draft, skipped))
    return NULL;
  for (int x = 0; x < draft->puzzle->grid->width; x++) {
    if (!inherit_column(grown, draft, insertion, x))
      return NULL;
  }
  survey(grown);
  return g_steal_pointer(&grown);
}

PgGrid *
pg_draft_copy_own_pieces(const PgDraft *draft)
{
  PgGrid *own = pg_grid_fork(draft->puzzle->grid);

  for (int x = 0; x < own->width; x++) {
    for (int row = 0; row < own->height; row++) {
      if (pg_draft_cell(draft, x, row)->is_added)
        pg_grid_set(own, x, own->height - 1 - row, PG_CELL_EMPTY);
    }
  }
  return own;
}

PgPuzzle *
pg_draft_apply(const PgDraft *draft, const PgPuzzle *field)
{
  g_autoptr(PgGrid) own = pg_draft_copy_own_pieces(draft);
  g_autoptr(PgPuzzle) raised = pg_puzzle_with_fallen_pieces(field, own);

  return pg_puzzle_with_grid(raised, draft->puzzle->grid);
}

/* A field of a game's size is judged as the Tsu field that it becomes for a puzzle. The last pair
 * is taken to stand upright. */
static gboolean
is_within_reach(const PgDraft *draft, int x)
{
  const PgGrid *grid = draft->puzzle->grid;
  int heights[PG_PUYO_WIDTH];

  if (grid->width != PG_PUYO_WIDTH || grid->height > PG_PUYO_TSU_HEIGHT)
    return TRUE;
  for (int i = 0; i < PG_PUYO_WIDTH; i++)
    heights[i] = MAX(draft->columns[i].top - (i == x ? 2 : 0), 0);
  return heights[PG_NAZO_ENTRY_COLUMN] < PG_PUYO_CLASSIC_HEIGHT &&
         pg_nazo_can_reach(heights, (PgPuyoMove){PG_PUYO_UP, x});
}

static gboolean
pops_without(const PgDraft *draft, int x, int from_row)
{
  g_autoptr(PgGrid) grid = pg_grid_fork(draft->puzzle->grid);
  g_autoptr(PgPuzzle) rest = NULL;
  guint chains;

  for (int row = MAX(from_row, draft->columns[x].floor); row < draft->columns[x].top; row++)
    pg_grid_set(grid, x, grid->height - 1 - row, PG_CELL_EMPTY);
  rest = pg_puzzle_with_grid(draft->puzzle, grid);
  pg_puyo_count_chains(rest, &chains, NULL);
  return chains > 0;
}

gboolean
pg_draft_can_be_fired(const PgDraft *draft)
{
  for (int x = 0; x < draft->puzzle->grid->width; x++) {
    const PgDraftColumn *column = &draft->columns[x];

    if (column->trigger > 0 && column->trigger >= column->top - 1 && is_within_reach(draft, x) &&
        !pops_without(draft, x, column->top - 2))
      return TRUE;
  }
  return FALSE;
}
