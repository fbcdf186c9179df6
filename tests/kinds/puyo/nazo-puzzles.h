/* What the tests of the Nazo searches share. */
#pragma once

#include "kinds/puyo/nazo/solver.h"

#define CHAIN(links) ((PgPuyoGoal){.kind = PG_PUYO_GOAL_CHAIN, .n = (links)})

PgPuzzle *puzzle_new(const PgGrid *grid, PgPuyoSetup setup);
/* pg_nazo_count() with no time limit. */
PgNazoCount count_solutions(const PgPuzzle *puzzle);

PgPuyoGoal random_goal(GRand *rand, PgPuyoGoalKind kind);
PgPuyoTurn random_turn(GRand *rand);
/* A few random pieces on pillars of iron: few enough for the bounds to bite, at any height. With
 * `narrow`, full columns leave only three open, which brute force can follow for more turns. */
PgGrid *random_field(GRand *rand, gboolean narrow);
PgPuzzle *random_puzzle(GRand *rand, PgPuyoGoalKind kind, guint n_turns);
