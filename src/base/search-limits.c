#include "base/search-limits.h"

PgSearchLimits
pg_search_limits_default(GCancellable *cancellable, PgProgress *progress)
{
  return (PgSearchLimits){g_get_num_processors(), PG_SEARCH_SECONDS, cancellable, progress};
}

PgDeadline
pg_deadline_start(const PgSearchLimits *limits)
{
  PgDeadline deadline = {G_MAXINT64, limits->cancellable};

  /* A longer time counts as no limit, since the sum could overflow. */
  if (limits->seconds > 0 && limits->seconds < G_MAXINT32)
    deadline.time = g_get_monotonic_time() + (gint64)(limits->seconds * G_USEC_PER_SEC);
  return deadline;
}

gboolean
pg_deadline_has_passed(const PgDeadline *deadline)
{
  return g_cancellable_is_cancelled(deadline->cancellable) ||
         g_get_monotonic_time() >= deadline->time;
}
