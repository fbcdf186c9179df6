/* Checks a program against a problem, and shrinks the input on which it fails. */
#pragma once

#include "base/progress.h"
#include "judge/mistakes/mistakes.h"
#include "judge/verdict.h"

typedef enum {
  PG_CHECK_BUILDING,
  PG_CHECK_TESTING,
  PG_CHECK_SHRINKING,
  PG_CHECK_DIAGNOSING,
} PgCheckStage;

/* The check writes these fields while it runs, so read them with g_atomic_int_get(). */
typedef struct {
  int stage; /* A PgCheckStage. */
  int runs;
} PgCheckStatus;

typedef struct {
  const PgProblem *problem;
  const char *source_path; /* Exactly one of these two is set. */
  const char *const *command;
  double seconds;           /* The time limit of one run. 0 is the problem's limit. */
  const GPtrArray *puzzles; /* The user's own, of which the legal ones are tried. May be NULL. */
  PgCheckStatus *status;    /* May be NULL. */
  gboolean no_deadline; /* Shrinking has no time limit, so every machine gets the same result. */
} PgCheckRequest;

typedef struct {
  PgVerdict verdict;
  guint inputs_tried; /* The count ends with the first input that failed. */
  char *errors;       /* The compiler's messages, or the program's standard error. May be NULL. */

  /* The rest is set when the program failed on an input. The texts are valid UTF-8. */
  GPtrArray *puzzles;
  char *input, *expected, *output;
  gboolean smallest;       /* FALSE if shrinking ran out of time. */
  GPtrArray *hints;        /* Translated sentences. */
  GPtrArray *behaves_like; /* PgMistakes; empty when none fits. */
} PgCheckResult;

/* Blocks. Fails when cancelled, or when the program or its compiler cannot be started. */
PgCheckResult *pg_check(const PgCheckRequest *request, GCancellable *cancellable,
                        PgProgress *progress, GError **error);
void pg_check_result_free(PgCheckResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgCheckResult, pg_check_result_free)
