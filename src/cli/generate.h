/* What `popgrid-cli generate KIND` asks for each kind. */
#pragma once

#include "cli/options.h"
#include "document/batch.h"

enum {
  PG_MAX_WISH_OPTIONS = 6
};

typedef struct {
  const PgGenerator *generator;
  const char *summary;         /* Translate it with _(). */
  const char *const *examples; /* The last is NULL. */
  struct {
    const char *name;
    const char *description; /* Translated for --help. */
    const char *value;       /* As --help shows it; NULL for a flag. */
  } options[PG_MAX_WISH_OPTIONS];
  /* `given` holds for each option its value, "" for a flag, or NULL if it is absent. On failure,
   * prints why. */
  gboolean (*parse)(char *const *given, gpointer wish);
} PgWishParser;

extern const PgWishParser pg_mines_wish_parser;
extern const PgWishParser pg_puyo_wish_parser;
