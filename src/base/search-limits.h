/* The threads and time that a search may use, and how it is cancelled and reports progress. */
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

/* One thread, and no limit on time. */
#define PG_SEARCH_UNLIMITED (&(const PgSearchLimits){.threads = 1})

/* Every core, for PG_SEARCH_SECONDS. Either argument may be NULL. */
PgSearchLimits pg_search_limits_default(GCancellable *cancellable, PgProgress *progress);

/* When a search has to stop. Any thread may read a deadline. */
typedef struct {
  gint64 time; /* On the monotonic clock. */
  GCancellable *cancellable;
} PgDeadline;

/* The deadline is `limits->seconds` from now. */
PgDeadline pg_deadline_start(const PgSearchLimits *limits);
/* Also TRUE once cancelled. This reads the clock, so an inner loop calls it only now and then. */
gboolean pg_deadline_has_passed(const PgDeadline *deadline);
