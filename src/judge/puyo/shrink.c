/* A judge's Puyo fields are settled, so whatever stood on a removed puyo falls. */
#include "judge/puyo/puyo.h"

#include "judge/shrink/moves.h"
#include "kinds/puyo/gravity.h"
#include "kinds/puyo/solver.h"

enum {
  MAX_SMALL_PIECES = 13,
  SMALL_FIELDS_PER_SIZE = 16,
  TRIES_PER_SIZE = 3000,
};

static int
get_pop(const PgPuzzle *field)
{
  return (int)pg_puyo_get_setup(field)->rules.pop;
}

/* Takes over `grid`, which may be NULL. */
static PgPuzzle *
make_field(PgGrid *grid, int pop)
{
  g_autoptr(PgGrid) loose = grid;

  if (loose == NULL || pop < 1)
    return NULL;

  g_autoptr(PgGrid) settled = pg_puyo_settle(loose);

  return pg_puyo_new(settled, (PgPuyoRules){.pop = pop});
}

/* Counts only up to 2, since most mistakes need no more than one pop or a chain of two. */
static guint
count_links(const PgPuzzle *field)
{
  PgPuyoOutcome outcome;

  pg_puyo_solve(field, &outcome, NULL, NULL);
  return MIN(outcome.chains, 2);
}

static guint
count_row_chunks(const PgPuzzle *field)
{
  return pg_chunks_count(field->grid->height);
}

static PgPuzzle *
cut_rows(const PgPuzzle *field, guint index)
{
  return make_field(
      pg_cut_lines(field->grid, (PgChunk){0}, pg_chunks_get(field->grid->height, index)),
      get_pop(field));
}

static PgPuzzle *
clear_rows(const PgPuzzle *field, guint index)
{
  PgChunk rows = pg_chunks_get(field->grid->height, index);
  PgGrid *grid = pg_grid_fork(field->grid);

  for (guint y = rows.start; y < rows.start + rows.length; y++) {
    for (int x = 0; x < grid->width; x++)
      pg_grid_set(grid, x, (int)y, PG_CELL_EMPTY);
  }
  return make_field(grid, get_pop(field));
}

static guint
count_column_moves(const PgPuzzle *field)
{
  return 2 * pg_chunks_count(field->grid->width);
}

/* For an even `index` the columns to the right close the gap, and for an odd one they stay. */
static PgPuzzle *
clear_columns(const PgPuzzle *field, guint index)
{
  const PgGrid *old = field->grid;
  PgChunk columns = pg_chunks_get(old->width, index / 2);
  int start = (int)columns.start;
  int length = (int)columns.length;
  PgGrid *grid = pg_grid_new(old->width, old->height, old->depth);

  for (int x = 0; x < old->width; x++) {
    if (x >= start && x < start + length)
      continue;
    for (int y = 0; y < old->height; y++)
      pg_grid_set(grid, x > start && index % 2 == 0 ? x - length : x, y, pg_grid_get(old, x, y));
  }
  return make_field(grid, get_pop(field));
}

/* Paints the group at `start` in another colour, or empty. Returns how many puyos it had. */
static guint
paint_group(PgGrid *grid, PgPoint start, PgCell color)
{
  PgCell old = pg_grid_get(grid, start.x, start.y);
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(PgPoint));
  guint count = 0;

  if (old == PG_CELL_EMPTY || old == color)
    return 0;
  g_array_append_val(queue, start);
  for (guint i = 0; i < queue->len; i++) {
    PgPoint at = g_array_index(queue, PgPoint, i);
    PgPoint sides[] = {{at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}};

    if (at.x < 0 || at.x >= grid->width || at.y < 0 || at.y >= grid->height ||
        pg_grid_get(grid, at.x, at.y) != old)
      continue;
    pg_grid_set(grid, at.x, at.y, color);
    g_array_append_vals(queue, sides, G_N_ELEMENTS(sides));
    count++;
  }
  return count;
}

static guint
count_cells(const PgPuzzle *field)
{
  return field->grid->width * field->grid->height;
}

static PgPuzzle *
clear_group(const PgPuzzle *field, guint index)
{
  g_autoptr(PgGrid) grid = pg_grid_fork(field->grid);
  PgPoint at = {(int)index % grid->width, (int)index / grid->width};

  if (paint_group(grid, at, PG_CELL_EMPTY) < 2)
    return NULL;
  return make_field(g_steal_pointer(&grid), get_pop(field));
}

static guint
count_color_moves(const PgPuzzle *field)
{
  return PG_PUYO_N_COLORS * PG_PUYO_N_COLORS;
}

/* Clears a colour, or turns it into an earlier one. */
static PgPuzzle *
replace_color(const PgPuzzle *field, guint index)
{
  PgCell from = 1 + index % PG_PUYO_N_COLORS;
  PgCell to = index / PG_PUYO_N_COLORS;

  if (to >= from)
    return NULL;

  PgGrid *grid = pg_grid_fork(field->grid);

  for (int y = 0; y < grid->height; y++) {
    for (int x = 0; x < grid->width; x++) {
      if (pg_grid_get(grid, x, y) == from)
        pg_grid_set(grid, x, y, to);
    }
  }
  return make_field(grid, get_pop(field));
}

static PgPuzzle *
clear_puyos(const PgPuzzle *field, guint index)
{
  return make_field(pg_clear_pieces(field->grid, pg_chunks_get(pg_cells_count(field->grid), index)),
                    get_pop(field));
}

static guint
count_pops(const PgPuzzle *field)
{
  return g_bit_storage(get_pop(field) - 1);
}

static PgPuzzle *
lower_pop(const PgPuzzle *field, guint index)
{
  return make_field(pg_grid_fork(field->grid), get_pop(field) - ((get_pop(field) - 1) >> index));
}

