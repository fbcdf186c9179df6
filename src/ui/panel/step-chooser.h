/* Says what the steps are, and offers the others: the answer, the algorithm, the kind's own choices
 * and the mistakes. Its items activate the actions of PgStepsPage. */
#pragma once

#include "ui/component.h"

#define PG_TYPE_STEP_CHOOSER (pg_step_chooser_get_type())
G_DECLARE_FINAL_TYPE(PgStepChooser, pg_step_chooser, PG, STEP_CHOOSER, PgComponent)
