/* The mode in which an author picks the puyos to lift out of a finished chain (nazo/lift.h). */
#pragma once

#include "model/mode.h"

/* Signal "made" (const PgPuzzle *puzzle): the author has accepted this puzzle. */
#define PG_TYPE_LIFT_MODE (pg_lift_mode_get_type())
G_DECLARE_FINAL_TYPE(PgLiftMode, pg_lift_mode, PG, LIFT_MODE, PgMode)

/* `field` is any Puyo field. The puzzle is made from what pg_field_to_tsu() leaves of it. */
PgMode *pg_lift_mode_new(const PgPuzzle *field);
