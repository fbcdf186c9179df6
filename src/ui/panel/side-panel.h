/* The panel beside the board: the answer, the pages, any warning about the drawing, and the
 * buttons that start playing. */
#pragma once

#include "ui/component.h"

/* Actions: "show-page", which takes "steps", "design" or "check"; and "repair". */
#define PG_TYPE_SIDE_PANEL (pg_side_panel_get_type())
G_DECLARE_FINAL_TYPE(PgSidePanel, pg_side_panel, PG, SIDE_PANEL, PgComponent)
