/* One place of the strip of pairs: a pair, a drop, or the place where the next pair would go. */
#pragma once

#include "ui/puyo/turn-form.h"

/* Properties for the template: "is-turn", "is-pair", "is-drop", "total" and "number". */
#define PG_TYPE_TURN_TILE (pg_turn_tile_get_type())
G_DECLARE_FINAL_TYPE(PgTurnTile, pg_turn_tile, PG, TURN_TILE, GtkBox)

/* Shows the turn at `index`, which may be past the last. The keyboard's colours go to `half`. */
void pg_turn_tile_set_turn(PgTurnTile *self, const PgPuyoSetup *setup, guint index, PgHalf half);
/* Returns the half at height `y` of the tile, or PG_N_HALVES for the number below them. */
PgHalf pg_turn_tile_get_half_at(PgTurnTile *self, double y);
