/* The actions on the list of puzzles. */
#include "ui/window-private.h"

void
pg_window_init_list(PgWindow *self)
{
  pg_puzzle_list_bind(self->puzzle_list, self->document);
}
