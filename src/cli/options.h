/* Parsing of options and their values. A function that fails has printed the reason. */
#pragma once

#include "base/search-limits.h"
#include "cli/cli.h"

/* What --help says around the options. All but the name are translated. */
typedef struct {
  const char *name; /* "generate puyo" */
  const char *summary;
  const char *description;     /* May be NULL. */
  const char *const *examples; /* The arguments of each example, and then NULL. */
} PgHelp;

void pg_cli_print_examples(const char *name, const char *const *examples);

/* Parses --help and the entries of `tables`, which ends with NULL. Returns FALSE if there is
 * nothing more to do, because help or an error was printed; `status` says which. */
gboolean pg_cli_parse_options(const PgHelp *help, const GOptionEntry *const *tables,
                              char **arguments, PgExit *status);

/* Returns a table with the entries of both, of which `first` may be NULL. Free it with g_free(). */
GOptionEntry *pg_cli_join_entries(const GOptionEntry *first, const GOptionEntry *second);

/* These two leave `value` as it is when `text` is NULL. */
gboolean pg_cli_parse_number(const char *option, const char *text, guint64 min, guint64 max,
                             guint64 *value);
gboolean pg_cli_parse_int(const char *option, const char *text, int min, int max, int *value);
/* Reads two whole numbers around one of the `separators`, as in "30x16", and prints nothing. With
 * `may_omit`, either number may be left out, and its entry of `pair` stays as it is. */
gboolean pg_cli_split_pair(const char *text, const char *separators, gboolean may_omit,
                           guint pair[2]);
gboolean pg_cli_parse_time_limit(const char *text, int max, double *seconds);

/* The options of every command that searches. */
typedef struct {
  char *threads, *time_limit;
} PgLimitOptions;

void pg_limit_options_clear(PgLimitOptions *options);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PgLimitOptions, pg_limit_options_clear)

/* Rows for a table of options. */
GOptionEntry pg_cli_threads_entry(PgLimitOptions *options);
GOptionEntry pg_cli_time_limit_entry(PgLimitOptions *options);
/* Changes only what the options name. */
gboolean pg_cli_parse_limits(const PgLimitOptions *options, PgSearchLimits *limits);
