/* The options of every command that makes puzzles by a seeded search, and writes them out. A
 * function that fails has printed the reason. */
#pragma once

#include "cli/options.h"

typedef struct {
  char *seed, *format, *path;
  PgLimitOptions limits;
} PgProductionOptions;

void pg_production_options_clear(PgProductionOptions *options);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PgProductionOptions, pg_production_options_clear)

/* Returns a table of options: those of `own`, and then --seed, --to, -o, --threads and
 * --time-limit. Free it with g_free(). */
GOptionEntry *pg_production_entries(const GOptionEntry *own, PgProductionOptions *options);

typedef struct {
  guint64 seed;
  gboolean seed_was_picked;
  PgSearchLimits limits;
  const PgFormat *format;
  const char *path; /* Borrowed from the options. "-" is standard output. */
} PgProduction;

/* Also refuses a format that cannot hold puzzles of `kind`, so that no search is wasted. */
gboolean pg_production_parse(const PgProductionOptions *options, const PgKind *kind,
                             PgProduction *production);
/* Names a seed that the user did not give, so that the result can be made again. */
void pg_production_say_seed(const PgProduction *production);
