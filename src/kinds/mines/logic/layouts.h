/* Counts the layouts of mines that fit some clues, all of which are equally likely, and so finds
 * each cell's chance of a mine. docs/methods.md explains the method and its caps. */
#pragma once

#include "base/search-limits.h"
#include "kinds/mines/logic/clues.h"

typedef enum {
  PG_LAYOUTS_FIT,
  PG_LAYOUTS_NONE,    /* The clues contradict each other, or the total. */
  PG_LAYOUTS_GAVE_UP, /* The count reached a cap, or the deadline passed. */
} PgLayoutsVerdict;

typedef struct {
  /* If the clues contradict each other, one that is near the fault. If it takes the total to do so,
   * this is the number of clues. */
  guint conflict;
  guint work; /* This grows with the time that the count took, but is the same on any machine. */
} PgLayoutsDetails;

/* `chances` has room for each cell, and for one more entry, which stands for any cell of the
 * interior. It is filled in only if layouts fit. A chance is exactly 0 or 1 if, and only if, the
 * cell is certain. Without a total, the other chances mean nothing. `details` may be NULL. */
PgLayoutsVerdict pg_layouts_count(const PgClues *clues, const PgDeadline *deadline, double *chances,
                                  PgLayoutsDetails *details);

static inline gboolean
pg_chance_is_certain(double chance)
{
  return chance == 0 || chance == 1;
}
