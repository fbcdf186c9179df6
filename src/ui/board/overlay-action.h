/* The action "overlay", whose state is the id of the overlay on show. */
#pragma once

#include "studio/studio.h"

/* Keeps `menu` filled with the overlays of the puzzle's kind, if there is a choice. */
void pg_overlay_action_add(GActionMap *actions, PgStudio *studio, GMenu *menu);
