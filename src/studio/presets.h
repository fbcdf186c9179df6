/* The blank boards that a user can start from. */
#pragma once

#include "model/kind.h"

typedef struct {
  const char *id;
  const PgKind *kind;
  int width, height;
  int min_height;
  PgPuzzle *(*make)(int width, int height);
} PgPreset;

/* "beginner", "intermediate", "expert", "classic" or "tsu". NULL for any other id. */
const PgPreset *pg_preset_find(const char *id);
