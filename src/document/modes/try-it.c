#include "document/modes/try-it.h"

#include "mines/mines.h"
#include "puyo/puyo.h"

PgMode *
pg_try_it_new(const PgPuzzle *puzzle)
{
  static const struct {
    const PgKind *kind;
    PgMode *(*make)(const PgPuzzle *puzzle);
  } modes[] = {
      {&pg_mines_kind, pg_mines_mode_new},
      {&pg_puyo_kind, pg_quiz_mode_new},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(modes); i++)
    if (modes[i].kind == puzzle->kind)
      return modes[i].make(puzzle);
  g_assert_not_reached();
}
