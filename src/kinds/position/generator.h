/* Makes positions that have exactly one certainly safe cell. Every certain mine has its flag, so
 * the safe cell takes just one deduction. */
#pragma once

#include "model/generator.h"

typedef struct {
  int width, height, mines;
  int level; /* From 1 to 4; 0 allows any, and prefers 2 and 3. */
} PgPositionGeneratorOptions;

extern const PgGenerator pg_position_generator;
