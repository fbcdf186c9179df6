#include "base/progress.h"

#define MILLION 1e6

void
pg_progress_set(PgProgress *progress, guint64 done, guint64 total)
{
  if (progress != NULL && total > 0)
    g_atomic_int_set(&progress->parts_per_million,
                     (int)(MILLION * (double)MIN(done, total) / (double)total));
}

double
pg_progress_get(const PgProgress *progress)
{
  return g_atomic_int_get(&progress->parts_per_million) / MILLION;
}
