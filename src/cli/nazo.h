/* The Nazo solver, for any command. */
#pragma once

#include "puyo/nazo/solver.h"

/* Shows progress on a terminal. `puzzle` passes pg_nazo_check_puzzle(). */
PgNazoSolutions *pg_cli_solve_nazo(const PgPuzzle *puzzle, const PgEffort *effort);
