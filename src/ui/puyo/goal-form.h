/* The controls that set the goal of the field in view. */
#pragma once

#include "studio/studio.h"

#include <gtk/gtk.h>

#define PG_TYPE_GOAL_FORM (pg_goal_form_get_type())
G_DECLARE_FINAL_TYPE(PgGoalForm, pg_goal_form, PG, GOAL_FORM, GtkGrid)

GtkWidget *pg_goal_form_new(PgStudio *studio);
