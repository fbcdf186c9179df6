/* How far a job has come. A worker writes it and the main loop polls it, without locks. */
#pragma once

#include <glib.h>

typedef struct {
  int parts_per_million;
} PgProgress;

/* `progress` may be NULL. */
void pg_progress_set(PgProgress *progress, guint64 done, guint64 total);
/* From 0 to 1. */
double pg_progress_get(const PgProgress *progress);
