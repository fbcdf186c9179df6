/* The controls that set the goal of the field in view. */
#pragma once

#include "ui/component.h"

/* Properties for the template: the positions that the drop-downs select, "kind", "comparison",
 * "color" and "clear"; and "has-goal", "has-number" and "has-color". */
#define PG_TYPE_GOAL_FORM (pg_goal_form_get_type())
G_DECLARE_FINAL_TYPE(PgGoalForm, pg_goal_form, PG, GOAL_FORM, PgComponent)
