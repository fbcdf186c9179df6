/* Deductions, their levels and chances in translated words, for boards and for positions. */
#pragma once

#include "kinds/mines/logic/no-guess.h"

/* What there is to say about one deduction. */
typedef struct {
  PgReason reason;
  guint safe, mines; /* How many cells the deduction finds to be so. */
  guint n_numbers;
  /* The values of its first two numbers. Cells that only the heavy number of a pair touches are
   * mines, and those that only the light one touches are safe. */
  guint heavy, light;
  guint mines_left; /* The mines that are not yet found before the deduction. */
} PgArgument;

/* Returns a sentence such as "The 2 has both its mines, so 3 cells are safe". The reason is not
 * PG_REASON_START, here or below. */
char *pg_argument_phrase(const PgArgument *argument);
/* Returns a static sentence such as "Level 2: two numbers together." */
const char *pg_level_phrase(PgReason level);
/* Returns a phrase such as "33.33% chance of a mine" or "certainly safe". */
char *pg_chance_phrase(double chance);
