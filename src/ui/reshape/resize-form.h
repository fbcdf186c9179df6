/* Asks for a size, and for the sides at which the board grows or shrinks. */
#pragma once

#include "ui/reshape/form.h"

#define PG_TYPE_RESIZE_FORM (pg_resize_form_get_type())
G_DECLARE_FINAL_TYPE(PgResizeForm, pg_resize_form, PG, RESIZE_FORM, PgReshapeForm)
