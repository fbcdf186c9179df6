#include "chord-paths.h"

#include "kinds/mines/play.h"

void
chord_assert_clears(const PgGrid *grid, const PgChordPath *path)
{
  g_autoptr(PgPuzzle) puzzle = pg_puzzle_new(&pg_mines_kind, grid, NULL);
  g_autoptr(PgMinesGame) game = pg_mines_game_new(puzzle, NULL);

  for (guint i = 0; i < path->clicks->len; i++) {
    PgClick click = g_array_index(path->clicks, PgClick, i);
    g_autoptr(PgMinesGame) before = game;
    PgMinesPlay play = click.kind == PG_CLICK_FLAG ? PG_MINES_PLAY_FLAG : PG_MINES_PLAY_OPEN;

    game = pg_mines_game_play(before, play, (PgPoint){click.x, click.y}, NULL);
    g_assert_cmpuint(game->clicks, ==, i + 1);
    g_assert_cmpint(game->event == PG_MINES_FLAGGED, ==, click.kind == PG_CLICK_FLAG);
    g_assert_cmpint(game->event == PG_MINES_CHORDED, ==, click.kind == PG_CLICK_CHORD);
  }
  g_assert_false(game->lost);
  g_assert_cmpuint(game->n_covered, ==, 0);
}
