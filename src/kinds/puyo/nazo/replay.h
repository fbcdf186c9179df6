/* A game of Nazo Puyo as steps: each turn lands, and then each link of its chain pops. Step 0 of a
 * whole game shows its moves as ghosts. */
#pragma once

#include "kinds/puyo/nazo/game.h"

/* `moves` holds a PgPuyoMove for each turn from the first; NULL takes those that the puzzle's pairs
 * carry. The steps end with the game, or at a move that is missing or not legal. `puzzle` passes
 * pg_nazo_check_field(). Returns NULL only when cancelled. */
PgTimeline *pg_nazo_replay_new(const PgPuzzle *puzzle, const GArray *moves,
                               GCancellable *cancellable);
/* Replays the rest of `game`, so `moves` starts with the game's next turn. */
PgTimeline *pg_nazo_replay_resume(const PgNazoGame *game, const GArray *moves,
                                  GCancellable *cancellable);

/* Returns the game after the turn that `step` belongs to, or for step 0 the game at the start. */
const PgNazoGame *pg_nazo_replay_get_game(const PgTimeline *replay, guint step);
/* Returns a PgPuyoMove for each turn that is played. Returns NULL unless `timeline`, which may be
 * NULL, replays a game from its start. */
GArray *pg_nazo_replay_dup_moves(const PgTimeline *timeline);

typedef struct {
  const PgPuzzle *field; /* The field as the turn's pieces land. The replay owns it. */
  guint turn;            /* Turns count from 1. */
  guint landing_step;    /* The chain's links are the steps after this one. */
} PgNazoChain;

/* The chain that is playing at `step`, else the next one, else the last. Its field is NULL if
 * nothing pops, or if `timeline`, which may be NULL, is not a replay. */
PgNazoChain pg_nazo_replay_find_chain(const PgTimeline *timeline, guint step);

/* Whether the puzzle passes pg_nazo_check_field(), and its first pair carries a move. */
gboolean pg_nazo_has_moves(const PgPuzzle *puzzle);
/* The puzzle with these moves on its first turns, and none on the rest. */
PgPuzzle *pg_nazo_with_moves(const PgPuzzle *puzzle, const GArray *moves);
