/* Pieces fall straight down until they rest on the floor, a wall or each other. */
#pragma once

#include "kinds/puyo/puyo.h"

/* Some of a field's columns, from left to right. */
typedef struct {
  int count;
  guint8 x[PG_PUYO_MAX_SIDE];
} PgPuyoColumns;

/* A piece of column x that goes from one row to another. */
typedef struct {
  int x, from, to;
} PgPuyoFall;

PgPuyoColumns pg_puyo_all_columns(const PgGrid *grid);
/* Lets the pieces of these columns fall, in a grid that may be written. */
void pg_puyo_fall(PgGrid *grid, const PgPuyoColumns *columns);

/* The PgPuyoFalls that would settle the grid, each column's from the bottom up. */
GArray *pg_puyo_list_falls(const PgGrid *grid);
guint pg_puyo_count_floating(const PgGrid *grid);
/* Returns a new grid in which every floating piece has fallen. */
PgGrid *pg_puyo_settle(const PgGrid *grid);
