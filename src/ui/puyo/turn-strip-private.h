/* What the files that make up PgTurnStrip share. */
#pragma once

#include "ui/puyo/editing.h"
#include "ui/puyo/turn-strip.h"
#include "ui/puyo/turn-tile.h"

enum {
  PG_N_TILES = 8
};

struct _PgTurnStrip {
  GtkWidget parent_instance;

  GtkWidget *row, *scrollbar, *popover;
  GtkWidget *tiles[PG_N_TILES];
  PgTurnForm *form;
  GtkAdjustment *scroll; /* Counts in turns. */

  PgStudio *studio;
  guint64 view_serial;
  guint cursor; /* A turn, or the place after the last. */
  PgHalf half;
  guint target; /* Where the turn being dragged would go; G_MAXUINT without a drag. */
};

/* The turn under the cursor; NULL after the last. */
const PgPuyoTurn *pg_turn_strip_get_turn(PgTurnStrip *self);
/* The turn in the first tile. */
guint pg_turn_strip_get_first(PgTurnStrip *self);
/* Stops at the ends, and scrolls to keep the cursor in view. */
void pg_turn_strip_move_cursor(PgTurnStrip *self, int index, PgHalf half);
void pg_turn_strip_show_tiles(PgTurnStrip *self);
void pg_turn_strip_open_form(PgTurnStrip *self);

/* Adds the pointer's and the keyboard's controllers. */
void pg_turn_strip_init_input(PgTurnStrip *self);
