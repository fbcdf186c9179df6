/* The panel's first page: the list of clicks or links, or the algorithm that finds them. */
#pragma once

#include "studio/studio.h"

#include <adwaita.h>

#define PG_TYPE_STEPS_PAGE (pg_steps_page_get_type())
G_DECLARE_FINAL_TYPE(PgStepsPage, pg_steps_page, PG, STEPS_PAGE, AdwBin)

/* Adds the boolean action "fine-steps", and the actions of mistake-choice.h, to `actions`. */
GtkWidget *pg_steps_page_new(PgStudio *studio, GActionMap *actions);
