/* The Edit menu, and its actions on a whole board. */
#include "ui/window-private.h"

void
pg_window_init_reshaping(PgWindow *self)
{
}