/* Prefers a small group size, the first colours and the left side. */
static guint
measure_complexity(const PgPuzzle *field)
{
  guint complexity = get_pop(field);

  for (int y = 0; y < field->grid->height; y++) {
    for (int x = 0; x < field->grid->width; x++) {
      PgCell cell = pg_grid_get(field->grid, x, y);

      complexity += cell != PG_CELL_EMPTY ? cell + x : 0;
    }
  }
  return complexity;
}

/* `grid` must have a puyo. */
static PgPoint
pick_puyo(const PgGrid *grid, GRand *random)
{
  for (;;) {
    PgPoint at = {g_rand_int_range(random, 0, grid->width), 0};

    at.y = g_rand_int_range(random, 0, grid->height);
    if (pg_grid_get(grid, at.x, at.y) != PG_CELL_EMPTY)
      return at;
  }
}

/* Pushes up the puyos at and above `at`. A full column loses its top puyo. */
static void
insert_puyo(PgGrid *grid, PgPoint at, PgCell color)
{
  for (int y = at.y; y >= 0 && color != PG_CELL_EMPTY; y--) {
    PgCell pushed = pg_grid_get(grid, at.x, y);

    pg_grid_set(grid, at.x, y, color);
    color = pushed;
  }
}

/* Recolours a puyo or a group, moves a puyo next to another, or exchanges two columns. */
static void
rearrange(PgGrid *grid, GRand *random)
{
  PgPoint a = pick_puyo(grid, random);
  PgPoint b = pick_puyo(grid, random);
  PgCell color = pg_grid_get(grid, a.x, a.y);
  int beside = b.x + g_rand_int_range(random, -1, 2);

  beside = CLAMP(beside, 0, grid->width - 1);
  switch (g_rand_int_range(random, 0, 6)) {
  case 0:
    pg_grid_set(grid, b.x, b.y, color);
    break;
  case 1:
    paint_group(grid, b, color);
    break;
  case 2:
    for (int y = 0; y < grid->height; y++) {
      PgCell cell = pg_grid_get(grid, a.x, y);

      pg_grid_set(grid, a.x, y, pg_grid_get(grid, beside, y));
      pg_grid_set(grid, beside, y, cell);
    }
    break;
  default:
    pg_grid_set(grid, a.x, a.y, PG_CELL_EMPTY);
    insert_puyo(grid, (PgPoint){beside, b.y}, color);
  }
}

/* A field that loses its chain is dropped here, since solving costs far less than a run. */
static PgPuzzle *
vary(const PgPuzzle *field, GRand *random)
{
  int removals = g_rand_int_range(random, 0, 4);
  int pop = get_pop(field) - (removals > 0 && g_rand_int_range(random, 0, 4) == 0);

  if ((int)pg_cells_count(field->grid) <= removals)
    return NULL;

  PgGrid *grid = pg_grid_fork(field->grid);

  for (int i = 0; i < removals; i++) {
    PgPoint at = pick_puyo(grid, random);

    pg_grid_set(grid, at.x, at.y, PG_CELL_EMPTY);
  }
  for (int changes = g_rand_int_range(random, 0, 4); changes > 0; changes--)
    rearrange(grid, random);

  g_autoptr(PgPuzzle) varied = make_field(grid, pop);

  return varied != NULL && count_links(varied) >= count_links(field) ? g_steal_pointer(&varied)
                                                                     : NULL;
}

/* A heap of two colours in a few columns. */
static PgPuzzle *
make_heap(const PgJudge *judge, int pieces, int pop, GRand *random)
{
  int columns = g_rand_int_range(random, 1, 5);
  int left = g_rand_int_range(random, 0, judge->width - columns + 1);
  int height = CLAMP(pieces, judge->min_height, judge->max_height);
  int first_color = g_rand_int_range(random, 0, judge->last_piece);
  PgGrid *grid = pg_grid_new(judge->width, height, judge->kind->depth);

  for (int i = 0; i < pieces; i++) {
    PgPoint foot = {left + g_rand_int_range(random, 0, columns), height - 1};

    insert_puyo(grid, foot, 1 + (first_color + g_rand_boolean(random)) % judge->last_piece);
  }
  return make_field(grid, pop);
}

static void
add_small_boards(const PgJudge *judge, GPtrArray *boards)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  int least_pop = judge->names_pop ? 1 : (int)PG_PUYO_CLASSIC.pop;

  g_ptr_array_add(boards, make_heap(judge, 0, least_pop, random));
  for (int pieces = least_pop; pieces <= MAX_SMALL_PIECES; pieces++) {
    guint full = boards->len + MIN(SMALL_FIELDS_PER_SIZE, 2 * pieces);

    for (int i = 0; i < TRIES_PER_SIZE && boards->len < full; i++) {
      int pop = g_rand_int_range(random, least_pop, (int)PG_PUYO_CLASSIC.pop + 1);
      g_autoptr(PgPuzzle) heap = make_heap(judge, pieces, pop, random);

      if (count_links(heap) >= (pieces >= 2 * pop && pop > 1 ? 2U : 1U))
        g_ptr_array_add(boards, g_steal_pointer(&heap));
    }
  }
}

const PgShrinkRules pg_puyo_shrink_rules = {
    .removals =
        (const PgMoves[]){
            {count_row_chunks, cut_rows},
            {count_row_chunks, clear_rows},
            {count_column_moves, clear_columns},
            {count_cells, clear_group},
            {pg_count_piece_chunks, clear_puyos},
            {count_color_moves, replace_color},
            {count_pops, lower_pop},
            {0},
        },
    .complexity = measure_complexity,
    .vary = vary,
    .add_small_boards = add_small_boards,
};
