/* A deduction in words that a pupil can follow. */
#pragma once

#include "kinds/mines/logic/proof.h"

/* One step of a proof. Cells are written as in the proof. */
typedef struct {
  const PgGrid *grid;
  PgReason reason;
  const guint32 *deduced, *numbers;
  guint n_deduced, n_numbers;
  guint mines_left; /* Unflagged before it. */
} PgArgument;

static inline PgPoint
pg_proof_point(const PgGrid *grid, guint32 cell)
{
  return (PgPoint){(int)(cell % grid->width), (int)(cell / grid->width)};
}

/* "The 2 has both its mines, so 3 cells are safe" */
char *pg_argument_phrase(const PgArgument *argument);
