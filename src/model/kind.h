/* What every kind of puzzle does, as a constant table. Shared code calls the table and never asks
 * which kind it has. The functions may be called from any thread. */
#pragma once

#include "model/trace.h"

#include <gio/gio.h>

enum {
  PG_MAX_FIGURES = 5
};

/* The answer to a puzzle, in translated words. */
typedef struct {
  char *headline; /* "8 clicks" */
  struct {
    const char *name; /* "Openings"; static. */
    char *value;      /* "3" */
  } figures[PG_MAX_FIGURES];
  guint n_figures;
  char *warning; /* Something odd about the drawing that PgKind.repair puts right; or NULL. */
} PgAnswer;

/* Takes over `headline`. */
PgAnswer *pg_answer_new(char *headline);
void pg_answer_add_figure(PgAnswer *answer, const char *name, const char *value);
void pg_answer_free(PgAnswer *answer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgAnswer, pg_answer_free)

typedef struct PgArt PgArt;
typedef struct PgKindJson PgKindJson;

struct PgKind {
  const char *id;   /* In files and options. */
  const char *name; /* For people; translate it with _(). */
  PgGridDepth depth;
  int max_side;
  const char *symbols;           /* The character for each value of a cell. */
  const char *const *cell_names; /* For each value; translate them with _(). */
  gboolean pieces_move; /* Whether a later step shows cells away from where they were drawn. */

  const PgArt *art;
  const PgKindJson *json; /* NULL for a kind whose puzzles are only cells. */

  /* For PgPuzzle.details. The first may be NULL; the second may be given NULL. */
  GDestroyNotify clear_details;
  GEqualFunc details_equal;

  /* The drawing as it looks without solving it. Quick on any board. */
  PgScene *(*sketch)(const PgPuzzle *puzzle);
  /* These two return NULL only when cancelled. */
  PgAnswer *(*solve)(const PgPuzzle *puzzle, GCancellable *cancellable);
  PgTimeline *(*explain)(const PgPuzzle *puzzle, GCancellable *cancellable);
  /* The plain solver, a step at a time. Fails when cancelled, and with a message for the user past
   * PG_TRACE_MAX_CELLS or PG_TRACE_MAX_STEPS. NULL for a kind that has no trace. */
  PgTrace *(*trace)(const PgPuzzle *puzzle, GCancellable *cancellable, GError **error);
  /* The opening or group that `scene` shows at `cell`, with its text. NULL if there is none, or
   * when cancelled. */
  PgRegion *(*find_region)(const PgScene *scene, PgPoint cell, GCancellable *cancellable);

  /* NULL for a kind whose answers never carry a warning. Translate the label with _(). */
  PgPuzzle *(*repair)(const PgPuzzle *puzzle);
  const char *repair_label;
};

/* A puzzle from rows of the kind's symbols joined by "/". For literals: a bad one is a bug. */
PgPuzzle *pg_kind_parse_literal(const PgKind *kind, const char *rows, gconstpointer details);
/* Appends the symbols of row y. */
void pg_kind_append_row(const PgKind *kind, const PgGrid *grid, int y, GString *text);
