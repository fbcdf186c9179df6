#include "kinds/puyo/nazo/steering.h"

enum {
  N_DIRECTIONS = 4
};

static gboolean
is_legal(const PgNazoGame *game, PgPuyoMove move)
{
  int heights[PG_PUYO_WIDTH];

  pg_nazo_measure_heights(game->field, heights);
  return pg_nazo_can_reach(heights, move);
}

static PgPuyoDirection
rotate(PgPuyoDirection direction, int sense)
{
  return PG_PUYO_UP + ((int)direction - PG_PUYO_UP + N_DIRECTIONS + sense) % N_DIRECTIONS;
}

static PgPuyoMove
find_nearest(const PgNazoGame *game, PgPuyoMove wanted, int sense)
{
  for (int turns = 0; turns < N_DIRECTIONS; turns++) {
    for (int distance = 0; distance < PG_PUYO_WIDTH; distance++) {
      PgPuyoMove left = {wanted.direction, wanted.column - distance};
      PgPuyoMove right = {wanted.direction, wanted.column + distance};

      if (is_legal(game, left))
        return left;
      if (is_legal(game, right))
        return right;
    }
    wanted.direction = rotate(wanted.direction, sense);
  }
  g_assert_not_reached();
}

PgPuyoMove
pg_nazo_steer_near(const PgNazoGame *game, PgPuyoMove wanted)
{
  return find_nearest(game, wanted, 1);
}

PgPuyoMove
pg_nazo_steer_sideways(const PgNazoGame *game, PgPuyoMove move, int side)
{
  for (int x = move.column + side; x >= 0 && x < PG_PUYO_WIDTH; x += side) {
    if (is_legal(game, (PgPuyoMove){move.direction, x}))
      return (PgPuyoMove){move.direction, x};
  }
  return move;
}

PgPuyoMove
pg_nazo_steer_rotate(const PgNazoGame *game, PgPuyoMove move, int sense)
{
  return find_nearest(game, (PgPuyoMove){rotate(move.direction, sense), move.column}, sense);
}
