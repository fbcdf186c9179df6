/* Tries numbered things on several threads, with the result of trying them in order. */
#pragma once

#include <glib.h>

typedef gboolean (*PgIndexTest)(guint index, gpointer data);

/* The lowest index in [from, to) that passes, or `to`. Once one has passed, no more are begun. */
guint pg_find_first(guint from, guint to, guint threads, PgIndexTest test, gpointer data);
