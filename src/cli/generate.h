/* The options that `popgrid-cli generate KIND` has for each kind. */
#pragma once

#include "cli/options.h"
#include "formats/batch.h"

enum {
  PG_MAX_GENERATOR_OPTIONS = 6
};

typedef struct {
  const PgGenerator *generator;
  const char *summary;         /* Translate it with _(). */
  const char *const *examples; /* The last is NULL. */
  struct {
    const char *name;
    const char *description; /* Translated for --help. */
    const char *value;       /* As --help shows it; NULL for a flag. */
  } options[PG_MAX_GENERATOR_OPTIONS];
  /* `given` holds for each option its value, "" for a flag, or NULL if the option is absent. On
   * failure, the function prints why. */
  gboolean (*parse)(char *const *given, gpointer options);
} PgGeneratorParser;

extern const PgGeneratorParser pg_mines_generator_parser;
extern const PgGeneratorParser pg_puyo_generator_parser;
extern const PgGeneratorParser pg_position_generator_parser;
