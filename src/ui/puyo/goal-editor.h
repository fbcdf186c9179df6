/* The goal of the field in view as a sentence, which opens into the controls that set it. */
#pragma once

#include "ui/component.h"

/* Property "sentence": the goal in words. */
#define PG_TYPE_GOAL_EDITOR (pg_goal_editor_get_type())
G_DECLARE_FINAL_TYPE(PgGoalEditor, pg_goal_editor, PG, GOAL_EDITOR, PgComponent)
