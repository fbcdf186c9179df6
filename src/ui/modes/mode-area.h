/* The place of the mode bar, with the actions that start, control and end a mode. */
#pragma once

#include "ui/component.h"

/* Actions: "try-it", "play-game", "mode-leave", "mode-restart", "mode-proceed" and "mode-finish".
 * Properties: "task", the mode's own sentence, with "has-task"; and a "can-" for each action. */
#define PG_TYPE_MODE_AREA (pg_mode_area_get_type())
G_DECLARE_FINAL_TYPE(PgModeArea, pg_mode_area, PG, MODE_AREA, PgComponent)
