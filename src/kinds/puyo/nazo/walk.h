/* What the files of the solver share. A search is cut into parts by its first few moves, and each
 * part is one depth-first walk. A long puzzle takes several searches, called rounds, each of more
 * turns than the last. docs/methods.md has the reasoning. */
#pragma once

#include "kinds/puyo/nazo/game.h"
#include "kinds/puyo/nazo/solver.h"

/* Moves are numbered by direction and then by column, so a pair of one colour has the first 11. */
enum {
  PG_NAZO_FIRST_UP = 0,
  PG_NAZO_FIRST_RIGHT = 6,
  PG_NAZO_FIRST_DOWN = 11,
  PG_NAZO_FIRST_LEFT = 17,
  PG_NAZO_DROP = PG_NAZO_MAX_MOVES,
};

PgPuyoMove pg_nazo_get_move(guint number);

/* The turn's moves are numbered from 0 to one less than this, unless it is a drop. */
static inline guint
pg_nazo_count_moves(const PgPuyoTurn *turn)
{
  if (turn->dropped != PG_CELL_EMPTY)
    return 1;
  return turn->pivot == turn->second ? PG_NAZO_FIRST_DOWN : PG_NAZO_MAX_MOVES;
}

/* The moves that lead to where a walk stands. */
typedef struct {
  guint8 moves[PG_PUYO_MAX_TURNS];
  /* Solutions share their beginnings. The first `n_stored` moves are already in these nodes. */
  guint nodes[PG_PUYO_MAX_TURNS];
  guint n_stored;
} PgNazoTrail;

void pg_nazo_solutions_begin(PgNazoSolutions *solutions, guint n_parts);
void pg_nazo_solutions_end(PgNazoSolutions *solutions, gboolean complete);

typedef struct PgNazoTable PgNazoTable;
typedef struct PgNazoPlan PgNazoPlan;

typedef struct {
  const PgPuzzle *puzzle;
  const PgDeadline *deadline;
  PgNazoSolutions *solutions; /* NULL only counts. */
  guint64 enough;             /* A walk stops at this many solutions; 0 is no limit. */
  PgNazoTable *table;         /* May be NULL. */
  /* For each turn, a number that stands for it and all that follow. It lets searches of one field
   * and goal share a table. NULL where it serves the rounds of one puzzle. */
  const guint32 *endings;
  guint shortest;   /* Shorter solutions belong to earlier rounds. */
  guint first_part; /* As do the parts before this one. */

  /* The search sets these itself. */
  PgNazoPlan *plan; /* NULL sends the search through the plain game. */
  guint n_fixed;    /* The turns whose moves tell the parts apart. */
} PgNazoRound;

/* Runs the search as one part, on the calling thread. */
PgNazoCount pg_nazo_round_count(PgNazoRound *round);

typedef struct {
  const PgNazoRound *round;
  guint part;
  guint shortest; /* Shorter solutions belong to an earlier part, which begins as this one does. */
  guint64 found;
  guint64 reported;
  guint n_positions;
  gboolean keeping; /* Whether the moves of the next solution are wanted. */
  gboolean stopped;
  PgNazoTrail *trail; /* Starts with the part's fixed moves. */
} PgNazoWalk;

static inline void
pg_nazo_walk_set_move(PgNazoWalk *walk, guint turn, guint move)
{
  walk->trail->moves[turn] = (guint8)move;
  walk->trail->n_stored = MIN(walk->trail->n_stored, turn);
}

/* The first `length` moves of the trail meet the goal. */
void pg_nazo_walk_add_solution(PgNazoWalk *walk, guint length);
/* For solutions whose moves are not wanted. */
void pg_nazo_walk_add_count(PgNazoWalk *walk, guint64 count);
/* Adds what the walk has found since the last call to the shared count. */
void pg_nazo_walk_report_count(PgNazoWalk *walk);
/* Reports the count, and stops the walk if the deadline has passed. */
void pg_nazo_walk_poll(PgNazoWalk *walk);

/* NULL for a field with walls, or one where groups pop at another size than four. */
PgNazoPlan *pg_nazo_plan_new(const PgPuzzle *puzzle);
void pg_nazo_plan_free(PgNazoPlan *plan);

/* The twins: by the plan, and by playing every game. */
void pg_nazo_walk_fast(PgNazoWalk *walk);
void pg_nazo_walk_plain(PgNazoWalk *walk);
