/* Why the certain cells of a position are so. Deductions are made from the easiest on, and each may
 * use what the earlier ones found. */
#pragma once

#include "kinds/mines/logic/words.h"
#include "kinds/position/chances.h"

/* A step's clues begin where those of the step before it end. */
typedef struct {
  PgArgument argument;
  guint32 clues_end;
  guint32 first_index; /* One of the cells that it settles, and a safe one if there is any. */
} PgPositionStep;

/* The proof of an impossible position has one step, whose clues conflict. Its reason is
 * PG_REASON_TOTAL if the total takes part. If the count gave up, the proof has no step. */
typedef struct {
  PgChances *chances;
  GArray *steps;    /* PgPositionSteps. */
  GArray *clues;    /* The clues that force each step, as guint32 indexes. */
  guint32 *step_of; /* For each index of a cell: the step that settles it, from 1; or 0. */
} PgPositionProof;

/* Returns NULL only when cancelled. */
PgPositionProof *pg_position_prove(const PgChances *chances, GCancellable *cancellable);
void pg_position_proof_free(PgPositionProof *proof);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgPositionProof, pg_position_proof_free)

/* Returns, for each index of a cell, the least level of deductions that settles it, or 0 if it is
 * not certain. This is far quicker than a proof. Layouts must fit. */
guint8 *pg_position_find_levels(const PgChances *chances, const PgDeadline *deadline);
/* Returns the level that it takes to find every safe cell, or 0 if there is none. */
guint pg_position_find_level(const PgChances *chances, const PgDeadline *deadline);
