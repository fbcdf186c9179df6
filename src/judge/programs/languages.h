/* The languages that Check knows, and how a source file in each becomes a command. */
#pragma once

#include "judge/problems/problem.h"

typedef struct {
  const char *option;  /* This option makes the compiler read the source in the encoding. */
  const char *charset; /* GLib's name for the encoding, where Popgrid reads the source too. */
} PgEncoding;

/* One attempt to build a source file. */
typedef struct {
  const PgProblem *problem;
  const char *path;
  GBytes *source;
  const char *folder; /* The compiler runs in this temporary folder. */
  const char *compiler;
  GCancellable *cancellable;
  const PgEncoding *encoding;
  const char *const *dialect;
} PgBuild;

typedef struct {
  const char *const *suffixes;
  const char *const *compilers; /* The first that is on the PATH is used. */
  /* Returns the command that runs the built program, or NULL with an error. */
  GStrv (*build)(const PgBuild *build, GError **error);
  /* The encodings are tried in order while the compiler's message matches `encoding_error`. The
   * last must accept any bytes, and one without an option ends the list. */
  const PgEncoding *encodings;
  const char *encoding_error;
  /* A dialect is a list of options. The dialects are tried in order until one builds. */
  const char *const *const *dialects;
  const char *comments; /* A pattern that matches a comment. */
  double time_factor;
  guint runtime_megabytes;
  gboolean takes_heap_option; /* The command takes Java's -Xmx as its first argument. */
} PgLanguage;

/* Goes by the suffix of `path`. Returns NULL if that is not the suffix of a source file. */
const PgLanguage *pg_language_find(const char *path);
/* Returns the suffixes of all the source files that can be built, such as ".java". */
GStrv pg_languages_list_suffixes(void);
