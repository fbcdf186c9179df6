/* Whether a position has one answer, its level, and the numbers that it can do without. */
#pragma once

#include "ui/component.h"

#define PG_TYPE_REVIEW_SECTION (pg_review_section_get_type())
G_DECLARE_FINAL_TYPE(PgReviewSection, pg_review_section, PG, REVIEW_SECTION, PgComponent)

GtkWidget *pg_review_section_new(PgStudio *studio);
