#include "core/effort.h"

PgEffort
pg_effort_default(GCancellable *cancellable, PgProgress *progress)
{
  return (PgEffort){g_get_num_processors(), PG_SEARCH_SECONDS, cancellable, progress};
}

PgDeadline
pg_deadline_start(const PgEffort *effort)
{
  PgDeadline deadline = {G_MAXINT64, effort->cancellable};

  /* Any longer, and the sum could overflow. */
  if (effort->seconds > 0 && effort->seconds < G_MAXINT32)
    deadline.time = g_get_monotonic_time() + (gint64)(effort->seconds * G_USEC_PER_SEC);
  return deadline;
}

gboolean
pg_deadline_has_passed(const PgDeadline *deadline)
{
  return g_cancellable_is_cancelled(deadline->cancellable) ||
         g_get_monotonic_time() >= deadline->time;
}
