/* The place of the Check page, with the actions that lead to it, run it and act on its result. */
#pragma once

#include "ui/component.h"

#define PG_TYPE_CHECK_PANEL (pg_check_panel_get_type())
G_DECLARE_FINAL_TYPE(PgCheckPanel, pg_check_panel, PG, CHECK_PANEL, PgComponent)
