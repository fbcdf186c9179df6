/* The number of mines that a file states for a position. */
#pragma once

#include <glib.h>

/* Fails, with no line, past the limit. A total that the position cannot have is no error: the
 * position opens, and shows the conflict. */
gboolean pg_position_check_total(guint total, GError **error);
