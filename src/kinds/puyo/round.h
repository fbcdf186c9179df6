/* One round of the plain solver, played again and recorded: a search for groups, then either the
 * pop and fall of a link or the end of the chain. Its steps count from 1, and are PgPuyoEvents.
 * Rounds are immutable and atomically counted. */
#pragma once

#include "kinds/puyo/plain.h"
#include "model/trace-log.h"

/* The fields are for reading. */
typedef struct {
  PgPuzzle *puzzle;
  PgTraceLog *log;
  int n_columns; /* Those that the scan goes through. */
  PgPuyoOutcome before, after;
  PgGrid *field;     /* As it is searched. */
  PgGrid *popped;    /* NULL at the end of the chain. */
  PgGrid *fallen;    /* As the round leaves it. */
  GArray *groups;    /* The PgPuyoGroups that pop; NULL at the end of the chain. */
  GArray *collected; /* For each of them as it is found, as guint: the step. */
} PgPuyoRound;

/* The last three are the fields of the puzzle's PgPuyoChain before the round. */
PgPuyoRound *pg_puyo_round_new(const PgPuzzle *puzzle, const PgGrid *field,
                               const PgPuyoColumns *changed, PgPuyoOutcome outcome);
PgPuyoRound *pg_puyo_round_ref(PgPuyoRound *round);
void pg_puyo_round_unref(PgPuyoRound *round);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgPuyoRound, pg_puyo_round_unref)

/* How many puyos the latest flood has reached by `step`; 0 once the search is over. */
guint pg_puyo_round_get_group_size(const PgPuyoRound *round, guint step);
guint pg_puyo_round_count_collected(const PgPuyoRound *round, guint step);
PgScene *pg_puyo_round_scene(const PgPuyoRound *round, guint step, double phase);
