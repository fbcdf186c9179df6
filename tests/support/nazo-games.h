/* Nazo puzzles and moves from short texts. */
#pragma once

#include "kinds/puyo/nazo/game.h"

/* `rows` are the lowest of a Tsu field, joined by "/". `turns` is words such as "RY" for a pair,
 * "RY3N" for one that carries a move, and "#000012" or "%100000" for a drop. */
PgPuzzle *nazo_puzzle_new(const char *rows, const char *turns, PgPuyoGoal goal);
/* From players' notation. "" and "-" are the move of a drop. */
PgPuyoMove nazo_move(const char *text);
