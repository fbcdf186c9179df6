/* Counts the 8-connected groups of set bits in a picture that arrives a row at a time. It remembers
 * only the latest row, and allocates nothing. */
#pragma once

#include "mines/bits.h"

enum {
  PG_GROUPS_ROW_RUNS = PG_MINES_MAX_SIDE / 2
};

typedef struct {
  guint count; /* The groups in the rows so far. The other fields are private. */
  int words;
  guint64 above[PG_MINES_MAX_WORDS];
  guint first_run_above; /* Rows take turns with the two halves of `parent`. */
  guint16 parent[2 * PG_GROUPS_ROW_RUNS];
} PgGroups;

/* For rows of `words` words. */
void pg_groups_init(PgGroups *groups, int words);
void pg_groups_add_row(PgGroups *groups, const guint64 *row);
