/* The popover's form for one turn: the colours of a pair, or the counts of a drop. Its buttons
 * activate the actions of the PgTurnStrip that it is in. */
#pragma once

#include "kinds/puyo/puyo.h"

#include <gtk/gtk.h>

/* Properties for the template: "is-pair" and "swap-label". */
#define PG_TYPE_TURN_FORM (pg_turn_form_get_type())
G_DECLARE_FINAL_TYPE(PgTurnForm, pg_turn_form, PG, TURN_FORM, GtkBox)

/* The two puyos of a pair, in the order in which they are drawn from the top. */
typedef enum {
  PG_HALF_SECOND,
  PG_HALF_PIVOT,
  PG_N_HALVES,
} PgHalf;

void pg_turn_form_set_turn(PgTurnForm *self, const PgPuyoTurn *turn);
