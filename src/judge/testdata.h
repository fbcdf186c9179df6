/* A Kattis-style set of tests for a problem, and which known mistakes each test catches. */
#pragma once

#include "base/progress.h"
#include "judge/mistakes/mistakes.h"
#include "judge/problems/inputs.h"

typedef struct {
  const PgProblem *problem;
  guint32 seed;
  const GPtrArray *puzzles; /* The user's own, of which the legal ones become tests. May be NULL. */
  const char *folder;       /* "data" is made in this folder, which need not exist. */
} PgTestDataRequest;

typedef struct {
  char *name;         /* Below "data" and without an extension, as in "secret/02-one-mine". */
  GPtrArray *catches; /* PgMistakes. */
} PgTestFile;

typedef struct {
  const PgProblem *problem;
  guint32 seed;
  GPtrArray *tests; /* PgTestFiles. */
  GPtrArray *notes; /* Translated sentences on the user's puzzles that were left out or changed. */
} PgTestData;

/* Blocks. The folder "data" appears whole or not at all. If it exists and is not empty, the
 * function fails with G_IO_ERROR_EXISTS and leaves it alone. */
PgTestData *pg_test_data_write(const PgTestDataRequest *request, GCancellable *cancellable,
                               PgProgress *progress, GError **error);
void pg_test_data_free(PgTestData *data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgTestData, pg_test_data_free)

/* Returns the ids of the mistakes that the test catches, as in "P1 P3 P10". */
char *pg_test_file_list_catches(const PgTestFile *test);
guint pg_test_data_count_catching(const PgTestData *data, const PgMistake *mistake);
/* A translated sentence on how many tests there are and what they catch. */
char *pg_test_data_summarize(const PgTestData *data);
/* The tables in Markdown, as in "data/tests.md". */
char *pg_test_data_tabulate(const PgTestData *data);
