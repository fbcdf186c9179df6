#include "kinds/puyo/move-notation.h"

static char
move_suffix(PgPuyoMove move)
{
  if (move.direction == PG_PUYO_UP || move.direction == PG_PUYO_DOWN)
    return move.direction == PG_PUYO_UP ? 'N' : 'S';
  return (char)('1' + move.column + (move.direction == PG_PUYO_RIGHT ? 1 : -1));
}

static gboolean
is_column(char digit)
{
  return digit >= '1' && digit < '1' + PG_PUYO_WIDTH;
}

PgPuyoMoveName
pg_puyo_move_name(PgPuyoMove move)
{
  return (PgPuyoMoveName){{(char)('1' + move.column), move_suffix(move)}};
}

gboolean
pg_puyo_move_parse(const char *text, PgPuyoMove *move)
{
  if (!is_column(text[0]) || (g_ascii_isdigit(text[1]) && !is_column(text[1])))
    return FALSE;

  move->column = text[0] - '1';
  for (move->direction = PG_PUYO_UP; move->direction <= PG_PUYO_LEFT; move->direction++) {
    if (move_suffix(*move) == text[1])
      return TRUE;
  }
  return FALSE;
}
