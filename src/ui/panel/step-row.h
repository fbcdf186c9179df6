/* A row of the list of steps: a step, or the heading of a section. */
#pragma once

#include "model/timeline.h"

#include <gtk/gtk.h>

#define PG_TYPE_STEP_ROW (pg_step_row_get_type())
G_DECLARE_FINAL_TYPE(PgStepRow, pg_step_row, PG, STEP_ROW, GtkBox)

void pg_step_row_show_step(PgStepRow *self, const PgTimeline *timeline, guint step);
void pg_step_row_show_section(PgStepRow *self, const PgTimeline *timeline, guint section);
