/* Paints single pieces of a Puyo field. */
#pragma once

#include "paint/pen.h"

/* The main colour of a piece. */
PgColor pg_puyo_piece_color(PgCell cell);

/* A veil blends every colour of a piece with another. Unlike transparency it needs no cairo group,
 * so it stays vector art in every format. */
typedef struct {
  PgColor color;
  double amount;
} PgVeil;

/* `cell` is not empty. `sides` are the PgSides that a coloured puyo joins. `grow` moves the outline
 * outwards, or inwards when negative. */
void pg_puyo_paint_piece(const PgPen *pen, PgCell cell, guint sides, double grow, PgVeil veil);
/* Adds the outline of such a piece to the path. */
void pg_puyo_piece_path(const PgPen *pen, PgCell cell, guint sides, double grow);
