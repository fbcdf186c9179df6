/* The Design page's section on the score: the garbage tray, and the formula of each round. */
#pragma once

#include "ui/component.h"

/* Properties for the template: "has-score", "heading", "caption", "tray-name" and "selected". */
#define PG_TYPE_SCORE_SECTION (pg_score_section_get_type())
G_DECLARE_FINAL_TYPE(PgScoreSection, pg_score_section, PG, SCORE_SECTION, PgComponent)

GtkWidget *pg_score_section_new(PgStudio *studio);
