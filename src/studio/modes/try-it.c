#include "studio/modes/try-it.h"

#include "kinds/mines/mines.h"
#include "kinds/puyo/nazo/game.h"
#include "studio/modes/nazo-play.h"

static PgMode *
try_field(const PgPuzzle *puzzle)
{
  gboolean has_pairs = pg_nazo_count_pairs(puzzle, pg_puyo_get_setup(puzzle)->n_turns) > 0;

  if (has_pairs && pg_nazo_check_field(puzzle, NULL))
    return pg_nazo_mode_new(puzzle);
  return pg_quiz_mode_new(puzzle);
}

PgMode *
pg_try_it_new(const PgPuzzle *puzzle)
{
  static const struct {
    const PgKind *kind;
    PgMode *(*make)(const PgPuzzle *puzzle);
  } modes[] = {
      {&pg_mines_kind, pg_mines_mode_new},
      {&pg_puyo_kind, try_field},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(modes); i++)
    if (modes[i].kind == puzzle->kind)
      return modes[i].make(puzzle);
  g_assert_not_reached();
}
