/* What the files of the Nazo solver share. A *round* searches the first few turns of a puzzle, and
 * a long puzzle takes several rounds, each of more turns than the last. A round is cut into *parts*
 * by its first moves, and a *walk* is the depth-first search of one part, on one thread. */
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

/* A pair's moves are numbered from 0 to one less than this count. A drop has one move. */
static inline guint
pg_nazo_count_moves(const PgPuyoTurn *turn)
{
  if (turn->dropped != PG_CELL_EMPTY)
    return 1;
  return turn->pivot == turn->second ? PG_NAZO_FIRST_DOWN : PG_NAZO_MAX_MOVES;
}

/* A trail holds the moves that lead to the position where a walk stands. */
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
  PgNazoSolutions *solutions; /* If this is NULL, solutions are only counted. */
  guint64 enough;             /* A walk stops at this many solutions; 0 is no limit. */
  PgNazoTable *table;         /* May be NULL. */
  /* For each turn, a number that stands for that turn and all later ones. It lets several orders of
   * pairs share a table. It is NULL where the table serves only the rounds of one puzzle. */
  const guint32 *endings;
  guint shortest;   /* Shorter solutions belong to earlier rounds. */
  guint first_part; /* Parts are numbered through all the rounds. */

  /* solver.c sets these two itself. */
  PgNazoPlan *plan; /* Without a plan, the round uses the plain walk. */
  guint n_fixed;    /* How many first turns have their moves fixed in each part. */
} PgNazoRound;

/* Searches the round as one part, on the calling thread, up to the second solution. */
PgNazoCount pg_nazo_round_count(PgNazoRound *round);
/* Searches the round as one part, on the calling thread. Returns whether it left nothing untried,
 * and adds to `work` as in PgNazoWalk. */
gboolean pg_nazo_round_search(PgNazoRound *round, guint64 *found, guint64 *work);

typedef struct {
  const PgNazoRound *round;
  guint part;
  guint shortest; /* Shorter solutions belong to an earlier part with the same first moves. */
  guint64 found;
  guint64 reported;
  guint n_positions; /* Those with two or more turns left, which time the polls. */
  guint64 work;      /* All the positions whose moves were tried. */
  gboolean keeping;  /* Whether the moves of the next solution are wanted. */
  gboolean stopped;
  PgNazoTrail *trail; /* The trail starts with the part's fixed moves. */
} PgNazoWalk;

static inline void
pg_nazo_walk_set_move(PgNazoWalk *walk, guint turn, guint move)
{
  walk->trail->moves[turn] = (guint8)move;
  walk->trail->n_stored = MIN(walk->trail->n_stored, turn);
}

/* Records that the first `length` moves of the trail meet the goal. */
void pg_nazo_walk_add_solution(PgNazoWalk *walk, guint length);
/* Counts solutions whose moves are not wanted. */
void pg_nazo_walk_add_count(PgNazoWalk *walk, guint64 count);
/* Adds what the walk has found since the last call to the shared count. */
void pg_nazo_walk_report_count(PgNazoWalk *walk);
/* Reports the count, and stops the walk if the deadline has passed. */
void pg_nazo_walk_poll(PgNazoWalk *walk);

/* A plan is what the fast walk works out beforehand. Returns NULL for a field that the fast walk
 * cannot take: one with walls, or one where groups pop at another size than four. */
PgNazoPlan *pg_nazo_plan_new(const PgPuzzle *puzzle);
void pg_nazo_plan_free(PgNazoPlan *plan);

/* The two walks find the same solutions. The fast one needs the round's plan. */
void pg_nazo_walk_fast(PgNazoWalk *walk);
void pg_nazo_walk_plain(PgNazoWalk *walk);
