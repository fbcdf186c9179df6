/* The canonical form of a field numbers its colours by how they are used, and is the lesser of the
 * field and its mirror image. Rules, pairs, drops and the goal count. Stored moves do not, and
 * neither does the way round that a pair is written, since a player can turn it. */
#include "kinds/puyo/puyo.h"

typedef struct {
  const PgPuyoSetup *setup;
  int first_cell[PG_PUYO_N_CELLS]; /* In reading order; G_MAXINT for a value not on the field. */
} Uses;

static int
count_in_pair(const PgPuyoTurn *turn, PgCell color)
{
  return (turn->pivot == color) + (turn->second == color);
}

/* Two colours tie only if exchanging them changes nothing. */
static int
compare_uses(const Uses *uses, PgCell a, PgCell b)
{
  const PgPuyoSetup *setup = uses->setup;

  if (uses->first_cell[a] != uses->first_cell[b])
    return uses->first_cell[a] - uses->first_cell[b];
  for (guint i = 0; i < setup->n_turns; i++) {
    int difference = count_in_pair(&setup->turns[i], b) - count_in_pair(&setup->turns[i], a);

    if (difference != 0)
      return difference;
  }
  return 2 * ((setup->goal.color == b) - (setup->goal.color == a)) + (setup->goal.clear == b) -
         (setup->goal.clear == a);
}

/* Fills in the new number of each cell and each target of a goal. */
static void
renumber_colors(const PgPuzzle *puzzle, guint8 numbers[PG_PUYO_TARGET_COLORED + 1])
{
  const PgGrid *grid = puzzle->grid;
  Uses uses = {pg_puyo_get_setup(puzzle)};

  for (int cell = 0; cell < PG_PUYO_N_CELLS; cell++)
    uses.first_cell[cell] = G_MAXINT;
  for (int at = grid->width * grid->height - 1; at >= 0; at--)
    uses.first_cell[pg_grid_get(grid, at % grid->width, at / grid->width)] = at;

  for (int value = 0; value <= PG_PUYO_TARGET_COLORED; value++)
    numbers[value] = pg_puyo_is_color(value) ? PG_PUYO_RED : value;
  for (int a = PG_PUYO_RED; a <= PG_PUYO_N_COLORS; a++) {
    for (int b = a + 1; b <= PG_PUYO_N_COLORS; b++)
      numbers[compare_uses(&uses, a, b) <= 0 ? b : a]++;
  }
}

static GBytes *
encode(const PgPuzzle *puzzle)
{
  const PgGrid *grid = puzzle->grid;
  const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);
  const PgPuyoGoal *goal = &setup->goal;
  GString *bytes = g_string_new(NULL);
  guint8 numbers[PG_PUYO_TARGET_COLORED + 1];

  renumber_colors(puzzle, numbers);

  int frame[] = {grid->width, grid->height, setup->rules.pop, setup->rules.hidden_rows,
                 setup->rules.fall_first};
  int aim[] = {(int)goal->kind, goal->n, goal->or_more, numbers[goal->color], numbers[goal->clear]};

  g_string_append_len(bytes, (const char *)frame, sizeof frame);
  g_string_append_len(bytes, (const char *)aim, sizeof aim);
  for (int y = 0; y < grid->height; y++) {
    for (int x = 0; x < grid->width; x++)
      g_string_append_c(bytes, (char)numbers[pg_grid_get(grid, x, y)]);
  }
  for (guint i = 0; i < setup->n_turns; i++) {
    const PgPuyoTurn *turn = &setup->turns[i];
    guint8 pivot = numbers[turn->pivot], second = numbers[turn->second];
    guint8 pieces[] = {turn->dropped, MIN(pivot, second), MAX(pivot, second)};

    g_string_append_len(bytes, (const char *)pieces, sizeof pieces);
    g_string_append_len(bytes, (const char *)turn->counts, sizeof turn->counts);
  }
  return g_string_free_to_bytes(bytes);
}

GBytes *
pg_puyo_canonical_form(const PgPuzzle *puzzle)
{
  g_autoptr(PgPuzzle) mirrored =
      pg_reshape_puzzle(puzzle, &(PgReshape){.op = PG_RESHAPE_MIRROR}, NULL);
  g_autoptr(GBytes) form = encode(puzzle);
  g_autoptr(GBytes) mirrored_form = encode(mirrored);

  return g_bytes_ref(g_bytes_compare(form, mirrored_form) <= 0 ? form : mirrored_form);
}
