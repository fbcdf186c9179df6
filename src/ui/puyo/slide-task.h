/* Shows the goal and the pairs beside a presented Nazo puzzle and, as the answer, its number of
 * solutions. While the widget is mapped, the steps are the puzzle's own moves or else its first
 * solution, unless others were chosen. */
#pragma once

#include "ui/component.h"

/* Properties for the template: "applies", "verdict" and "has-verdict". */
#define PG_TYPE_SLIDE_TASK (pg_slide_task_get_type())
G_DECLARE_FINAL_TYPE(PgSlideTask, pg_slide_task, PG, SLIDE_TASK, PgComponent)

GtkWidget *pg_slide_task_new(PgStudio *studio);
