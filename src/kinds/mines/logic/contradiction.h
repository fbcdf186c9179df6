/* Proof by contradiction: suppose that a cell were the opposite of what it is, and try to put right
 * each number that this makes wrong. The search stays near the cell, however long the frontier. */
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

/* A layout that fits every number on show, as its differences from the truth. */
typedef struct {
  PgPlace flips[PG_MAX_FLIPS];
  guint n_flips;
  int extra_mines;
} PgWitness;

/* `cell` is unknown. If the opposite is impossible, makes the step that says so; if it is possible,
 * fills in `witness`. Tries at most `max_tries` changes. The mine total plays no part. */
PgFlipResult pg_logic_try_contradiction(PgKnowledge *knowledge, PgPlace cell, guint max_tries,
                                        PgWitness *witness);
