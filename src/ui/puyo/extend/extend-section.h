/* The part of the Design page that asks for a longer chain. A field with pairs does not have it. */
#pragma once

#include "ui/component.h"

#define PG_TYPE_EXTEND_SECTION (pg_extend_section_get_type())
G_DECLARE_FINAL_TYPE(PgExtendSection, pg_extend_section, PG, EXTEND_SECTION, PgComponent)

GtkWidget *pg_extend_section_new(PgStudio *studio);
