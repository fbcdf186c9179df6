/* Beside a presented Nazo puzzle: its goal and pairs and, as the answer, how many solutions it has.
 * While it is on show, the first solution is the steps unless others were chosen. */
#pragma once

#include "studio/studio.h"

#include <gtk/gtk.h>

#define PG_TYPE_SLIDE_TASK (pg_slide_task_get_type())
G_DECLARE_FINAL_TYPE(PgSlideTask, pg_slide_task, PG, SLIDE_TASK, GtkBox)

GtkWidget *pg_slide_task_new(PgStudio *studio);
