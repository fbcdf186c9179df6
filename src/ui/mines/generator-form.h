/* The Generate dialog's rows for Minesweeper: size, mines, a range of clicks, and no guessing. */
#pragma once

#include "ui/generate/form.h"

#define PG_TYPE_MINES_GENERATOR_FORM (pg_mines_generator_form_get_type())
G_DECLARE_FINAL_TYPE(PgMinesGeneratorForm, pg_mines_generator_form, PG, MINES_GENERATOR_FORM,
                     PgGeneratorForm)
