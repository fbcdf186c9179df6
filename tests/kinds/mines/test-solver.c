/* The fast solver against examples, and against its plain twin. */
#include "base/cpu.h"
#include "boards.h"
#include "kinds/mines/groups.h"
#include "kinds/mines/plain.h"
#include "kinds/mines/solver.h"

static const int widths[] = {1, 2, 3, 30, 62, 63, 64, 65, 66, 127, 128, 129, 130};

static void
assert_figures(const PgGrid *grid, PgMinesFigures expected)
{
  PgMinesFigures figures;

  for (PgCpuPath path = 0; path < PG_N_CPU_PATHS && pg_cpu_set_path(path); path++) {
    g_assert_true(pg_mines_solve(grid, &figures, NULL));
    g_assert_cmpuint(figures.clicks, ==, expected.clicks);
    g_assert_cmpuint(figures.openings, ==, expected.openings);
    g_assert_cmpuint(figures.islands, ==, expected.islands);
    g_assert_cmpuint(figures.mines, ==, expected.mines);
    g_assert_cmpuint(pg_mines_count_clicks(grid), ==, expected.clicks);
  }
}

static void
erase_group(PgGrid *picture, PgPoint first)
{
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(PgPoint));

  g_array_append_val(queue, first);
  for (guint head = 0; head < queue->len; head++) {
    PgPoint cell = g_array_index(queue, PgPoint, head);

    for (int i = 0; i < 9; i++) {
      PgPoint near = {cell.x + i % 3 - 1, cell.y + i / 3 - 1};

      if (pg_rect_contains(pg_grid_bounds(picture), near) && pg_grid_get(picture, near.x, near.y)) {
        pg_grid_set(picture, near.x, near.y, 0);
        g_array_append_val(queue, near);
      }
    }
  }
}

static guint
count_groups(const PgGrid *picture)
{
  g_autoptr(PgGrid) left = pg_grid_fork(picture);
  guint count = 0;

  for (int y = 0; y < left->height; y++) {
    for (int x = 0; x < left->width; x++) {
      if (pg_grid_get(left, x, y)) {
        erase_group(left, (PgPoint){x, y});
        count++;
      }
    }
  }
  return count;
}

static PgMinesFigures
solve_plainly(const PgGrid *grid)
{
  g_autoptr(PgMinesSolution) solution = pg_mines_solve_plain(grid, NULL);
  g_autoptr(PgGrid) singles = pg_grid_new(grid->width, grid->height, PG_GRID_BITS);
  PgMinesFigures figures = {.clicks = solution->openings->len + solution->singles->len,
                            .openings = solution->openings->len,
                            .mines = grid->width * grid->height};

  for (guint step = 1; step <= figures.clicks; step++) {
    PgMinesClick click = pg_mines_solution_get_click(solution, step);

    figures.mines -= click.revealed;
    if (step > figures.openings)
      pg_grid_set(singles, click.cell.x, click.cell.y, 1);
  }
  figures.islands = count_groups(singles);
  return figures;
}

static void
test_examples(void)
{
  static const struct {
    const char *rows;
    PgMinesFigures figures; /* Clicks, openings, islands, mines. */
  } examples[] = {
      {".", {1, 1, 0, 0}},
      {"*", {0, 0, 0, 1}},
      {"..*/..*/**.", {2, 1, 1, 4}},
      {"..*../..*../.*..*/.*.../.*...", {8, 3, 2, 6}},
      {".../.*./...", {8, 0, 1, 1}},         /* A ring is one island. */
      {".*/*.", {2, 0, 1, 2}},               /* Corners join islands, */
      {"...*/..../..../*...", {1, 1, 0, 2}}, /* and openings. */
      {"..*/.../*..", {2, 2, 0, 2}},         /* A shared number does not. */
      {".*.*..", {3, 1, 2, 2}},
      {"./*/./*/./.", {3, 1, 2, 2}},
  };

  for (guint i = 0; i < G_N_ELEMENTS(examples); i++) {
    g_autoptr(PgPuzzle) puzzle = pg_kind_parse_literal(&pg_mines_kind, examples[i].rows, NULL);
    PgMinesFigures plain = solve_plainly(puzzle->grid);

    assert_figures(puzzle->grid, examples[i].figures);
    g_assert_cmpmem(&plain, sizeof plain, &examples[i].figures, sizeof plain);
  }
}

static void
test_every_small_board(void)
{
  for (guint mines = 0; mines < 1 << 12; mines++) {
    g_autoptr(PgGrid) grid = pg_grid_new(4, 3, PG_GRID_BITS);

    for (int i = 0; i < 12; i++)
      pg_grid_set(grid, i % 4, i / 4, (mines >> i) & 1);
    assert_figures(grid, solve_plainly(grid));
  }
}

