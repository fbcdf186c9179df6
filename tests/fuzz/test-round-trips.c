/* Seeded puzzles through every writer of the table, and what they write cut short and damaged. */
#include "fuzz/exercise.h"
#include "kinds/mines/mines.h"
#include "kinds/position/position.h"
#include "kinds/puyo/gravity.h"

enum {
  ROUNDS = 400,
  DAMAGE_EVERY = 25,    /* Of the outputs. */
  CUTS = 200,           /* At most, in one output. */
  DAMAGED_BYTES = 8192, /* A report repeats its board for each step, and the start shows as much. */
};

static PgPuzzle *
random_board(GRand *random)
{
  static const PgPoint sizes[] = {{1, 1}, {3, 3},  {6, 12},  {8, 8},
                                  {9, 9}, {10, 4}, {30, 16}, {7, 1}};
  PgPoint size = sizes[g_rand_int(random) % G_N_ELEMENTS(sizes)];
  g_autoptr(PgGrid) grid = pg_grid_new(size.x, size.y, PG_GRID_BITS);
  int density = g_rand_int_range(random, 0, 5);

  for (int i = 0; i < size.x * size.y; i++)
    pg_grid_set(grid, i % size.x, i / size.x, g_rand_int_range(random, 0, 8) < density);

  g_autoptr(PgPuzzle) board = pg_puzzle_new(&pg_mines_kind, grid, NULL);
  PgPoint start = {g_rand_int_range(random, 0, size.x), g_rand_int_range(random, 0, size.y)};
  return pg_mines_with_start(board, g_rand_boolean(random) ? &start : NULL);
}

static PgPuzzle *
random_position(GRand *random)
{
  static const PgPoint sizes[] = {{1, 1}, {1, 2}, {2, 2}, {6, 12}, {8, 8}, {10, 4}, {7, 1}};
  PgPoint size = sizes[g_rand_int(random) % G_N_ELEMENTS(sizes)];
  g_autoptr(PgGrid) grid = pg_grid_new(size.x, size.y, PG_GRID_BYTES);
  int density = g_rand_int_range(random, 0, 5);

  for (int i = 0; i < size.x * size.y; i++) {
    if (g_rand_int_range(random, 0, 4) < density)
      pg_grid_set(grid, i % size.x, i / size.x, g_rand_int_range(random, 1, PG_POSITION_FLAG + 1));
  }
  return pg_position_new(grid,
                         g_rand_boolean(random) ? g_rand_int_range(random, 0, 12) : PG_NO_TOTAL);
}

static PgPuzzle *
with_random_task(const PgPuzzle *field, GRand *random)
{
  PgPuyoSetup setup = *pg_puyo_get_setup(field);
  PgPuyoTurn turns[3] = {0};

  setup.n_turns = g_rand_int_range(random, 0, G_N_ELEMENTS(turns) + 1);
  setup.turns = turns;
  for (guint i = 0; i < setup.n_turns; i++) {
    turns[i].pivot = g_rand_int_range(random, PG_PUYO_RED, PG_PUYO_ORANGE);
    turns[i].second = g_rand_int_range(random, PG_PUYO_RED, PG_PUYO_ORANGE);
    if (g_rand_boolean(random))
      turns[i].move = (PgPuyoMove){g_rand_int_range(random, PG_PUYO_UP, PG_PUYO_LEFT + 1),
                                   g_rand_int_range(random, 1, PG_PUYO_WIDTH - 1)};
  }
  if (g_rand_boolean(random))
    setup.goal = (PgPuyoGoal){PG_PUYO_GOAL_CHAIN, g_rand_int_range(random, 1, 9)};
  return pg_puyo_with_setup(field, &setup);
}

static PgPuzzle *
random_field(GRand *random)
{
  static const PgPoint sizes[] = {{6, 12}, {6, 12}, {6, 13}, {6, 13}, {10, 5}, {3, 2}, {6, 24}};
  static const int last_pieces[] = {PG_CELL_EMPTY, PG_PUYO_PURPLE, PG_PUYO_PURPLE, PG_PUYO_BROWN,
                                    PG_PUYO_SUN};
  PgPoint size = sizes[g_rand_int(random) % G_N_ELEMENTS(sizes)];
  int last = last_pieces[g_rand_int(random) % G_N_ELEMENTS(last_pieces)];
  g_autoptr(PgGrid) grid = pg_grid_new(size.x, size.y, PG_GRID_BYTES);
  gboolean tsu = size.y == PG_PUYO_TSU_HEIGHT;

  for (int i = 0; i < size.x * size.y; i++) {
    if (g_rand_boolean(random))
      pg_grid_set(grid, i % size.x, i / size.x, g_rand_int_range(random, 0, last + 1));
  }

  g_autoptr(PgGrid) settled = pg_puyo_settle(grid);
  g_autoptr(PgPuzzle) field = pg_puyo_new(g_rand_int_range(random, 0, 4) > 0 ? settled : grid,
                                          tsu ? PG_PUYO_TSU : PG_PUYO_CLASSIC);
  return tsu && g_rand_boolean(random) ? with_random_task(field, random) : pg_puzzle_ref(field);
}

static PgCollection *
random_collection(GRand *random)
{
  static PgPuzzle *(*const makers[])(GRand *) = {random_board, random_field, random_position};
  PgCollection *collection = pg_collection_new();

  do {
    g_autoptr(PgPuzzle) puzzle = makers[g_rand_int(random) % G_N_ELEMENTS(makers)](random);
    const char *title = g_rand_int_range(random, 0, 8) == 0 ? "A & B" : "";
    g_ptr_array_add(collection->puzzles, pg_puzzle_with_text(puzzle, PG_TEXT_TITLE, title));
  } while (g_rand_int_range(random, 0, 4) == 0);
  return collection;
}

static void
damage(GBytes *written, GRand *random)
{
  gsize size;
  const guint8 *data = g_bytes_get_data(written, &size);

  size = MIN(size, DAMAGED_BYTES);
  for (gsize at = 0; at < size; at += 1 + size / CUTS) {
    g_autofree guint8 *changed = g_memdup2(data, size);
    changed[at] = g_rand_boolean(random) ? data[g_rand_int(random) % size] : g_rand_int(random);

    G_GNUC_UNUSED g_autoptr(PgReading) from_cut = exercise_reader(data, at, NULL);
    G_GNUC_UNUSED g_autoptr(PgReading) from_changed = exercise_reader(changed, size, NULL);
  }
}

static void
test_format(gconstpointer data)
{
  const PgFormat *format = data;
  g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(format->id));
  int outputs = 0, round_trips = 0;

  for (int round = 0; round < ROUNDS; round++) {
    g_autoptr(PgCollection) collection = random_collection(random);
    gboolean lossless;
    g_autoptr(GBytes) written = exercise_writer(format, collection, &lossless);

    round_trips += lossless;
    if (written != NULL && outputs++ % DAMAGE_EVERY == 0)
      damage(written, random);
  }
  /* Refusing everything, or always claiming a loss, would keep every other promise. */
  g_assert_cmpint(format->report ? outputs : round_trips, >, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (const PgFormat *const *format = pg_formats_list(); *format != NULL; format++) {
    g_autofree char *name = g_strconcat("/round-trips/", (*format)->id, NULL);
    if ((*format)->write != NULL)
      g_test_add_data_func(name, *format, test_format);
  }
  return g_test_run();
}
