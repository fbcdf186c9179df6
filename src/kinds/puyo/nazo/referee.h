/* Watches the links of a game pop, and says whether its goal is met. */
#pragma once

#include "kinds/puyo/groups.h"
#include "kinds/puyo/nazo/game.h"

struct PgNazoTotals {
  guint colors; /* Bit c is set once colour c has popped. */
  int count;    /* Of the pieces that the goal counts. */
};

/* For one turn. Start it with the goal and the totals of the turns before. */
typedef struct {
  const PgPuyoGoal *goal;
  PgNazoTotals totals;
  int n_links;
  gboolean saw_match; /* Whether a single link or group has been what the goal asks for. */
} PgNazoReferee;

/* `groups` holds the PgPuyoGroups whose popping led from one field to the other. */
void pg_nazo_referee_watch_link(PgNazoReferee *referee, const GArray *groups, const PgGrid *before,
                                const PgGrid *after);
/* Once the chain is over and has left `field`. */
gboolean pg_nazo_referee_is_satisfied(const PgNazoReferee *referee, const PgGrid *field);