static void
test_random_boards(void)
{
  static const int heights[] = {1, 2, 3, 17, 32, 33, 70};
  static const int percents[] = {0, 1, 3, 6, 10, 15, 21, 30, 45, 60, 80, 100};
  PgRandom random = pg_random_start(1868, 0);

  for (guint w = 0; w < G_N_ELEMENTS(widths); w++) {
    for (guint h = 0; h < G_N_ELEMENTS(heights); h++) {
      for (guint p = 0; p < G_N_ELEMENTS(percents); p++) {
        g_autoptr(PgGrid) grid = random_grid(&random, widths[w], heights[h], percents[p]);

        assert_figures(grid, solve_plainly(grid));
      }
    }
  }
}

/* Zeros and single cells cannot take every shape, so the counter also gets arbitrary pictures. */
static void
test_random_pictures(void)
{
  PgRandom random = pg_random_start(8, 0);

  for (int percent = 10; percent < 100; percent += 10) {
    g_autoptr(PgGrid) picture = random_grid(&random, PG_MINES_MAX_SIDE, 16, percent);
    guint64 strip[1 + 2 * PG_GROUPS_MAX_WORDS] = {0};
    PgGroups groups;

    pg_groups_init(&groups, PG_GROUPS_MAX_WORDS);
    for (int y = 0; y < picture->height; y += 2) {
      memcpy(strip + 1, pg_grid_row(picture, y), picture->stride);
      memcpy(strip + 1 + PG_GROUPS_MAX_WORDS, pg_grid_row(picture, y + 1), picture->stride);
      pg_groups_add_strip(&groups, strip + 1, 2);
    }
    g_assert_cmpuint(groups.count, ==, count_groups(picture));
  }
}

/* Walls `pitch` apart, whose corridors meet late or far away. A pitch of 2 makes the corridors of
 * single cells, and from 4 on they are of zeros. */
typedef gboolean (*Pattern)(int x, int y, int width, int height, int pitch);

static gboolean
comb_up(int x, int y, int width, int height, int pitch)
{
  return x % pitch == pitch - 1 && y < height - pitch;
}

static gboolean
comb_down(int x, int y, int width, int height, int pitch)
{
  return comb_up(x, height - 1 - y, width, height, pitch);
}

static gboolean
stripes(int x, int y, int width, int height, int pitch)
{
  return (x + y) % (pitch + 2) == 0;
}

static gboolean
rings(int x, int y, int width, int height, int pitch)
{
  return MIN(MIN(x, width - 1 - x), MIN(y, height - 1 - y)) % pitch == pitch - 1;
}

/* Rings in which the top of each reaches out to the left side of the one around it. */
static gboolean
spiral(int x, int y, int width, int height, int pitch)
{
  return MIN(MIN(x + pitch, width - 1 - x), MIN(y, height - 1 - y)) % pitch == pitch - 1;
}

static PgGrid *
draw(Pattern pattern, int width, int height, int pitch)
{
  PgGrid *grid = pg_grid_new(width, height, PG_GRID_BITS);

  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++)
      pg_grid_set(grid, x, y, pattern(x, y, width, height, pitch));
  }
  return grid;
}

static void
test_patterns(void)
{
  static const Pattern patterns[] = {comb_up, comb_down, stripes, rings, spiral};

  for (guint p = 0; p < G_N_ELEMENTS(patterns); p++) {
    for (int pitch = 2; pitch <= 5; pitch++) {
      /* At a pitch of 2, the combs have as many runs as a row can hold. */
      g_autoptr(PgGrid) widest = draw(patterns[p], PG_MINES_MAX_SIDE, 9, pitch);

      assert_figures(widest, solve_plainly(widest));
      for (guint w = 0; w < G_N_ELEMENTS(widths); w++) {
        g_autoptr(PgGrid) grid = draw(patterns[p], widths[w], 67, pitch);

        assert_figures(grid, solve_plainly(grid));
      }
    }
  }
}

/* Random mines above, and below them one opening of millions of cells. */
static void
test_largest(void)
{
  PgRandom random = pg_random_start(4096, 0);
  g_autoptr(PgPuzzle) empty = pg_mines_new(PG_MINES_MAX_SIDE, PG_MINES_MAX_SIDE);
  g_autoptr(PgGrid) grid = pg_grid_fork(empty->grid);

  for (int i = 0; i < 1000000; i++) {
    int x = (int)pg_random_below(&random, grid->width);

    pg_grid_set(grid, x, (int)pg_random_below(&random, grid->height / 2), PG_MINE);
  }
  assert_figures(empty->grid, (PgMinesFigures){.clicks = 1, .openings = 1});
  assert_figures(grid, solve_plainly(grid));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mines/solver/examples", test_examples);
  g_test_add_func("/mines/solver/every-small-board", test_every_small_board);
  g_test_add_func("/mines/solver/random-boards", test_random_boards);
  g_test_add_func("/mines/solver/random-pictures", test_random_pictures);
  g_test_add_func("/mines/solver/patterns", test_patterns);
  g_test_add_func("/mines/solver/largest", test_largest);
  return g_test_run();
}
