/* Asks how full a random board is to be. The preview is the very board that the user gets. */
#pragma once

#include "ui/reshape/form.h"

#define PG_TYPE_RANDOM_FORM (pg_random_form_get_type())
G_DECLARE_FINAL_TYPE(PgRandomForm, pg_random_form, PG, RANDOM_FORM, PgReshapeForm)
