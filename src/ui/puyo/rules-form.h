/* Asks for a Puyo field's rules. A standard game also gives the field its size. */
#pragma once

#include "ui/reshape/form.h"

#define PG_TYPE_PUYO_RULES_FORM (pg_puyo_rules_form_get_type())
G_DECLARE_FINAL_TYPE(PgPuyoRulesForm, pg_puyo_rules_form, PG, PUYO_RULES_FORM, PgReshapeForm)
