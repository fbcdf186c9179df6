/* Proof by contradiction: suppose that a cell were the opposite of what it is, and try to put right
 * each number that this makes wrong. The search stays near the cell, however long the frontier. */
#pragma once

#include "kinds/mines/logic/knowledge.h"

enum {
  PG_SUPPOSE_MAX_FLIPS = 256
};

typedef enum {
  PG_SUPPOSED_IMPOSSIBLE,
  PG_SUPPOSED_POSSIBLE,
  PG_SUPPOSED_TOO_HARD,
} PgSupposed;

/* A layout that fits every number on show, as its differences from the truth. */
typedef struct {
  PgPlace flips[PG_SUPPOSE_MAX_FLIPS];
  guint n_flips;
  int extra_mines;
} PgWitness;

/* `cell` is unknown. If the opposite is impossible, makes the step that says so; if it is possible,
 * fills in `witness`. Tries at most `patience` changes. The mine total plays no part. */
PgSupposed pg_logic_suppose(PgKnowledge *knowledge, PgPlace cell, guint patience,
                            PgWitness *witness);
