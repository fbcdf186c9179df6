/* The pairs and drops of the field in view, side by side, to be edited in place. */
#pragma once

#include "ui/component.h"

/* Property "scrolls": whether there are more turns than tiles. */
#define PG_TYPE_TURN_STRIP (pg_turn_strip_get_type())
G_DECLARE_FINAL_TYPE(PgTurnStrip, pg_turn_strip, PG, TURN_STRIP, PgComponent)

/* Adds a drop of `dropped` and opens its form. PG_CELL_EMPTY adds a pair of the brush's colour. */
void pg_turn_strip_append(PgTurnStrip *self, PgCell dropped);
