/* A button for each tool that suits the puzzle, and one for gravity or symmetry. */
#pragma once

#include "ui/component.h"

/* Actions, whose states are the editor's properties: "tool", "gravity" and "symmetry". */
#define PG_TYPE_TOOLBAR (pg_toolbar_get_type())
G_DECLARE_FINAL_TYPE(PgToolbar, pg_toolbar, PG, TOOLBAR, PgComponent)
