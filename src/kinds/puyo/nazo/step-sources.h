/* The moves of a Nazo puzzle as steps. They give the answer away, so they are never the default. */
#pragma once

#include "kinds/puyo/puyo.h"

#define PG_STEPS_MOVES "moves"
#define PG_STEPS_SOLUTION "solution"

/* The moves that the puzzle's pairs carry. They stay on show while the puzzle is edited. */
PgStepSource pg_nazo_moves_source(const PgPuzzle *puzzle);
/* A solution that is known. Takes over `moves`, which has a PgPuyoMove for each turn. */
PgStepSource pg_nazo_solution_source(const char *title, GArray *moves);
/* Searches for a solution, and fails with a message for the user if it finds none. */
PgStepSource pg_nazo_first_solution_source(const PgPuzzle *puzzle);

/* The puzzle's own moves, and its first solution. */
extern const PgStepChoice pg_nazo_step_choices[];
