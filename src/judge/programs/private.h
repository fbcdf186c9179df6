/* What the files that build and run a program share. */
#pragma once

#include "judge/programs/folders.h"
#include "judge/programs/program.h"

#define PG_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define PG_OUTPUT_BYTES ((gsize)8 << 20)

typedef struct {
  const char *option; /* What tells the compiler to read the source so. */
  const char
      *charset; /* GLib's name for it, in a language whose build needs a name of the source. */
} PgEncoding;

/* One try at building a source file. */
typedef struct {
  const char *path;
  GBytes *source;
  const char *compiler;
  const PgEncoding *encoding;
  const char *const *dialect;
  GCancellable *cancellable;
} PgAttempt;

typedef struct {
  const char *const *suffixes;
  const char *const *compilers; /* The first that is on the PATH is used. */
  /* Sets the program's arguments, if it succeeds. */
  gboolean (*build)(PgProgram *program, const PgAttempt *attempt, GError **error);
  /* These are tried in order for as long as the compiler's message matches the pattern `misread`.
   * The last must take any bytes, and one without an option ends the list. */
  const PgEncoding *encodings;
  const char *misread;
  /* Lists of options, which are tried in order until one builds. Ends with NULL. */
  const char *const *const *dialects;
  const char *comments;
  double time_factor;
  guint runtime_megabytes;
} PgLanguage;

struct PgProgram {
  const PgLanguage *language;
  const PgProblem *problem;
  char *folder;
  GPtrArray *arguments;
  PgRunFolders *run_folders;
  gboolean limits_heap; /* Whether it takes Java's -Xmx. */
  gboolean opens_file;
};

/* By the suffix of a file. NULL if it is not that of a source. */
const PgLanguage *pg_language_find(const char *path);

/* With a new temporary folder, and no arguments yet. Takes over `files`, of which each run gets
 * copies. */
PgProgram *pg_program_new(const PgLanguage *language, const PgProblem *problem, PgFileList *files,
                          GError **error);
void pg_program_add_arguments(PgProgram *program, const char *const *arguments);
/* As pg_run_command(), but messages name "main.py", as the student does, and not its copy in the
 * temporary folder. */
PgRun *pg_program_run_in(const PgProgram *program, const char *const *arguments, const char *folder,
                         const char *input, PgLimits limits, GCancellable *cancellable,
                         GError **error);

/* The absolute path of the first that exists, since programs run in another folder. */
char *pg_find_tool(const char *const *names, GError **error);
