/* Counts the solutions of a Nazo puzzle, and shows them as pictures when asked. Choosing one makes
 * it the steps. They are grouped by how they differ from the one that the pairs carry. */
#pragma once

#include "ui/component.h"

/* Settable property "revealed": whether the moves may be seen. It is false when a Nazo puzzle comes
 * into view, and keeps its value through edits.
 * Settable property "reordering": whether other orders take the place of the pictures.
 * Settable property "refining": whether variants do. If the puzzle has no solution of its author's
 * yet, the pictures stay, and choosing one makes it that solution.
 * The other properties are for the template. */
#define PG_TYPE_SOLUTIONS_SECTION (pg_solutions_section_get_type())
G_DECLARE_FINAL_TYPE(PgSolutionsSection, pg_solutions_section, PG, SOLUTIONS_SECTION, PgComponent)

GtkWidget *pg_solutions_section_new(PgStudio *studio);
