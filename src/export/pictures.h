/* Pictures of boards and of their steps: a request is planned as pages, which can be previewed,
 * printed or written. */
#pragma once

#include "export/pages.h"

typedef enum {
  PG_PICTURE_PNG,
  PG_PICTURE_SVG,
  PG_PICTURE_PDF,
  PG_PICTURE_GIF,
  PG_N_PICTURE_FORMATS,
} PgPictureFormat;

/* "png", "svg", "pdf" and "gif", then NULL. */
extern const char *const pg_picture_extensions[];

#define PG_LAST_STEP G_MAXUINT

/* It owns nothing, and need not outlive the plan. All zeros but the puzzles is a PNG of them. */
typedef struct {
  PgPictureFormat format;
  const PgPuzzle *const *puzzles;
  guint n_puzzles;      /* At least 1. */
  const char *title;    /* Of the document; or NULL. */
  guint puzzles_before; /* In the document, so that a range of puzzles keeps its numbers. */

  /* Without `steps`, each puzzle is shown as drawn, with no hint of its answer. With it, from
   * `first_step` to `last_step`; either stands for a puzzle's last step if it is past that. */
  gboolean steps;
  guint first_step, last_step;
  /* Without `steps`: what to show in place of the one drawing, such as a game. Otherwise NULL. */
  const PgScene *scene;
  /* The steps of the one puzzle, if they are at hand. Otherwise NULL. */
  const PgTimeline *timeline;
  gboolean finer; /* Without `timeline`: the steps of the kind's trace. */
  gboolean moves; /* Without either: the moves that a puzzle's pairs carry, where it has them. */

  /* PNG and SVG: a numbered file for each board, instead of all side by side in one. */
  gboolean numbered;
  gboolean bare; /* No titles or captions. */
  gboolean task; /* The goal and the pairs under the title, where a puzzle has them. */
  int cell_size; /* In pixels; 0 chooses one that suits the boards and their number. */
  PgStyle style;
} PgPictureRequest;

/* A page is a file of PNG or SVG, a page of PDF, or a step of a GIF at rest. Nothing is painted
 * yet, but puzzles are solved if their steps are needed and not given, so call it on a worker.
 * Fails when cancelled, as the trace does, or with PG_ERROR_LIMIT and a message that offers a
 * range. */
PgPages *pg_pictures_plan(const PgPictureRequest *request, GCancellable *cancellable,
                          GError **error);

/* These take only pages from pg_pictures_plan(). */

/* The length of the longest timeline; 0 for drawings. */
guint pg_pictures_count_steps(const PgPages *pages);

/* Where page `index` goes: `file` itself or, for numbered files, "name-07.png" beside it. Steps
 * give their own number, puzzles count from 1, and steps of several puzzles are "name-2-07.png". */
GFile *pg_pictures_get_file(const PgPages *pages, GFile *file, guint index);
/* Blocks. On failure or cancellation no file has changed. `progress` may be NULL. */
gboolean pg_pictures_write(const PgPages *pages, GFile *file, PgProgress *progress,
                           GCancellable *cancellable, GError **error);
