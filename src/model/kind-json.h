/* What a kind adds to the JSON of a .popgrid file and of `popgrid-cli solve --json`. */
#pragma once

#include "model/kind.h"

enum {
  PG_KIND_MAX_KEYS = 3
};

struct PgKindJson {
  /* The keys that the kind adds to a puzzle in a file, then NULL. */
  const char *keys[PG_KIND_MAX_KEYS + 1];
};
