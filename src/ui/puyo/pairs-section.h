/* The Design page's section for a puzzle's pairs and goal, and for the ways to start one. */
#pragma once

#include "ui/component.h"

/* Properties for the template: "is-tsu", "is-empty", "losses" and "has-losses". */
#define PG_TYPE_PAIRS_SECTION (pg_pairs_section_get_type())
G_DECLARE_FINAL_TYPE(PgPairsSection, pg_pairs_section, PG, PAIRS_SECTION, PgComponent)

GtkWidget *pg_pairs_section_new(PgStudio *studio);
