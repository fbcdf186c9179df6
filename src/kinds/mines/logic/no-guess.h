/* Whether a board can be cleared without guessing. The player is a perfect logician: a cell may be
 * opened when it is safe in every layout that fits the numbers on show and the mine total. */
#pragma once

#include "base/search-limits.h"
#include "model/grid.h"

#include <gio/gio.h>

/* Whether a loop over the cells of a board should leave at `turn`. Asking on every turn would slow
 * the loop down. */
static inline gboolean
pg_logic_is_cancelled(GCancellable *cancellable, guint turn)
{
  return (turn + 1) % 4096 == 0 && g_cancellable_is_cancelled(cancellable);
}

typedef enum {
  PG_LOGIC_CLEARS,
  PG_LOGIC_STUCK,   /* A guess is needed. */
  PG_LOGIC_UNKNOWN, /* The check reached its cap, or its time. */
} PgLogicVerdict;

/* From the easiest to see. */
typedef enum {
  PG_REASON_START,
  PG_REASON_NUMBER,        /* One number has all its mines, or no room to spare. */
  PG_REASON_PAIR,          /* Two numbers share cells. */
  PG_REASON_CONTRADICTION, /* The opposite would make one of several numbers wrong. */
  PG_REASON_TOTAL,         /* The numbers together with the mine total. */
} PgReason;

/* A step's cells and numbers begin where those of the step before it end. */
typedef struct {
  guint32 cells_end, numbers_end;
  guint32 n_deduced; /* Its first cells. The rest opened by themselves, around zeros. */
  PgReason reason;
} PgDeduction;

/* Cells are written as y * width + x. */
typedef struct {
  PgLogicVerdict verdict;
  guint n_covered; /* Safe cells that logic did not reach. */
  GArray *steps;   /* PgDeductions; the first is the start. */
  GArray *cells;   /* guint32: each was opened or, if it is a mine, flagged. */
  GArray *numbers; /* guint32: the open cells that force a step. */
} PgProof;

void pg_proof_free(PgProof *proof);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgProof, pg_proof_free)

typedef struct {
  PgLogicVerdict verdict;
  gboolean has_start; /* FALSE only where every cell is a mine, or time ran out at once. */
  PgPoint start;
} PgNoGuess;

/* `start` is a safe cell. With NULL, looks for a start that works; if none does, names the one from
 * which logic gets furthest. When cancelled, the verdict is PG_LOGIC_UNKNOWN. */
PgNoGuess pg_mines_check_no_guess(const PgGrid *grid, const PgPoint *start,
                                  const PgSearchLimits *limits);

/* The deductions from the safe cell `start`, as far as they go. NULL only when cancelled. */
PgProof *pg_mines_prove(const PgGrid *grid, PgPoint start, const PgSearchLimits *limits);
