#include "kinds/mines/chords/state.h"

#include "kinds/mines/bits.h"

/* At most this many separate groups of later chords can hold the ports: the number of sets, each
 * linked throughout, that cover them. */
static inline int
count_separate(guint64 ports, const guint64 *linked)
{
  int count = 0;

  for (; ports != 0; count++)
    for (guint64 fitting = ports; fitting != 0; fitting &= ports) {
      ports &= ~(fitting & -fitting);
      fitting &= linked[pg_lowest_bit(fitting)];
    }
  return count;
}

/* The most that `a` can lose for want of a group with these ports. One of its own groups can stand
 * in, at a click for each later group that it fails to join, and one more if it stands in twice. */
static inline int
loss_without(const PgChordState *a, guint64 group, guint64 *standing_in, const guint64 *linked)
{
  int least = G_MAXINT;
  guint64 best = 0;

  for (guint i = 0; i < a->n_groups; i++) {
    if (!(a->groups[i] & group))
      continue;

    int loss = (int)(*standing_in >> i & 1) + count_separate(group & ~a->groups[i], linked);

    if (loss < least || (loss == least && a->groups[i] == group)) {
      least = loss;
      best = (guint64)1 << i;
    }
  }
  if (least > 0) {
    int alone = count_separate(group, linked);

    if (alone <= least)
      return alone;
  }
  *standing_in |= best;
  return least;
}

/* The bonuses of `b` for which `a` has none that is as good. */
static inline int
count_unanswered(guint64 a, guint64 b, const guint64 *as_good)
{
  guint64 spare = a & ~b;
  int count = 0;

  for (guint64 rest = b & ~a; rest != 0; rest &= rest - 1) {
    guint64 answers = as_good[pg_lowest_bit(rest)] & spare;

    spare ^= answers & -answers;
    count += answers == 0;
  }
  return count;
}

gboolean
pg_chord_state_dominates(const PgChordState *a, const PgChordState *b,
                         const PgChordRelations *relations)
{
  int lead = b->cost - a->cost - count_unanswered(a->bonuses, b->bonuses, relations->as_good);
  guint64 standing_in = 0;

  for (guint i = 0; i < b->n_groups && lead >= 0; i++)
    lead -= loss_without(a, b->groups[i], &standing_in, relations->linked);
  return lead >= 0;
}
