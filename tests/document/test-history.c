#include "document/history.h"
#include "support/fixtures.h"

/* Records the toggling of one cell on a board of `side` by `side`. The index names the edit. */
static void
record(PgHistory *history, guint index, int side)
{
  g_autoptr(GArray) indexes = pg_indexes_new(index, 1);
  g_autoptr(GPtrArray) before = pg_puzzle_array_new();
  g_autoptr(GPtrArray) after = pg_puzzle_array_new();
  PgPuzzle *blank = pg_mines_new(side, side);
  g_autoptr(PgGrid) grid = pg_grid_fork(blank->grid);

  pg_grid_set(grid, 0, 0, PG_MINE);
  g_ptr_array_add(before, blank);
  g_ptr_array_add(after, pg_puzzle_with_grid(blank, grid));
  pg_history_record(history, &(PgSplice){{indexes, before, 3}, {indexes, after, 4}});
}

static guint
index_of(PgSplice splice)
{
  return g_array_index(splice.after.indexes, guint, 0);
}

static void
test_undo_swaps_the_sides(void)
{
  g_autoptr(PgHistory) history = pg_history_new(G_MAXSIZE);
  PgSplice splice;

  record(history, 7, 1);
  splice = pg_history_undo(history);
  g_assert_cmpuint(index_of(splice), ==, 7);
  g_assert_cmpuint(splice.after.shown, ==, 3);
  assert_rows((PgPuzzle *)splice.after.puzzles->pdata[0], ".");
  g_assert_false(pg_history_can_undo(history));

  splice = pg_history_redo(history);
  g_assert_cmpuint(splice.after.shown, ==, 4);
  assert_rows((PgPuzzle *)splice.after.puzzles->pdata[0], "*");
  g_assert_false(pg_history_can_redo(history));
}

static void
test_versions_return_but_are_never_reused(void)
{
  g_autoptr(PgHistory) history = pg_history_new(G_MAXSIZE);
  guint64 first = pg_history_get_version(history);
  guint64 second;

  record(history, 0, 1);
  second = pg_history_get_version(history);
  g_assert_cmpuint(first, !=, 0);
  g_assert_cmpuint(second, !=, first);
  pg_history_undo(history);
  g_assert_cmpuint(pg_history_get_version(history), ==, first);
  pg_history_redo(history);
  g_assert_cmpuint(pg_history_get_version(history), ==, second);

  pg_history_undo(history);
  record(history, 0, 1);
  g_assert_false(pg_history_can_redo(history));
  g_assert_cmpuint(pg_history_get_version(history), >, second);
}

static void
test_the_cap_forgets_the_oldest(void)
{
  g_autoptr(PgHistory) one = pg_history_new(G_MAXSIZE);
  g_autoptr(PgHistory) history = NULL;

  record(one, 0, 8);
  history = pg_history_new(3 * pg_history_get_bytes(one));
  for (guint i = 0; i < 10; i++)
    record(history, i, 8);
  for (guint i = 9; i >= 7; i--)
    g_assert_cmpuint(index_of(pg_history_undo(history)), ==, i);
  g_assert_false(pg_history_can_undo(history));
}

static void
test_the_cap_spares_the_newest(void)
{
  g_autoptr(PgHistory) history = pg_history_new(1);

  record(history, 0, 8);
  record(history, 1, 8);
  g_assert_cmpuint(index_of(pg_history_undo(history)), ==, 1);
  g_assert_false(pg_history_can_undo(history));
}

static void
test_an_edit_costs_only_its_band(void)
{
  g_autoptr(PgHistory) history = pg_history_new(G_MAXSIZE);
  gsize band = PG_MINES_MAX_SIDE / 8 * (gsize)PG_GRID_BAND_ROWS;

  record(history, 0, PG_MINES_MAX_SIDE);
  g_assert_cmpuint(pg_history_get_bytes(history), >=, band);
  g_assert_cmpuint(pg_history_get_bytes(history), <, 2 * band);
  pg_history_clear(history);
  g_assert_cmpuint(pg_history_get_bytes(history), ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/history/undo-swaps-the-sides", test_undo_swaps_the_sides);
  g_test_add_func("/history/versions-return-but-are-never-reused",
                  test_versions_return_but_are_never_reused);
  g_test_add_func("/history/the-cap-forgets-the-oldest", test_the_cap_forgets_the_oldest);
  g_test_add_func("/history/the-cap-spares-the-newest", test_the_cap_spares_the_newest);
  g_test_add_func("/history/an-edit-costs-only-its-band", test_an_edit_costs_only_its_band);
  return g_test_run();
}
