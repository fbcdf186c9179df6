/* The figures of the answer, such as the score or the number of islands. */
#pragma once

#include "ui/component.h"

/* Property "applies": false for a puzzle with a goal, whose drawing is only the start. */
#define PG_TYPE_FIGURES_SECTION (pg_figures_section_get_type())
G_DECLARE_FINAL_TYPE(PgFiguresSection, pg_figures_section, PG, FIGURES_SECTION, PgComponent)

/* The section serves the first kind of puzzle that it meets. */
GtkWidget *pg_figures_section_new(PgStudio *studio);
