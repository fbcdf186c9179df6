/* The panel's Design page: the sections that the kind of the puzzle lists, one under another. */
#pragma once

#include "studio/studio.h"

#include <adwaita.h>

#define PG_TYPE_DESIGN_PAGE (pg_design_page_get_type())
G_DECLARE_FINAL_TYPE(PgDesignPage, pg_design_page, PG, DESIGN_PAGE, AdwBin)

/* A kind's sections are made when they are first shown. They are mapped only while on show, which
 * is when their searches should run, and must ignore puzzles of other kinds meanwhile. */
GtkWidget *pg_design_page_new(PgStudio *studio);
