/* A trigger is the pair that would set off the longest chain on a field, with its move. */
#pragma once

#include "kinds/puyo/nazo/game.h"
#include "kinds/puyo/practice/deal.h"

typedef struct {
  guint chains;    /* This is 0 if no pair pops anything, and the rest is then empty. */
  PgPuyoTurn pair; /* The pair carries its move. */
  /* The pair without the puyos that the chain can do without, which are PG_CELL_EMPTY. A single
   * puyo is the pivot. */
  PgPuyoTurn needed;
} PgTrigger;

/* Tries every pair of the deal's colours in every place within reach. Of equally long chains, it
 * takes one that needs the fewest puyos. A game that is over has no trigger. */
PgTrigger pg_trigger_find(const PgNazoGame *game, const PgDeal *deal);
/* Returns a sentence that says what sets off the chain, and where. */
char *pg_trigger_describe(const PgTrigger *trigger);
/* Appends a PgMover for each needed puyo, with the chain as its figure. */
void pg_trigger_add_hints(const PgTrigger *trigger, const PgGrid *field, GArray *movers);
