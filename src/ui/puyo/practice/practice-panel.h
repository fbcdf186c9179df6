/* What the play panel adds in Practice: the best chain, keeping a puzzle, the seed and the start.
 */
#pragma once

#include "ui/component.h"

/* Action: "keep-practice". */
#define PG_TYPE_PRACTICE_PANEL (pg_practice_panel_get_type())
G_DECLARE_FINAL_TYPE(PgPracticePanel, pg_practice_panel, PG, PRACTICE_PANEL, PgComponent)
