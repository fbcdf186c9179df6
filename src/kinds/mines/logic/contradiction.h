/* Proof by contradiction. To *flip* a cell is to suppose that it were the opposite of the truth.
 * That makes some numbers wrong, and a depth-first search flips further cells to put them right. If
 * it cannot, the first cell is forced. The search stays near that cell on any frontier. */
#pragma once

#include "kinds/mines/logic/knowledge.h"

enum {
  PG_MAX_FLIPS = 256
};

typedef enum {
  PG_FLIP_IMPOSSIBLE,
  PG_FLIP_POSSIBLE,
  PG_FLIP_TOO_HARD,
} PgFlipResult;

/* A witness is another layout that fits every open number, given as its flips of the truth. */
typedef struct {
  PgPlace flips[PG_MAX_FLIPS];
  guint n_flips;
  int extra_mines;
} PgWitness;

/* `cell` must be unknown. If flipping it is impossible, this makes the step that settles the cell;
 * if possible, it fills in `witness`. It tries at most `max_tries` flips, and ignores the total. */
PgFlipResult pg_logic_try_contradiction(PgKnowledge *knowledge, PgPlace cell, guint max_tries,
                                        PgWitness *witness);
