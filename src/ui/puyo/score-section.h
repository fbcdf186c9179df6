/* The Design page's section on the score: the garbage tray, and the formula of each link. */
#pragma once

#include "studio/studio.h"

#include <gtk/gtk.h>

#define PG_TYPE_SCORE_SECTION (pg_score_section_get_type())
G_DECLARE_FINAL_TYPE(PgScoreSection, pg_score_section, PG, SCORE_SECTION, GtkBox)

GtkWidget *pg_score_section_new(PgStudio *studio);
