/* Undo and Redo. During a mode, Undo takes back a move of that mode. */
#pragma once

#include "ui/component.h"

/* Actions: "undo" and "redo". */
#define PG_TYPE_HISTORY_BUTTONS (pg_history_buttons_get_type())
G_DECLARE_FINAL_TYPE(PgHistoryButtons, pg_history_buttons, PG, HISTORY_BUTTONS, PgComponent)
