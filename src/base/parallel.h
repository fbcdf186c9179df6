/* Tries numbered things on several threads, with the result of trying them in order. */
#pragma once

#include "base/search-limits.h"

typedef gboolean (*PgIndexTest)(guint index, gpointer data);

/* The lowest index in [from, to) that passes, or `to`. Once one has passed, no more are begun. */
guint pg_find_first(guint from, guint to, guint threads, PgIndexTest test, gpointer data);

/* Calls `body` for each index below `count`. Once a call has ended after `deadline`, no more are
 * begun, so index 0 is always done. */
void pg_parallel_for(guint count, guint threads, const PgDeadline *deadline,
                     void (*body)(guint index, gpointer data), gpointer data);
