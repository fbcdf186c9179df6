/* What a search may spend, and how it is watched. */
#pragma once

#include "base/progress.h"

#include <gio/gio.h>

enum {
  PG_SEARCH_SECONDS = 60 /* For one puzzle, unless the user sets another time. */
};

typedef struct {
  guint threads;  /* At least 1. */
  double seconds; /* For one puzzle; 0 is no limit. */
  GCancellable *cancellable;
  PgProgress *progress;
} PgSearchLimits;

/* One thread, and no end but the job's own. */
#define PG_SEARCH_UNLIMITED (&(const PgSearchLimits){.threads = 1})

/* Every core, for PG_SEARCH_SECONDS. Either argument may be NULL. */
PgSearchLimits pg_search_limits_default(GCancellable *cancellable, PgProgress *progress);

/* When to stop. Any thread may ask. */
typedef struct {
  gint64 time; /* On the monotonic clock. */
  GCancellable *cancellable;
} PgDeadline;

/* The effort's seconds, from now. */
PgDeadline pg_deadline_start(const PgSearchLimits *limits);
/* Also TRUE once cancelled. It reads the clock, so an inner loop asks only now and then. */
gboolean pg_deadline_has_passed(const PgDeadline *deadline);
