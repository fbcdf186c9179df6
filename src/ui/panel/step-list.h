/* The steps of a timeline under their headings. Choosing one shows it on the board. */
#pragma once

#include "ui/component.h"

#define PG_TYPE_STEP_LIST (pg_step_list_get_type())
G_DECLARE_FINAL_TYPE(PgStepList, pg_step_list, PG, STEP_LIST, PgComponent)
