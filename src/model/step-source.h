/* Which steps are on show: the answer's, the algorithm's, a mistake's, a solution's and so on. The
 * transport, the presenter and the exports play whichever it is. */
#pragma once

#include "model/timeline.h"

#include <gio/gio.h>

typedef enum {
  PG_STEPS_LASTING,    /* From puzzle to puzzle, as a mistake does. */
  PG_STEPS_UNTIL_EDIT, /* For the present problem only, as one of its solutions does. */
} PgStepsLifetime;

typedef struct {
  const char *id;    /* Static. */
  const char *title; /* Translated. The answer's steps have none. */
  PgStepsLifetime lifetime;
  /* Runs on a worker. Returns NULL with an error, in words for the user, if the source does not
   * suit the puzzle, or without one when cancelled. */
  PgTimeline *(*explain)(const PgPuzzle *puzzle, gconstpointer data, GCancellable *cancellable,
                         GError **error);
  gpointer data;            /* It must not change, and may be freed on any thread. */
  GDestroyNotify free_data; /* May be NULL. */
} PgStepSource;

/* The kind's own steps, which lead to the answer. */
#define PG_STEPS_ANSWER "answer"
#define PG_ANSWER_SOURCE ((PgStepSource){.id = PG_STEPS_ANSWER})
