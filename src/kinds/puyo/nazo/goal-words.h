/* The goal of a Nazo puzzle in words. */
#pragma once

#include "kinds/puyo/puyo.h"

/* A translated sentence, such as "Make exactly 3 chains.", and a second one if the goal
 * also asks for a clear. Without a goal, it says that there is none. */
char *pg_puyo_goal_describe(const PgPuyoGoal *goal);
