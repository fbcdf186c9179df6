/* The place of the mode bar, with the actions that start, control and end a mode. */
#pragma once

#include "ui/component.h"

#define PG_TYPE_MODE_AREA (pg_mode_area_get_type())
G_DECLARE_FINAL_TYPE(PgModeArea, pg_mode_area, PG, MODE_AREA, PgComponent)
