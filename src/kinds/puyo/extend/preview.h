/* The mode that extends a chain off the main loop, and then shows the new puyos as ghosts. */
#pragma once

#include "kinds/puyo/extend/extend.h"
#include "model/proposal-mode.h"

/* Signal "accepted" (const PgGrowth *growth): the user wants the field on show. */
#define PG_TYPE_EXTEND_PREVIEW (pg_extend_preview_get_type())
G_DECLARE_FINAL_TYPE(PgExtendPreview, pg_extend_preview, PG, EXTEND_PREVIEW, PgProposalMode)

/* The search starts at once, and is cancelled when the mode is freed. */
PgMode *pg_extend_preview_new(const PgPuzzle *field, const PgExtendOptions *options);
