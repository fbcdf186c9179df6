/* The row in which a position is given its total of mines, or none. */
#pragma once

#include "ui/component.h"

#define PG_TYPE_TOTAL_SECTION (pg_total_section_get_type())
G_DECLARE_FINAL_TYPE(PgTotalSection, pg_total_section, PG, TOTAL_SECTION, PgComponent)

GtkWidget *pg_total_section_new(PgStudio *studio);
