/* What a player knows about a board, kept beside the true layout, which is called the truth. The
 * *frontier* is made of the open numbers that still have unknown neighbours.
 *
 * The truth is never a reason for a move, and only saves work. It is one layout that fits the
 * numbers, so a cell is forced exactly when no layout that fits differs from the truth there. */
#pragma once

#include "base/bits.h"
#include "kinds/mines/logic/no-guess.h"

/* An index into PgKnowledge.squares. A margin two squares wide spares all tests for the edge. */
typedef guint32 PgPlace;

/* A number whose neighbours have changed waits in the queue of each rule in turn. If no rule makes
 * a step from it, it ends up in the list of the frontier. */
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
  PG_SQUARE_KNOWN = 1 << 5,    /* The cell is open or flagged. The margin counts as flagged. */
  PG_SQUARE_UNFORCED = 1 << 6, /* No contradiction was found for it since the latest step. */
  PG_SQUARE_TAKEN = 1 << 7,    /* A rule has given the cell a trial value, and will clear this. */
};

/* A set of neighbours has a bit for each, in reading order, so bit 7 - i is opposite bit i. */
typedef struct {
  guint8 flags;
  guint8 mines, unknown; /* The sets of neighbours that are mines, and that are unknown. */
  gint8 scratch;         /* Any rule may use this, and must leave it 0. */
} PgSquare;

/* A list of places, with room for every cell of the board. */
typedef struct {
  PgPlace *places;
  guint length;
} PgPlaces;

typedef struct {
  int width, height, stride;
  int around[8]; /* The offsets from a place to its neighbours. */
  PgSquare *squares;
  guint n_covered, n_unflagged; /* The unknown cells that are safe, and those that are mines. */
  PgPlaces known;               /* The known cells, in the order in which they became known. */
  PgPlaces waiting[PG_N_STAGES];
  PgProof *proof; /* Steps are recorded here, unless it is NULL. Borrowed. */
  guint step_start;
  GCancellable *cancellable; /* Borrowed; may be NULL. */
} PgKnowledge;

/* Every cell starts unknown. Once `cancellable` fires, any function here may leave its work half
 * done. If this function returns FALSE for that reason, only pg_knowledge_clear() may follow. */
gboolean pg_knowledge_init(PgKnowledge *knowledge, const PgGrid *grid, GCancellable *cancellable);
void pg_knowledge_clear(PgKnowledge *knowledge);
/* Makes every cell unknown again, in time proportional to the cells that were known. */
void pg_knowledge_forget(PgKnowledge *knowledge);
/* Adds or removes a mine in an unknown cell, or turns a flagged mine into an open number. What is
 * known stays, whether it still follows or not. */
void pg_knowledge_toggle(PgKnowledge *knowledge, PgPlace place);

/* Makes the first step, which opens the safe `cell`. */
void pg_knowledge_start(PgKnowledge *knowledge, PgPoint cell);
/* A later step cites the numbers that force it, learns the cells that they force, and then ends. */
void pg_knowledge_cite(PgKnowledge *knowledge, PgPlace number);
/* Opens or flags an unknown cell. */
void pg_knowledge_learn(PgKnowledge *knowledge, PgPlace place);
/* Also opens the neighbours of any zeros that the step has opened. */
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

/* Puts the open `number` in the queue of `stage`, unless it is there already. */
static inline void
pg_knowledge_queue(PgKnowledge *knowledge, PgStage stage, PgPlace number)
{
  PgSquare *square = &knowledge->squares[number];

  if ((square->flags & (1U << stage)) == 0) {
    square->flags |= 1U << stage;
    pg_places_add(&knowledge->waiting[stage], number);
  }
}

/* Takes a number from the queue of `stage`, which must not be empty. */
static inline PgPlace
pg_knowledge_next(PgKnowledge *knowledge, PgStage stage)
{
  PgPlaces *list = &knowledge->waiting[stage];
  PgPlace number = list->places[--list->length];

  knowledge->squares[number].flags &= ~(1U << stage);
  return number;
}
