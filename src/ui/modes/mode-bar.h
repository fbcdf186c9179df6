/* Shows the status and the commands of the studio's mode, and advances the mode in every frame. */
#pragma once

#include "ui/component.h"

/* The properties are the parts of a PgModeStatus, and "has-other-puzzles". */
#define PG_TYPE_MODE_BAR (pg_mode_bar_get_type())
G_DECLARE_FINAL_TYPE(PgModeBar, pg_mode_bar, PG, MODE_BAR, PgComponent)
