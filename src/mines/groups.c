/* A run is a stretch of set bits in one row. Each run starts as a group of its own, and each
 * contact between runs of two different groups makes one group fewer.
 *
 * Two runs in neighbouring rows touch exactly when the one that starts later starts beside the
 * other, so a few shifts mark every contact once, 64 cells at a time. Runs are numbered from left
 * to right; counting the starts up to a contact gives the numbers of its two runs. */
#include "mines/groups.h"

#include <string.h>

void
pg_groups_init(PgGroups *groups, int words)
{
  g_assert(words <= PG_MINES_MAX_WORDS);

  groups->count = 0;
  groups->words = words;
  groups->first_run_above = 0;
  memset(groups->above, 0, words * sizeof(guint64));
}

/* Union-find in which a group's root is its newest run. Contacts come from left to right, so
 * `lower` is always a root; and no run points to an earlier row, so those can be forgotten.
 * Returns whether the two were in different groups. */
static inline gboolean
join(guint16 *parent, guint upper, guint lower)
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

/* Makes as many groups as a word can start, since a fixed count needs no branch. */
static inline void
start_groups(guint16 *parent, guint first_run)
{
  guint16 *fresh = parent + first_run;
  guint16 run = first_run;

  for (int i = 0; i < PG_WORD_BITS / 2; i++)
    fresh[i] = run++;
}

/* The run that holds the latest of `starts`, given the number of the first. */
static inline guint
latest_run(guint first_run, guint64 starts)
{
  return first_run + pg_bits_count(starts) - 1;
}

void
pg_groups_add_row(PgGroups *groups, const guint64 *row)
{
  guint upper_run = groups->first_run_above;
  guint first_run = PG_GROUPS_ROW_RUNS - groups->first_run_above;
  guint lower_run = first_run;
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

    start_groups(groups->parent, lower_run);
    for (; contacts != 0; contacts &= contacts - 1) {
      guint64 so_far = contacts ^ (contacts - 1);
      joins += join(groups->parent, latest_run(upper_run, upper_starts & so_far),
                    latest_run(lower_run, lower_starts & so_far));
    }

    upper_run += pg_bits_count(upper_starts);
    lower_run += pg_bits_count(lower_starts);
    upper_carry = upper >> 63;
    lower_carry = lower >> 63;
    groups->above[i] = lower;
  }

  groups->count += lower_run - first_run - joins;
  groups->first_run_above = first_run;
}
