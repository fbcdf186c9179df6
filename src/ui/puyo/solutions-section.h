/* Counts and lists the solutions of a Nazo puzzle. Choosing one makes it the steps. */
#pragma once

#include "studio/studio.h"

#include <gtk/gtk.h>

#define PG_TYPE_SOLUTIONS_SECTION (pg_solutions_section_get_type())
G_DECLARE_FINAL_TYPE(PgSolutionsSection, pg_solutions_section, PG, SOLUTIONS_SECTION, GtkBox)

GtkWidget *pg_solutions_section_new(PgStudio *studio);
