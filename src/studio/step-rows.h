/* The steps of a timeline under their headings, as a list model.
 *
 * A row is made only when it is asked for, so eight million steps cost as little as eight. A row
 * stands for its position, and takes on new contents with each timeline: replacing the rows instead
 * would make a view lose its place after every edit. */
#pragma once

#include "model/kind.h"

/* Signal "changed": the row has taken on the contents of another timeline. */
#define PG_TYPE_STEP_ROW (pg_step_row_get_type())
G_DECLARE_FINAL_TYPE(PgStepRow, pg_step_row, PG, STEP_ROW, GObject)

/* A heading has step 0 and no kind, and its title is the caption's text. */
guint pg_step_row_get_step(PgStepRow *self);
const PgKind *pg_step_row_get_kind(PgStepRow *self);
const PgCaption *pg_step_row_get_caption(PgStepRow *self);

/* PgStepRows is a GListModel of PgStepRow. */
#define PG_TYPE_STEP_ROWS (pg_step_rows_get_type())
G_DECLARE_FINAL_TYPE(PgStepRows, pg_step_rows, PG, STEP_ROWS, GObject)

/* `timeline` may be NULL. Setting the same timeline again words its captions anew. */
void pg_step_rows_set_timeline(PgStepRows *self, const PgTimeline *timeline);
const PgTimeline *pg_step_rows_get_timeline(PgStepRows *self);
/* `step` is one of the timeline's, from 1. */
guint pg_step_rows_find_step(PgStepRows *self, guint step);
/* Returns 0 for a heading, and for a position past the end. */
guint pg_step_rows_get_step(PgStepRows *self, guint position);
