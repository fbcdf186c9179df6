/* The Generate dialog's rows for Puyo: a chain or, with pairs, a Nazo puzzle. */
#pragma once

#include "ui/generate/form.h"

#define PG_TYPE_PUYO_GENERATOR_FORM (pg_puyo_generator_form_get_type())
G_DECLARE_FINAL_TYPE(PgPuyoGeneratorForm, pg_puyo_generator_form, PG, PUYO_GENERATOR_FORM,
                     PgGeneratorForm)
