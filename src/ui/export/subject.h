/* What the user wants exported. It holds its own references, so it can go to a worker. */
#pragma once

#include "studio/studio.h"

typedef struct {
  PgCollection *puzzles; /* At least one. */
  guint puzzles_before;  /* In the document. */
  PgTimeline *timeline;  /* The window's steps, if there is one puzzle and they are ready. */
  guint step;            /* The one that the window shows. */
  gboolean fine;         /* Whether the window shows the solver's single steps. */
  /* While the window hides the answer: the board on show, which is all that may be exported. */
  PgScene *scene;
} PgExportSubject;

/* These are for the document as it is now, which must have a puzzle. Clear what they return. */
PgExportSubject pg_export_subject_of_puzzle(PgStudio *studio);
/* The same as the above while that has a scene, or is a scratch puzzle. */
PgExportSubject pg_export_subject_of_document(PgStudio *studio);

/* Makes `subject`, which is zeroed or was set before, a copy of `other`. */
void pg_export_subject_set(PgExportSubject *subject, const PgExportSubject *other);
void pg_export_subject_clear(PgExportSubject *subject);
