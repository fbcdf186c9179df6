#include "kinds/mines/play.h"

static PgMinesGame *
begin(const char *rows)
{
  g_autoptr(PgPuzzle) puzzle = pg_kind_parse_literal(&pg_mines_kind, rows, NULL);

  return pg_mines_game_new(puzzle, NULL);
}

static PgMinesEvent
play(PgMinesGame **game, PgMinesPlay move, int x, int y)
{
  g_autoptr(PgMinesGame) before = *game;

  *game = pg_mines_game_play(before, move, (PgPoint){x, y}, NULL);
  return (*game)->event;
}

static PgSpot
look(const PgMinesGame *game, int x, int y)
{
  g_autoptr(PgScene) scene = pg_mines_game_scene(game->puzzle, game);

  return pg_scene_get(scene, x, y);
}

static void
test_chord(void)
{
  g_autoptr(PgMinesGame) game = begin(".../.*./...");

  g_assert_cmpint(play(&game, PG_MINES_PLAY_OPEN, 1, 0), ==, PG_MINES_OPENED_CELL);
  g_assert_cmpint(play(&game, PG_MINES_PLAY_OPEN, 1, 0), ==, PG_MINES_FLAGS_DIFFER);
  g_assert_cmpint(play(&game, PG_MINES_PLAY_FLAG, 1, 1), ==, PG_MINES_FLAGGED);
  g_assert_cmpint(play(&game, PG_MINES_PLAY_OPEN, 1, 1), ==, PG_MINES_UNDER_FLAG);
  g_assert_cmpint(play(&game, PG_MINES_PLAY_OPEN, 1, 0), ==, PG_MINES_CHORDED);
  g_assert_cmpuint(game->revealed, ==, 4);
  g_assert_cmpint(play(&game, PG_MINES_PLAY_OPEN, 1, 0), ==, PG_MINES_NOTHING_TO_DO);
  g_assert_cmpuint(game->clicks, ==, 3);
}

static void
test_wrong_flag(void)
{
  g_autoptr(PgMinesGame) game = begin("..*.*");

  g_assert_cmpuint(look(game, 2, 0).cell + look(game, 3, 0).mines_around, ==, 0);
  g_assert_cmpint(play(&game, PG_MINES_PLAY_OPEN, 1, 0), ==, PG_MINES_OPENED_CELL);
  g_assert_cmpuint(look(game, 1, 0).marks, ==, 0);
  play(&game, PG_MINES_PLAY_FLAG, 0, 0);
  play(&game, PG_MINES_PLAY_OPEN, 1, 0);
  g_assert_true(game->lost);
  g_assert_cmpuint(look(game, 0, 0).marks, ==, PG_MARK_COVERED | PG_MARK_FLAGGED | PG_MARK_WRONG);
  g_assert_cmpuint(look(game, 2, 0).marks, ==, PG_MARK_WRONG);
  g_assert_cmpuint(look(game, 4, 0).cell, ==, PG_MINE);
  play(&game, PG_MINES_PLAY_OPEN, 3, 0);
  g_assert_cmpuint(game->clicks, ==, 3);
}

/* In whatever order the cells are clicked, the wasted clicks are exactly the excess. */
static void
test_waste_is_the_excess(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(5);

  for (int round = 0; round < 100; round++) {
    int width = g_rand_int_range(random, 1, 70);
    int height = g_rand_int_range(random, 1, 8);
    g_autoptr(PgGrid) grid = pg_grid_new(width, height, PG_GRID_BITS);

    for (int i = 0; i < width * height; i++)
      pg_grid_set(grid, i % width, i / width, g_rand_int_range(random, 0, 7) == 0);

    g_autoptr(PgPuzzle) puzzle = pg_puzzle_new(&pg_mines_kind, grid, NULL);
    g_autoptr(PgMinesGame) game = pg_mines_game_new(puzzle, NULL);

    while (!pg_mines_game_is_over(game)) {
      int x = g_rand_int_range(random, 0, width);
      int y = g_rand_int_range(random, 0, height);

      play(&game, PG_MINES_PLAY_CLICK, x, y);
    }
    g_assert_false(game->lost);
    g_assert_cmpuint(game->clicks, ==, game->minimum + game->n_wasted);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/play/chord", test_chord);
  g_test_add_func("/play/wrong-flag", test_wrong_flag);
  g_test_add_func("/play/waste-is-the-excess", test_waste_is_the_excess);
  return g_test_run();
}
