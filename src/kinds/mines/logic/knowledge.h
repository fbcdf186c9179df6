/* What a player knows about a board, beside the truth.
 *
 * The truth is never a reason for a move. It only spares work: it is one layout that fits the
 * numbers, so a cell is forced exactly when no layout that fits differs from it there. */
#pragma once

#include "base/bits.h"
#include "kinds/mines/logic/no-guess.h"

/* A place in `squares`. A margin two squares wide spares all tests for the edge. */
typedef guint32 PgPlace;

/* A number whose neighbours have changed waits for each rule in turn, and then on the frontier. */
typedef enum {
  PG_STAGE_NUMBER,
  PG_STAGE_PAIR,
  PG_STAGE_CONTRADICTION,
  PG_STAGE_FRONTIER,
  PG_N_STAGES,
} PgStage;

enum {
  /* Bits 0 to PG_N_STAGES - 1 say at which stages a number waits. */
  PG_SQUARE_MINE = 1 << 4,
  PG_SQUARE_KNOWN = 1 << 5, /* Open or flagged. The margin counts as flagged. */
  PG_SQUARE_UNFORCED = 1 << 6,
  PG_SQUARE_TAKEN = 1 << 7, /* Within one rule: a cell that has a value, or a number on a list. */
};

/* Sets of neighbours have a bit for each in reading order, so that bit 7 - i faces bit i. */
typedef struct {
  guint8 flags;
  guint8 mines, unknown; /* Sets of neighbours. */
  gint8 scratch;         /* For one rule at a time, which leaves it 0. */
} PgSquare;

/* Has room for every square. */
typedef struct {
  PgPlace *places;
  guint length;
} PgPlaces;

typedef struct {
  int width, height, stride;
  int around[8]; /* From a place to each of its neighbours. */
  PgSquare *squares;
  guint n_covered, n_unflagged; /* The unknown cells that are safe, and those that are mines. */
  PgPlaces known;               /* In the order in which they became so. */
  PgPlaces waiting[PG_N_STAGES];
  PgProof *proof; /* Borrowed; NULL unless the steps are wanted. */
  guint step_start;
  GCancellable *cancellable; /* Borrowed; may be NULL. */
} PgKnowledge;

/* Every cell is unknown. Once `cancellable` fires, the functions here may leave their work half
 * done, and no verdict counts. If this one returns FALSE for that reason, the knowledge is only
 * cleared. */
gboolean pg_knowledge_init(PgKnowledge *knowledge, const PgGrid *grid, GCancellable *cancellable);
void pg_knowledge_clear(PgKnowledge *knowledge);
/* Makes every cell unknown again, at the cost of those that were known. */
void pg_knowledge_forget(PgKnowledge *knowledge);
/* Adds or removes a mine in an unknown cell, or turns a flagged mine into an open number. What is
 * known stays, whether it still follows or not. */
void pg_knowledge_toggle(PgKnowledge *knowledge, PgPlace place);

/* The first step: opens a safe cell. */
void pg_knowledge_start(PgKnowledge *knowledge, PgPoint cell);
/* Any other step is any number of the first two calls, and then the third. */
void pg_knowledge_cite(PgKnowledge *knowledge, PgPlace number);
/* Opens or flags an unknown cell. */
void pg_knowledge_learn(PgKnowledge *knowledge, PgPlace place);
/* Zeros open their neighbours here. */
void pg_knowledge_end_step(PgKnowledge *knowledge, PgReason reason);

/* Runs the statement with `i` as each member of a set of neighbours. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `i` is declared here. */
#define PG_FOR_NEIGHBOURS(i, set)                                                                  \
  for (guint i##_left = (set), i; i##_left != 0 && (i = pg_lowest_bit(i##_left), TRUE);            \
       i##_left &= i##_left - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline void
pg_places_add(PgPlaces *list, PgPlace place)
{
  list->places[list->length++] = place;
}

static inline gboolean
pg_square_is_open(const PgSquare *square)
{
  return (square->flags & (PG_SQUARE_KNOWN | PG_SQUARE_MINE)) == PG_SQUARE_KNOWN;
}

static inline PgPlace
pg_knowledge_place(const PgKnowledge *knowledge, PgPoint cell)
{
  return (cell.y + 2) * knowledge->stride + cell.x + 2;
}

static inline PgPoint
pg_knowledge_point(const PgKnowledge *knowledge, PgPlace place)
{
  return (PgPoint){(int)place % knowledge->stride - 2, (int)place / knowledge->stride - 2};
}

/* Has the open `number` wait at `stage`, unless it does already. */
static inline void
pg_knowledge_queue(PgKnowledge *knowledge, PgStage stage, PgPlace number)
{
  PgSquare *square = &knowledge->squares[number];

  if ((square->flags & (1U << stage)) == 0) {
    square->flags |= 1U << stage;
    pg_places_add(&knowledge->waiting[stage], number);
  }
}

/* One must be waiting. */
static inline PgPlace
pg_knowledge_next(PgKnowledge *knowledge, PgStage stage)
{
  PgPlaces *list = &knowledge->waiting[stage];
  PgPlace number = list->places[--list->length];

  knowledge->squares[number].flags &= ~(1U << stage);
  return number;
}
