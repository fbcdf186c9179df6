/* Holds each kind's PgKindUi.mode_panel, beside the board. */
#pragma once

#include "ui/component.h"

#define PG_TYPE_MODE_PANELS (pg_mode_panels_get_type())
G_DECLARE_FINAL_TYPE(PgModePanels, pg_mode_panels, PG, MODE_PANELS, PgComponent)
