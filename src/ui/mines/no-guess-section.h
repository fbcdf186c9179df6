/* Tells whether a board needs a guess, sets its start, and makes the deductions the steps. */
#pragma once

#include "studio/studio.h"

#include <gtk/gtk.h>

#define PG_TYPE_NO_GUESS_SECTION (pg_no_guess_section_get_type())
G_DECLARE_FINAL_TYPE(PgNoGuessSection, pg_no_guess_section, PG, NO_GUESS_SECTION, GtkBox)

GtkWidget *pg_no_guess_section_new(PgStudio *studio);
