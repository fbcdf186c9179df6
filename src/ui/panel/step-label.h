/* Shows one PgStepRow in the list of steps. */
#pragma once

#include <gtk/gtk.h>

/* Properties: "row", and "is-step" as the row has it. */
#define PG_TYPE_STEP_LABEL (pg_step_label_get_type())
G_DECLARE_FINAL_TYPE(PgStepLabel, pg_step_label, PG, STEP_LABEL, GtkBox)
