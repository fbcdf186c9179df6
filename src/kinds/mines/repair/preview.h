/* The mode that looks for a repair off the main loop, and then shows its moves on the board. */
#pragma once

#include "kinds/mines/repair/repair.h"
#include "model/proposal-mode.h"

/* Signal "accepted" (const PgPuzzle *repaired): the user wants the board on show. */
#define PG_TYPE_REPAIR_PREVIEW (pg_repair_preview_get_type())
G_DECLARE_FINAL_TYPE(PgRepairPreview, pg_repair_preview, PG, REPAIR_PREVIEW, PgProposalMode)

/* The search starts at once, and is cancelled when the mode is freed. */
PgMode *pg_repair_preview_new(const PgPuzzle *board, const PgRepairOptions *options);
