/* Asks for a repair of the board, and makes an edit of the one that the user accepts. */
#pragma once

#include "ui/component.h"

/* Property "note": what a repair does with the selection. */
#define PG_TYPE_REPAIR_SECTION (pg_repair_section_get_type())
G_DECLARE_FINAL_TYPE(PgRepairSection, pg_repair_section, PG, REPAIR_SECTION, PgComponent)
