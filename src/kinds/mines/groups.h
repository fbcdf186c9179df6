/* Counts the 8-connected groups of set bits in a picture that arrives a strip of rows at a time.
 * Only the latest strip is remembered, and nothing is allocated. The functions are inline, so that
 * they are compiled into both the AVX2 and the portable build of the solver.
 *
 * A strip is so low that the cells in one of its columns always join. Its groups, called runs here,
 * are then stretches of columns. Each run starts as a group of its own, and each contact between
 * runs of two different groups makes one group fewer. A few shifts mark the contacts, 64 cells at a
 * time; counting the runs that start before a contact gives the numbers of its two runs. */
#pragma once

#include "kinds/mines/around.h"

#include <string.h>

enum {
  PG_GROUPS_MAX_WORDS = PG_MINES_MAX_WORDS + 1,
  PG_GROUPS_STRIP_RUNS = PG_GROUPS_MAX_WORDS * PG_WORD_BITS,
};

typedef struct {
  guint count; /* The groups in the strips so far. The other fields are private. */
  int words;
  guint64 bottom[PG_GROUPS_MAX_WORDS],
      starts[PG_GROUPS_MAX_WORDS]; /* Both describe the strip above. */
  guint first_run_above;           /* Strips take turns with the two halves of `parent`. */
  guint16 parent[2 * PG_GROUPS_STRIP_RUNS];
} PgGroups;

/* `words` is the length of a row. */
static inline void
pg_groups_init(PgGroups *groups, int words)
{
  groups->count = 0;
  groups->words = words;
  groups->first_run_above = 0;
  for (int i = 0; i < words; i++)
    groups->bottom[i] = groups->starts[i] = 0;
}

/* Union-find in which a group's root is its newest run. Contacts come from left to right, so
 * `lower` is always a root; and no run points to an earlier strip, so those can be forgotten.
 * Returns whether the two were in different groups. */
static inline gboolean
pg_groups_join(guint16 *parent, guint upper, guint lower)
{
  /* Most paths are short, and two blind hops cost less than a mispredicted branch. */
  guint middle = parent[upper];
  guint run = parent[middle];

  while (parent[run] != run) {
    guint next = parent[run];
    parent[run] = lower;
    run = next;
  }
  parent[upper] = parent[middle] = parent[run] = lower;
  return run != lower;
}

/* Makes each new run its own group, 16 at a time. The next word overwrites any surplus. */
static inline void
pg_groups_start(guint16 *parent, guint first_run, guint n_runs)
{
  typedef guint16 Runs __attribute__((vector_size(32)));
  const Runs offsets = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  guint run = first_run;

  do {
    Runs fresh = offsets + (guint16)run;

    memcpy(parent + run, &fresh, sizeof fresh);
    run += 16;
  } while (run < first_run + n_runs);
}

/* Returns the run of the cell of `row` at `contact`, or else of the cell just left of it. */
static inline guint
pg_groups_run_at(guint first_run, guint64 starts, guint64 row, guint64 contact)
{
  return first_run + pg_bits_count(starts & ((contact - 1) | (row & contact))) - 1;
}

/* Word i of a row, moved one cell to the right. */
static inline guint64
pg_groups_after(const guint64 *row, int i)
{
  return row[i] << 1 | row[i - 1] >> 63;
}

/* Returns the columns in which a run starts: those that do not touch the column to their left. A
 * strip has two rows, or four if every gap in a column is at least three cells high. */
static inline guint64
pg_groups_find_starts(const guint64 *rows, int height, int words, int i)
{
  guint64 any = 0, touching = 0;

#pragma GCC unroll 4
  for (int y = 0; y < height; y++) {
    const guint64 *row = rows + (gssize)y * words;
    guint64 near = row[i] | (y > 0 ? row[i - words] : 0) | (y < height - 1 ? row[i + words] : 0);

    any |= row[i];
    touching |= near & pg_groups_after(row, i);
  }
  return any & ~touching;
}

/* `rows` holds `height` successive rows. The bit before each row is read, and must be 0. */
static inline void
pg_groups_add_strip(PgGroups *groups, const guint64 *rows, int height)
{
  const int words = groups->words;
  guint upper_run = groups->first_run_above;
  guint first_run = PG_GROUPS_STRIP_RUNS - groups->first_run_above;
  guint lower_run = first_run;
  guint64 upper_carry = 0;
  guint joins = 0;

  for (int i = 0; i < words; i++) {
    guint64 upper = groups->bottom[i], upper_starts = groups->starts[i];
    guint64 lower = rows[i], lower_starts = pg_groups_find_starts(rows, height, words, i);
    guint64 after_upper = upper << 1 | upper_carry, after_lower = pg_groups_after(rows, i);
    /* Two stretches of cells touch when the one that begins later begins beside the other. */
    guint64 contacts =
        (lower & ~after_lower & (upper | after_upper)) | (upper & ~after_upper & after_lower);

    pg_groups_start(groups->parent, lower_run, pg_bits_count(lower_starts));
    for (; contacts != 0; contacts &= contacts - 1) {
      guint64 contact = contacts & -contacts;

      joins +=
          pg_groups_join(groups->parent, pg_groups_run_at(upper_run, upper_starts, upper, contact),
                         pg_groups_run_at(lower_run, lower_starts, lower, contact));
    }

    upper_run += pg_bits_count(upper_starts);
    lower_run += pg_bits_count(lower_starts);
    upper_carry = upper >> 63;
    groups->bottom[i] = rows[(height - 1) * words + i];
    groups->starts[i] = lower_starts;
  }

  groups->count += lower_run - first_run - joins;
  groups->first_run_above = first_run;
}
