/* The actions that change how the board is shown. */
#include "ui/board/navigation.h"
#include "ui/window-private.h"

void
pg_window_init_view(PgWindow *self)
{
  pg_navigation_attach(self->board, G_ACTION_MAP(self));
}
