/* Counts the 8-connected groups of set bits in a picture that arrives a row at a time. It remembers
 * only the latest row, and allocates nothing. */
#pragma once

#include "mines/bits.h"

enum {
  /* Two rows hold at most this many runs, so a run's number can wrap around here. */
  PG_GROUPS_MAX_RUNS = PG_MINES_MAX_SIDE
};

typedef struct {
  guint count; /* The groups in the rows so far. The other fields are private. */
  int words;
  guint64 above[PG_MINES_MAX_WORDS];
  guint first_run_above, n_runs;
  guint16 parent[PG_GROUPS_MAX_RUNS];
} PgGroups;

/* For rows of `words` words. */
void pg_groups_init(PgGroups *groups, int words);
void pg_groups_add_row(PgGroups *groups, const guint64 *row);
