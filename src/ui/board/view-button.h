/* The menu of ways to show the board. */
#pragma once

#include "ui/component.h"

/* Actions: "overlay", whose state is the id of the chosen overlay; "show-rulers" and "numbering".
 */
#define PG_TYPE_VIEW_BUTTON (pg_view_button_get_type())
G_DECLARE_FINAL_TYPE(PgViewButton, pg_view_button, PG, VIEW_BUTTON, PgComponent)
