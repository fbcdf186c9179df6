/* What the author of a position wants to know: whether it has one answer, how hard that is, and
 * which numbers it can do without. */
#pragma once

#include "kinds/position/chances.h"
#include "model/search.h"

/* To do without a number is to cover its cell. The *needless* numbers can all be covered at once,
 * and leave exactly the same cells safe; after that, no other can. */
typedef struct {
  PgLayoutsVerdict verdict;
  guint n_safe;
  guint level;        /* As pg_position_find_level(). */
  PgGrid *one_answer; /* With several safe cells, as pg_position_keep_one_answer(); or NULL. */
  guint n_needless;
  /* The cells with those numbers covered, along with some flags near them. It is NULL if there is
   * no safe cell. */
  PgGrid *lean;
  guint lean_level;
} PgPositionReview;

/* The result of these searches is a PgPositionReview. The first is quick, and leaves out the
 * needless numbers. The second has those, or as many as it had time for, and no `one_answer`. */
extern const PgSearch pg_position_verdict_search, pg_position_review_search;

/* As PgOverlay.make: tints the needless numbers. */
PgScene *pg_position_needless_scene(const PgPuzzle *puzzle, const PgSearchLimits *limits,
                                    char **summary);
