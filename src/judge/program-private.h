/* What program.c, which runs a program, shares with program-build.c, which builds one. */
#pragma once

#include "judge/program.h"

#define PG_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define PG_OUTPUT_BYTES ((gsize)8 << 20)

typedef struct {
  const char *path, *text;
  const char *compiler;
  GCancellable *cancellable;
} PgBuild;

typedef struct {
  const char *const *suffixes;
  const char *const *compilers; /* The first that is on the PATH is used. */
  gboolean (*build)(PgProgram *program, const PgBuild *build, GError **error);
  const char *comments;
  double time_factor;
  guint runtime_megabytes;
} PgLanguage;

struct PgProgram {
  const PgLanguage *language;
  char *folder;
  GPtrArray *arguments;
  char *origin;         /* Of a command: the folder in which it was given. */
  GAsyncQueue *mirrors; /* Folders that mirror `origin`, and that no run is using. */
  gboolean limits_heap; /* Whether it takes Java's -Xmx. */
  gboolean opens_file;
};

/* By the suffix of a file. NULL if it is not that of a source. */
const PgLanguage *pg_language_find(const char *path);

/* With a new temporary folder, and no arguments yet. */
PgProgram *pg_program_new(const PgLanguage *language, GError **error);
void pg_program_add_arguments(PgProgram *program, const char *const *arguments);

/* The absolute path of the first that exists, since programs run in another folder. */
char *pg_find_tool(const char *const *names, GError **error);
