/* The chord solvers on odd and large boards, and under limits. */
#include "boards.h"
#include "chord-paths.h"
#include "kinds/mines/chords/path.h"
#include "kinds/mines/chords/sweep.h"
#include "kinds/mines/chords/tiles.h"

static const PgDeadline never = {G_MAXINT64};

static PgGrid *
seeded_board(guint seed, int width, int height, guint percent)
{
  PgRandom random = {seed};

  return random_grid(&random, width, height, percent);
}

static guint
count_proved(const PgGrid *grid)
{
  g_autoptr(PgChordPath) path = pg_mines_fewest_clicks(grid, NULL, PG_SEARCH_UNLIMITED);

  g_assert_cmpint(path->status, ==, PG_PATH_PROVED);
  chord_assert_clears(grid, path);
  return path->clicks->len;
}

static void
assert_same_clicks(GArray *a, GArray *b)
{
  g_assert_cmpuint(a->len, ==, b->len);
  for (guint i = 0; i < a->len; i++) {
    PgClick first = g_array_index(a, PgClick, i), second = g_array_index(b, PgClick, i);

    g_assert_true(first.x == second.x && first.y == second.y && first.kind == second.kind);
  }
}

static void
test_uniform(void)
{
  const PgPoint sizes[] = {{1, 1}, {1, PG_MINES_MAX_SIDE}, {PG_MINES_MAX_SIDE, 1}, {130, 130}};

  for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
    g_autoptr(PgGrid) empty = seeded_board(0, sizes[i].x, sizes[i].y, 0);
    g_autoptr(PgGrid) full = seeded_board(0, sizes[i].x, sizes[i].y, 100);

    g_assert_cmpuint(count_proved(empty), ==, 1);
    g_assert_cmpuint(count_proved(full), ==, 0);
  }
}

/* A turned board is reduced and swept quite differently, so a rule that prunes too much shows on
 * boards too large for brute force. */
static void
test_turned(void)
{
  PgRandom random = {4};

  for (int i = 0; i < 120; i++) {
    int width = 1 + pg_random_below(&random, 14);
    int height = 300 / width;
    g_autoptr(PgGrid) grid = random_grid(&random, width, height, 5 + i % 8 * 5);
    g_autoptr(PgGrid) turned = pg_grid_new(height, width, PG_GRID_BITS);

    for (int y = 0; y < height; y++)
      for (int x = 0; x < width; x++)
        pg_grid_set(turned, height - 1 - y, x, pg_grid_get(grid, x, y));
    g_assert_cmpuint(count_proved(grid), ==, count_proved(turned));
  }
}

/* Its one large opening has far more numbers around it than a front has bits. */
static void
test_sparse(void)
{
  g_autoptr(PgGrid) grid = seeded_board(5, 150, 150, 4);
  g_autoptr(PgChordPath) zini = pg_mines_zini(grid, PG_SEARCH_UNLIMITED);

  g_assert_cmpuint(count_proved(grid), <, zini->clicks->len);
}

static void
test_too_wide(void)
{
  g_autoptr(PgGrid) grid = seeded_board(6, 90, 90, 25);
  g_autoptr(PgChordPath) zini = pg_mines_zini(grid, PG_SEARCH_UNLIMITED);
  PgProgress progress = {0};
  PgSearchLimits limits = {.threads = 2, .progress = &progress};
  g_autoptr(PgChordPath) path = pg_mines_fewest_clicks(grid, zini, &limits);

  g_assert_cmpint(path->status, ==, PG_PATH_TOO_WIDE);
  g_assert_cmpuint(path->clicks->len, <, zini->clicks->len * 0.98);
  g_assert_cmpfloat(pg_progress_get(&progress), ==, 1);
  chord_assert_clears(grid, path);
}

static void
test_tiles(void)
{
  g_autoptr(PgGrid) grid = seeded_board(7, 45, 17, 20);
  g_autoptr(PgChordBoard) board = pg_chord_board_read(grid, NULL);
  PgSearchLimits several = {.threads = 3};
  g_autoptr(PgChordPath) zini = pg_mines_zini(grid, PG_SEARCH_UNLIMITED);
  g_autoptr(GArray) alone = pg_chord_improve(board, zini->clicks, PG_SEARCH_UNLIMITED, &never);
  g_autoptr(GArray) together = pg_chord_improve(board, zini->clicks, &several, &never);

  assert_same_clicks(alone, together);
  g_assert_cmpuint(alone->len, <, zini->clicks->len);
  g_assert_cmpuint(alone->len - count_proved(grid), <=, 1);
}

