/* Asks for two colours, from two rows of swatches. */
#pragma once

#include "ui/reshape/form.h"

#define PG_TYPE_SWAP_FORM (pg_swap_form_get_type())
G_DECLARE_FINAL_TYPE(PgSwapForm, pg_swap_form, PG, SWAP_FORM, PgReshapeForm)
