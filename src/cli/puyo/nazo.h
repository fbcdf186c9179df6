/* The Nazo solver, for other commands. */
#pragma once

#include "cli/cli.h"
#include "kinds/puyo/nazo/solver.h"

/* Adds to `solved` the puzzle with the moves of its solution `number`, counted from 1 as `nazo`
 * lists them. Otherwise prints why not, under `place`. */
PgExit pg_cli_add_solved(const PgPuzzle *puzzle, guint number, const PgSearchLimits *limits,
                         const char *place, GPtrArray *solved);
