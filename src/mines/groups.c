/* A run is a stretch of set bits in one row. Each run starts as a group of its own, and each
 * contact between runs of two different groups makes one group fewer.
 *
 * Two runs in neighbouring rows touch exactly when the one that starts later starts beside the
 * other, so a few shifts mark every contact once, 64 cells at a time. Runs are numbered in reading
 * order; counting the starts up to a contact gives the numbers of its two runs. */
#include "mines/groups.h"

#include <string.h>

void
pg_groups_init(PgGroups *groups, int words)
{
  g_assert(words <= PG_MINES_MAX_WORDS);

  groups->count = 0;
  groups->words = words;
  groups->first_run_above = 0;
  groups->n_runs = 0;
  memset(groups->above, 0, words * sizeof(guint64));
}

/* Union-find in which a group's root is its newest run. Contacts come from left to right, so
 * `lower` is always a root; and no run points to an earlier row, so those can be forgotten.
 * Returns whether the two were in different groups. */
static inline gboolean
join(guint16 *parent, guint upper, guint lower)
{
  guint run = upper;

  while (parent[run] != run) {
    guint next = parent[run];
    parent[run] = lower;
    run = next;
  }
  parent[run] = lower;
  return run != lower;
}

/* The run that holds the latest of `starts`, given the number of the first. */
static inline guint
latest_run(guint first_run, guint64 starts)
{
  return (first_run + pg_bits_count(starts) - 1) % PG_GROUPS_MAX_RUNS;
}

void
pg_groups_add_row(PgGroups *groups, const guint64 *row)
{
  guint upper_run = groups->first_run_above;
  guint lower_run = groups->n_runs;
  guint64 upper_carry = 0;
  guint64 lower_carry = 0;
  guint joins = 0;

  for (int i = 0; i < groups->words; i++) {
    guint64 upper = groups->above[i];
    guint64 lower = row[i];
    guint64 after_upper = upper << 1 | upper_carry;
    guint64 after_lower = lower << 1 | lower_carry;
    guint64 upper_starts = upper & ~after_upper;
    guint64 lower_starts = lower & ~after_lower;
    guint64 contacts = (lower_starts & (upper | after_upper)) | (upper_starts & after_lower);
    guint next_lower_run = lower_run + pg_bits_count(lower_starts);

    for (guint run = lower_run; run < next_lower_run; run++)
      groups->parent[run % PG_GROUPS_MAX_RUNS] = run % PG_GROUPS_MAX_RUNS;
    for (; contacts != 0; contacts &= contacts - 1) {
      guint64 so_far = contacts ^ (contacts - 1);
      joins += join(groups->parent, latest_run(upper_run, upper_starts & so_far),
                    latest_run(lower_run, lower_starts & so_far));
    }

    upper_run += pg_bits_count(upper_starts);
    lower_run = next_lower_run;
    upper_carry = upper >> 63;
    lower_carry = lower >> 63;
    groups->above[i] = lower;
  }

  groups->count += lower_run - groups->n_runs - joins;
  groups->first_run_above = groups->n_runs;
  groups->n_runs = lower_run;
}
