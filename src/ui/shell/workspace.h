/* The board, and beside it the panel. The panel takes the width that the board does not need,
 * until the user drags the divider. */
#pragma once

#include "ui/component.h"

#define PG_TYPE_WORKSPACE (pg_workspace_get_type())
G_DECLARE_FINAL_TYPE(PgWorkspace, pg_workspace, PG, WORKSPACE, PgComponent)
