/* The panel's Design page: the answer's figures, and then the sections that the kind lists. */
#pragma once

#include "ui/component.h"

/* A kind's sections are made when they are first shown. They are mapped only while on show, which
 * is when their searches should run, and must ignore puzzles of other kinds meanwhile. The page is
 * the only scroll area, so a section has none of its own. */
#define PG_TYPE_DESIGN_PAGE (pg_design_page_get_type())
G_DECLARE_FINAL_TYPE(PgDesignPage, pg_design_page, PG, DESIGN_PAGE, PgComponent)

/* Brings as much of `section` into view as fits, for a button that makes it grow past the edge of a
 * low page. The scrolling waits for the next frame, which gives the section its new size. */
void pg_design_page_scroll_to(GtkWidget *section);