static void
test_zini_threads(void)
{
  g_autoptr(PgGrid) grid = seeded_board(8, 100, 70, 15);
  g_autoptr(PgChordPath) alone = pg_mines_zini(grid, PG_SEARCH_UNLIMITED);
  g_autoptr(PgChordPath) together = pg_mines_zini(grid, &(PgSearchLimits){.threads = 3});

  assert_same_clicks(alone->clicks, together->clicks);
  chord_assert_clears(grid, alone);
}

static GArray *
sweep_all(const PgGrid *grid, guint max_states, gint64 max_work, guint threads)
{
  g_autoptr(PgChordBoard) board = pg_chord_board_read(grid, NULL);
  PgSweepLimits sweep_limits = {max_states, max_work, threads, &never};

  return pg_chord_sweep(board, pg_grid_bounds(grid), &sweep_limits);
}

static void
test_sweep_limits(void)
{
  g_autoptr(PgGrid) grid = seeded_board(16, 29, 29, 20);
  g_autoptr(GArray) alone = sweep_all(grid, G_MAXUINT, G_MAXINT64, 1);
  g_autoptr(GArray) together = sweep_all(grid, G_MAXUINT, G_MAXINT64, 3);

  g_assert_cmpmem(alone->data, alone->len * sizeof(PgPoint), together->data,
                  together->len * sizeof(PgPoint));
  /* This also shows that the board has states enough to share between threads. */
  g_assert_null(sweep_all(grid, 3000, G_MAXINT64, 1));
  g_assert_null(sweep_all(grid, G_MAXUINT, 1000, 1));
}

static void
test_out_of_time(void)
{
  g_autoptr(PgGrid) grid = seeded_board(9, 60, 60, 20);
  g_autoptr(PgChordPath) zini = pg_mines_zini(grid, PG_SEARCH_UNLIMITED);
  PgSearchLimits limits = {.threads = 1, .seconds = 1e-9};
  g_autoptr(PgChordPath) path = pg_mines_fewest_clicks(grid, NULL, &limits);

  g_assert_cmpint(path->status, ==, PG_PATH_OUT_OF_TIME);
  g_assert_cmpuint(path->clicks->len, <=, zini->clicks->len);
  chord_assert_clears(grid, path);
}

static void
test_zini_out_of_time(void)
{
  g_autoptr(PgGrid) grid = seeded_board(11, 513, 512, 1);
  PgProgress progress = {0};
  PgSearchLimits limits = {.threads = 1, .seconds = 1e-9, .progress = &progress};
  g_autoptr(PgChordPath) path = pg_mines_zini(grid, &limits);

  g_assert_cmpfloat(pg_progress_get(&progress), <, 0.2);
  chord_assert_clears(grid, path);
}

static gpointer
cancel_once_begun(gpointer data)
{
  const PgSearchLimits *limits = data;

  while (pg_progress_get(limits->progress) == 0)
    g_thread_yield();
  g_cancellable_cancel(limits->cancellable);
  return NULL;
}

static void
test_cancelled(void)
{
  g_autoptr(PgGrid) grid = seeded_board(10, 300, 300, 20);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  PgProgress progress = {0};
  PgSearchLimits limits = {.threads = 2, .cancellable = cancellable, .progress = &progress};
  GThread *canceller = g_thread_new("cancel", cancel_once_begun, &limits);

  g_assert_null(pg_mines_fewest_clicks(grid, NULL, &limits));
  g_thread_join(canceller);
  g_assert_null(pg_mines_fewest_clicks(grid, NULL, &limits));
  g_assert_null(pg_mines_zini(grid, &limits));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mines/chords/uniform", test_uniform);
  g_test_add_func("/mines/chords/turned", test_turned);
  g_test_add_func("/mines/chords/sparse", test_sparse);
  g_test_add_func("/mines/chords/too-wide", test_too_wide);
  g_test_add_func("/mines/chords/tiles", test_tiles);
  g_test_add_func("/mines/chords/zini-threads", test_zini_threads);
  g_test_add_func("/mines/chords/sweep-limits", test_sweep_limits);
  g_test_add_func("/mines/chords/out-of-time", test_out_of_time);
  g_test_add_func("/mines/chords/zini-out-of-time", test_zini_out_of_time);
  g_test_add_func("/mines/chords/cancelled", test_cancelled);
  return g_test_run();
}
