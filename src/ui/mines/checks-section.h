/* The clicks with chords, the no-guess check and repairs, two abreast if the panel is wide enough.
 */
#pragma once

#include "ui/component.h"

#define PG_TYPE_CHECKS_SECTION (pg_checks_section_get_type())
G_DECLARE_FINAL_TYPE(PgChecksSection, pg_checks_section, PG, CHECKS_SECTION, PgComponent)

GtkWidget *pg_checks_section_new(PgStudio *studio);
