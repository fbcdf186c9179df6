/* The bitboard solver and the plain one agree on seeded random fields, on every path that the
 * processor has. */
#include "base/cpu.h"
#include "fields.h"
#include "kinds/puyo/bitboard.h"
#include "kinds/puyo/plain.h"

enum {
  N_FIELDS = 2000
};

typedef struct {
  const char *name;
  const char *palette;
} Mix;

static const Mix mixes[] = {
    {"two-colors", "RG"},
    {"three-colors", "RGB."},
    {"four-colors", "RGBY"},
    {"nine-colors", "RGBYP6789"},
    {"seven-colors", "RRGBYP66777"},
    {"sparse", "RGB...."},
    {"garbage", "RRGGBB##."},
    {"hard", "RRG99%%#."},
    {"every-piece", "RRRGGG888YP#%=+$.."},
};

/* Half are the fields that people play on; the rest have any size and rules that fit. */
static PgPuzzle *
random_puzzle(GRand *rand, const char *palette)
{
  PgPuyoRules rules = {.pop = 4, .hidden_rows = g_rand_boolean(rand)};
  int width = PG_PUYO_WIDTH;
  int height = PG_PUYO_CLASSIC_HEIGHT + rules.hidden_rows;

  if (g_rand_boolean(rand)) {
    width = g_rand_int_range(rand, 1, PG_PLANE_WIDTH + 1);
    height = g_rand_int_range(rand, 1, PG_PLANE_HEIGHT + 1);
    rules.pop = g_rand_int_range(rand, 1, 11);
    rules.hidden_rows = g_rand_int_range(rand, 0, MIN(height, PG_PUYO_MAX_HIDDEN_ROWS + 1));
  }
  rules.fall_first = g_rand_boolean(rand);

  g_autoptr(PgGrid) drawn = field_random_grid(rand, width, height, palette);
  g_autoptr(PgGrid) settled = pg_puyo_settle(drawn);
  return pg_puyo_new(g_rand_boolean(rand) ? settled : drawn, rules);
}

static guint
count_chains(const PgPuzzle *puzzle)
{
  guint chains;

  g_assert_true(pg_puyo_count_chains(puzzle, &chains, NULL));
  return chains;
}

static void
test_mix(gconstpointer data)
{
  const Mix *mix = data;
  g_autoptr(GRand) rand = g_rand_new_with_seed(g_str_hash(mix->name));
  guint longest = 0;

  for (int i = 0; i < N_FIELDS; i++) {
    g_autoptr(PgPuzzle) puzzle = random_puzzle(rand, mix->palette);
    PgPuyoBitboard board;

    g_assert_true(pg_puyo_bitboard_load(&board, puzzle->grid));
    for (PgCpuPath path = 0; path < PG_N_CPU_PATHS && pg_cpu_set_path(path); path++) {
      guint chains = count_chains(puzzle);

      g_assert_cmpuint(chains, ==, field_solve(puzzle, NULL).chains);
      longest = MAX(longest, chains);
    }
  }
  g_assert_cmpuint(longest, >=, 4);
}

static void
test_what_fits(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(PgGrid) full = field_random_grid(rand, PG_PLANE_WIDTH, PG_PLANE_HEIGHT, "9");
  g_autoptr(PgGrid) wide = field_random_grid(rand, PG_PLANE_WIDTH + 1, 1, "R");
  g_autoptr(PgGrid) tall = field_random_grid(rand, 1, PG_PLANE_HEIGHT + 1, "R");
  g_autoptr(PgGrid) walled = field_random_grid(rand, 1, 1, "!");
  PgPuyoBitboard board;

  g_assert_false(pg_puyo_bitboard_load(&board, wide));
  g_assert_false(pg_puyo_bitboard_load(&board, tall));
  g_assert_false(pg_puyo_bitboard_load(&board, walled));
  g_assert_true(pg_puyo_bitboard_load(&board, full));
  g_assert_cmpint(pg_puyo_bitboard_run(&board, full->height, PG_PUYO_CLASSIC).score, ==, 12800);
}

/* Walls and large fields are beyond the bitboards. There the plain solver, which rereads only the
 * columns that changed, is held to one that starts afresh for every link. */
static void
assert_same_as_afresh(const PgPuzzle *puzzle)
{
  g_autoptr(PgPuyoChain) chain = pg_puyo_chain_new(puzzle);

  for (;;) {
    g_autoptr(PgGrid) field = pg_grid_fork(chain->field);
    g_autoptr(PgPuzzle) rest = pg_puzzle_with_grid(puzzle, field);
    g_autoptr(PgPuyoChain) afresh = pg_puyo_chain_new(rest);
    g_autoptr(GArray) expected = pg_puyo_chain_next(afresh);
    g_autoptr(GArray) groups = pg_puyo_chain_next(chain);

    g_assert_true(pg_grid_equal(chain->field, afresh->field));
    if (groups == NULL)
      return;
    g_assert_cmpuint(groups->len, ==, expected->len);
  }
}

static void
test_large_fields(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);

  for (int i = 0; i < 120; i++) {
    g_autoptr(PgGrid) grid = field_random_grid(rand, 24, 40, "RRRRRGGGGGBBBBBYYYYY#%=!+$...");
    g_autoptr(PgPuzzle) puzzle = pg_puyo_new(grid, (PgPuyoRules){2 + i % 5, i % 3, i % 2});

    assert_same_as_afresh(puzzle);
    g_assert_cmpuint(count_chains(puzzle), ==, field_solve(puzzle, NULL).chains);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(mixes); i++) {
    g_autofree char *path = g_strconcat("/puyo/twins/", mixes[i].name, NULL);
    g_test_add_data_func(path, &mixes[i], test_mix);
  }
  g_test_add_func("/puyo/twins/what-fits", test_what_fits);
  g_test_add_func("/puyo/twins/large-fields", test_large_fields);
  return g_test_run();
}
