/* A draft is a Nazo puzzle with its author's moves, as a small value that a search can copy, edit
 * and play millions of times. */
#pragma once

#include "kinds/puyo/nazo/position.h"

enum {
  PG_DRAFT_MAX_TURNS = 16,
  PG_DRAFT_NO_MOVE = G_MAXUINT8,
};

/* A move's number for each pair. Drops are left out, so that moves outlast a drop being added. */
typedef struct {
  guint8 of_pair[PG_DRAFT_MAX_TURNS];
} PgDraftMoves;

typedef struct {
  const PgPuzzle *original; /* The draft borrows it, for its rules and texts. */
  gboolean is_plain;        /* Whether the field is one that bitboards cannot play. */
  PgPuyoBitboard board;     /* Nothing floats. */
  PgPuyoGoal goal;
  guint n_turns;
  PgPuyoTurn turns[PG_DRAFT_MAX_TURNS]; /* Their own moves are not used. */
  PgDraftMoves moves;

  /* These say how the draft differs from the original. */
  PgPlane added;       /* The cells of the pieces that are new. */
  guint32 added_drops; /* A bit for each turn that is new. */
  gboolean has_other_shape;
} PgDraft;

/* What a solution does. Equal hashes stand for equal things. */
typedef struct {
  guint n_pairs;  /* The pairs that are played. */
  guint n_rounds; /* The length of the last turn's chain. */
  guint64 chain;  /* A hash of the colours and sizes that pop in each round of each chain. */
  guint64 shape;  /* A hash of the field as the last turn lands. */
} PgDraftResult;

/* `puzzle` passes pg_nazo_check_puzzle(). Fails, with a sentence for the user, if it is too long or
 * its pairs do not carry a solution. */
gboolean pg_draft_load(PgDraft *draft, const PgPuzzle *puzzle, PgDraftResult *result,
                       GError **error);
/* The pairs of the new puzzle carry the draft's moves. */
PgPuzzle *pg_draft_to_puzzle(const PgDraft *draft);
/* Covers the puzzle alone, and not the moves. */
guint64 pg_draft_hash(const PgDraft *draft);

/* The number that the solver gives to the move, which for a pair of one colour is that of the move
 * up or right that looks the same. */
guint8 pg_draft_number_move(const PgPuyoTurn *pair, PgPuyoMove move);
/* `moves` holds a PgPuyoMove for each of the first turns. */
PgDraftMoves pg_draft_number_moves(const PgDraft *draft, const GArray *moves);

/* Returns whether the moves solve the draft, and if so fills `result`, which may be NULL. */
gboolean pg_draft_play(const PgDraft *draft, const PgDraftMoves *moves, PgDraftResult *result);
/* Whether the draft's own moves solve it with as many pairs and the same chain as `intended`. If
 * so, this fills `result`. */
gboolean pg_draft_fires(const PgDraft *draft, const PgDraftResult *intended, PgDraftResult *result);
/* Whether no group is ready to pop, and the cell where pairs appear is empty. */
gboolean pg_draft_is_at_rest(const PgDraft *draft);

/* Searches on the calling thread, and returns the solutions, which may be incomplete. It stops at
 * `enough` of them, unless that is 0. Adds the positions that it tried to `work`. */
PgNazoSolutions *pg_draft_solve(const PgDraft *draft, guint64 enough, const PgDeadline *deadline,
                                guint64 *work);
