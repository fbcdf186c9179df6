/* The mode in which the user points at the cell where a Minesweeper game is to start. */
#pragma once

#include "model/mode.h"

/* Signal "picked" (const PgPoint *cell): the user has chosen this safe cell. Making the edit and
 * ending the mode are up to the listener. */
#define PG_TYPE_START_PICKER (pg_start_picker_get_type())
G_DECLARE_FINAL_TYPE(PgStartPicker, pg_start_picker, PG, START_PICKER, PgMode)

PgMode *pg_start_picker_new(const PgPuzzle *puzzle);
