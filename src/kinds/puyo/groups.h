/* Groups of one colour, and what their popping does to a field. */
#pragma once

#include "kinds/puyo/gravity.h"
#include "kinds/puyo/score.h"

enum {
  PG_PUYO_N_SIDES = 4
};

typedef struct {
  PgCell color;
  GArray *cells; /* PgPoints in reading order. */
} PgPuyoGroup;

/* Side i is the PgSide 1 << i. */
static inline PgPoint
pg_puyo_neighbor(PgPoint cell, int side)
{
  static const PgPoint steps[PG_PUYO_N_SIDES] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

  return (PgPoint){cell.x + steps[side].x, cell.y + steps[side].y};
}

/* The cells below the hidden rows, which are those that can join and pop. */
static inline PgRect
pg_puyo_visible_area(const PgGrid *grid, PgPuyoRules rules)
{
  return (PgRect){0, rules.hidden_rows, grid->width, grid->height - rules.hidden_rows};
}

/* An empty array that owns the PgPuyoGroups put into it. */
GArray *pg_puyo_groups_new(void);
/* Adds a group with a copy of `cells`, which may be in any order. */
void pg_puyo_groups_add(GArray *groups, PgCell color, const PgPoint *cells, int count);
/* Sorts the groups by the reading order of their first cells. */
void pg_puyo_groups_sort(GArray *groups);

/* What popping did to a field. */
typedef struct {
  PgPuyoTally tally;
  PgPuyoColumns columns; /* The columns that lost a piece. */
} PgPuyoPop;

/* Removes the groups, and what they clear beside them, from a grid that may be written. Nothing
 * falls yet. */
PgPuyoPop pg_puyo_groups_pop(const GArray *groups, PgGrid *grid, PgPuyoRules rules);
