/* Whether a board can be cleared without guessing. The player is a perfect logician: a cell may be
 * opened when it is safe in every layout that fits the numbers on show and the mine total. */
#pragma once

#include "base/search-limits.h"
#include "model/grid.h"

#include <gio/gio.h>

/* Whether a loop over the cells should leave at `turn`. It asks rarely, as asking is slow. */
static inline gboolean
pg_logic_is_cancelled(GCancellable *cancellable, guint turn)
{
  return (turn + 1) % 4096 == 0 && g_cancellable_is_cancelled(cancellable);
}

typedef enum {
  PG_LOGIC_CLEARS,
  PG_LOGIC_STUCK,   /* A guess is needed. */
  PG_LOGIC_UNKNOWN, /* The check reached a cap, or ran out of time. */
} PgLogicVerdict;

/* The reasons for a step, from the easiest to see. Their values are the levels of deductions. */
typedef enum {
  PG_REASON_START,
  PG_REASON_NUMBER,        /* One number has all its mines, or no room to spare. */
  PG_REASON_PAIR,          /* Two numbers share cells. */
  PG_REASON_CONTRADICTION, /* The opposite would make one of several numbers wrong. */
  PG_REASON_TOTAL,         /* The step needs the mine total as well as the numbers. */
} PgReason;

/* A step's cells and numbers begin where those of the step before it end. */
typedef struct {
  guint32 cells_end, numbers_end;
  guint32 n_deduced; /* How many of the step's first cells were deduced. Zeros opened the rest. */
  PgReason reason;
} PgDeduction;

typedef struct {
  guint32 cell;
  double chance;
} PgCellChance;

/* A proof is the record of a game played by logic alone. Its cells are written as y * width + x. */
typedef struct {
  PgLogicVerdict verdict;
  guint n_covered; /* Safe cells that logic did not reach. */
  GArray *steps;   /* PgDeductions; the first is the start. */
  GArray *cells;   /* The cells that were opened or flagged, in order, as guint32. */
  GArray *numbers; /* The open numbers that force each step, as guint32. */
  /* Where logic stops: a PgCellChance for each unknown cell beside a number, and the chance of a
   * mine in any other. The array is NULL unless the chances were asked for and could be counted. */
  GArray *chances;
  double interior_chance;
} PgProof;

/* Returns the reason of the hardest step, which no easier steps can replace. It is at least 1. */
PgReason pg_proof_get_level(const PgProof *proof);

void pg_proof_free(PgProof *proof);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgProof, pg_proof_free)

typedef struct {
  PgLogicVerdict verdict;
  gboolean has_start; /* FALSE only where every cell is a mine, or time ran out at once. */
  PgPoint start;
} PgNoGuess;

/* `start` must be a safe cell. If it is NULL, this looks for a start that works, or else names the
 * start from which logic gets furthest. When cancelled, the verdict is PG_LOGIC_UNKNOWN. */
PgNoGuess pg_mines_check_no_guess(const PgGrid *grid, const PgPoint *start,
                                  const PgSearchLimits *limits);

/* Records the deductions from the safe cell `start`. Returns NULL only when cancelled. */
PgProof *pg_mines_prove(const PgGrid *grid, PgPoint start, const PgSearchLimits *limits);
/* The same, with the chances if logic stops. */
PgProof *pg_mines_prove_with_chances(const PgGrid *grid, PgPoint start,
                                     const PgSearchLimits *limits);
