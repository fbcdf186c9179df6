/* The top of the side panel: the puzzle's title and notes, its answer or goal, and what is asked.
 */
#pragma once

#include "ui/component.h"

/* Action: "rename-puzzle". */
#define PG_TYPE_ANSWER_VIEW (pg_answer_view_get_type())
G_DECLARE_FINAL_TYPE(PgAnswerView, pg_answer_view, PG, ANSWER_VIEW, PgComponent)
