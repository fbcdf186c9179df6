/* The plain twin of walk-fast.c: a depth-first walk that plays every game to its end through
 * game.h. It also serves the fields that the fast walk cannot take. */
#include "kinds/puyo/nazo/walk.h"

/* NOLINTBEGIN(misc-no-recursion): one small frame for each turn. */
static void
walk_from(PgNazoWalk *walk, const PgNazoGame *game)
{
  guint turn = game->n_played;
  const PgPuyoTurn *next = &pg_puyo_get_setup(game->puzzle)->turns[turn];
  gboolean fixed = turn < walk->round->n_fixed && next->dropped == PG_CELL_EMPTY;
  guint first = fixed ? walk->trail->moves[turn] : 0;
  guint end = fixed ? first + 1 : pg_nazo_count_moves(next);

  walk->work++;
  pg_nazo_walk_poll(walk);
  for (guint i = first; i < end && !walk->stopped; i++) {
    guint move = next->dropped == PG_CELL_EMPTY ? i : PG_NAZO_DROP;
    g_autoptr(PgNazoGame) after = pg_nazo_game_play(game, pg_nazo_get_move(move));

    if (after == NULL)
      continue;

    pg_nazo_walk_set_move(walk, turn, move);
    if (after->verdict == PG_NAZO_SOLVED)
      pg_nazo_walk_add_solution(walk, turn + 1);
    else if (after->verdict == PG_NAZO_PLAYING)
      walk_from(walk, after);
  }
}
/* NOLINTEND(misc-no-recursion) */

void
pg_nazo_walk_plain(PgNazoWalk *walk)
{
  g_autoptr(PgNazoGame) game = pg_nazo_game_new(walk->round->puzzle);

  walk_from(walk, game);
}
