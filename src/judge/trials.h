/* Runs a program on inputs and judges it. Each input is run once and remembered. */
#pragma once

#include "judge/check.h"
#include "judge/programs/program.h"

typedef struct {
  PgVerdict verdict;
  double seconds, seconds_allowed; /* Spent working or waiting, whichever is more. */
  GArray *answers;                 /* See pg_output_read_answers(). */
  char *output, *errors;           /* Of a failure: shortened, and valid UTF-8. */
  GPtrArray *hints;
} PgTrial;

/* Set the first fields and leave the rest zero. They may change between runs. */
typedef struct {
  const PgCheckRequest *request;
  const PgProgram *program;
  GCancellable *cancellable;
  gint64 deadline;    /* On the monotonic clock, or 0. No run goes on past it. */
  double max_seconds; /* A lower time limit than the real one, or 0. */

  GMutex lock;
  GHashTable *by_input;
  GPtrArray *all;
  GError *error;   /* Why a run could not be made. None is made after it. */
  double quickest; /* The seconds of the quickest run that ended by itself, or 0. */
} PgTrials;

void pg_trials_init(PgTrials *trials);
void pg_trials_clear(PgTrials *trials);

/* These may be called on several threads at once. */

/* Lives as long as `trials`. NULL after an error, or if the deadline came first. */
const PgTrial *pg_trials_run(PgTrials *trials, const GPtrArray *input);
gboolean pg_trials_are_over(PgTrials *trials);
