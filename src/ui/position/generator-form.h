/* The Generate dialog's rows for positions: size, mines and level. */
#pragma once

#include "ui/generate/form.h"

#define PG_TYPE_POSITION_GENERATOR_FORM (pg_position_generator_form_get_type())
G_DECLARE_FINAL_TYPE(PgPositionGeneratorForm, pg_position_generator_form, PG,
                     POSITION_GENERATOR_FORM, PgGeneratorForm)
