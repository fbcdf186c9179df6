/* Nazo Puyo as it is played, in the plainest way: place a pair, run the chain, test the goal.
 *
 * A game is immutable and atomically counted. A turn makes a new one, so undo is a matter of
 * keeping the old one.
 *
 * For a goal, hard, point and sun puyos are garbage. Iron and walls never go, so no goal sees
 * them. A piece lands on the highest piece or wall of its column. */
#pragma once

#include "kinds/puyo/solver.h"

enum {
  PG_NAZO_MAX_MOVES = 22,
  PG_NAZO_ENTRY_COLUMN = 2, /* Pairs appear in this column. */
};

/* These two fail with a sentence for the user. The first asks for a 13 x 6 Tsu field, as pairs
 * need, and the second also for a goal and at least one turn, as the solver needs. */
gboolean pg_nazo_check_field(const PgPuzzle *puzzle, GError **error);
gboolean pg_nazo_check_puzzle(const PgPuzzle *puzzle, GError **error);

/* How many pairs, as against drops, there are among the puzzle's first `n_turns` turns. */
guint pg_nazo_count_pairs(const PgPuzzle *puzzle, guint n_turns);
/* How many puyos a turn brings. */
guint pg_nazo_count_puyos(const PgPuyoTurn *turn);

/* For each column, the row of its highest piece or wall, from 1 at the floor; 0 if it is empty. */
void pg_nazo_measure_heights(const PgGrid *field, int heights[PG_PUYO_WIDTH]);
/* The column of the pair's second puyo. It may be off the field. */
int pg_nazo_second_column(PgPuyoMove move);
/* Whether a pair can be steered to `move` past columns of these heights. */
gboolean pg_nazo_can_reach(const int heights[PG_PUYO_WIDTH], PgPuyoMove move);
/* Returns `field` with the turn's pieces on top, before anything pops. A drop ignores `move`. */
PgGrid *pg_nazo_place(const PgGrid *field, const PgPuyoTurn *turn, PgPuyoMove move);

static inline gboolean
pg_nazo_is_enough(const PgPuyoGoal *goal, int value)
{
  return goal->or_more ? value >= goal->n : value == goal->n;
}

typedef enum {
  PG_NAZO_PLAYING,
  PG_NAZO_SOLVED,
  PG_NAZO_DEAD,         /* A turn has left the cell where pairs appear filled, or the next pair
                           has no move. */
  PG_NAZO_OUT_OF_PAIRS, /* A puzzle without a goal also ends like this. */
} PgNazoVerdict;

/* What has popped in the game so far. */
typedef struct {
  guint colors; /* Bit c is set once colour c has popped. */
  int count;    /* The popped pieces that the goal counts. */
} PgNazoTotals;

/* The fields are for reading. */
typedef struct {
  PgPuzzle *puzzle;
  PgGrid *field; /* The field at rest. */
  guint n_played;
  PgNazoVerdict verdict;
  PgNazoTotals totals;

  /* These describe the latest turn. */
  PgGrid *placed; /* The field before the turn's chain; NULL at the start. */
  PgPuyoOutcome outcome;
} PgNazoGame;

/* `puzzle` must pass pg_nazo_check_field(). */
PgNazoGame *pg_nazo_game_new(const PgPuzzle *puzzle);
/* Returns NULL once the game is over. */
const PgPuyoTurn *pg_nazo_game_get_next_turn(const PgNazoGame *game);
/* Lists the distinct legal moves of the next turn, and returns how many there are. A pair of one
 * colour goes only up and right, a drop has the move PG_PUYO_UNPLACED, and an ended game has
 * none. */
guint pg_nazo_game_list_moves(const PgNazoGame *game, PgPuyoMove moves[PG_NAZO_MAX_MOVES]);
/* Returns NULL if the game is over or the move is not legal. A drop ignores `move`. */
PgNazoGame *pg_nazo_game_play(const PgNazoGame *game, PgPuyoMove move);
PgNazoGame *pg_nazo_game_ref(const PgNazoGame *game);
void pg_nazo_game_unref(PgNazoGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgNazoGame, pg_nazo_game_unref)
