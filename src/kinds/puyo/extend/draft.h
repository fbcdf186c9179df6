/* A draft is the author's field with the puyos that have been pushed into it so far. It knows where
 * each piece came from and when it pops. Its rows count from 0 at the bottom. */
#pragma once

#include "base/search-limits.h"
#include "kinds/puyo/puyo.h"

typedef enum {
  PG_CHAIN_HEAD = 1 << 0,
  PG_CHAIN_TAIL = 1 << 1,
  PG_CHAIN_BOTH = PG_CHAIN_HEAD | PG_CHAIN_TAIL,
} PgChainEnds;

enum {
  PG_MAX_SHAPE_WIDTH = 4,
  PG_MAX_PROPS = 2,
};

/* Puyos of one colour that enter a column together, and raise what stood from `row` up. */
typedef struct {
  gint16 x, row, count;
  PgCell color;
  guint8 is_prop; /* A prop only holds the new link up. */
} PgPuyoRun;

/* The puyos that add a link. The runs go from left to right, and in a column from the bottom up. */
typedef struct {
  PgChainEnds end;
  int n_runs;
  PgPuyoRun runs[2 * PG_MAX_SHAPE_WIDTH + PG_MAX_PROPS];
} PgInsertion;

typedef struct {
  guint16 link;      /* The link that removes the piece, from 1; or 0. */
  guint16 own_above; /* The author's pieces in this cell and above it. */
  guint8 rise;       /* The rows by which the author's piece has risen. */
  guint8 is_added;
} PgDraftCell;

/* Walls cut a column into stretches, and puyos are added to only one of them. */
typedef struct {
  int floor, ceiling; /* The stretch's first row, and the row above its last. */
  int top;            /* The row above the stretch's highest piece. */
  int still;          /* The row above the author's highest piece that has not moved. */
  int trigger;        /* The row above the first link's highest puyo; or 0. */
  int last;           /* The row of the last link's lowest piece; or -1. */
} PgDraftColumn;

/* The fields are for reading. */
typedef struct {
  PgPuzzle *puzzle;
  guint n_links;
  guint n_head; /* The links that have been added before the author's. */
  guint n_added, n_raised;
  PgDraftColumn *columns;
  PgDraftCell *cells;
  GArray *digests; /* A guint64 for each link, which stands for its groups' colours and sizes. */
} PgDraft;

/* Floating pieces fall, unless that changes the chain. Returns NULL if the deadline passes. */
PgDraft *pg_draft_new(const PgPuzzle *field, const PgDeadline *deadline);
/* The field that pg_draft_grow() would have, for a quick look at the length of its chain. */
PgPuzzle *pg_draft_try(const PgDraft *draft, const PgInsertion *insertion);
/* Returns NULL unless the chain is longer at the insertion's end, and each old link still pops the
 * same puyos in the same groups; or if the deadline passes. */
PgDraft *pg_draft_grow(const PgDraft *draft, const PgInsertion *insertion,
                       const PgDeadline *deadline);
PgDraft *pg_draft_ref(const PgDraft *draft);
void pg_draft_unref(PgDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgDraft, pg_draft_unref)

/* The draft's grid with gaps where puyos have been added. */
PgGrid *pg_draft_copy_own_pieces(const PgDraft *draft);
/* Returns `field`, from which the draft grew, with the draft's grid. Marks follow their pieces. */
PgPuzzle *pg_draft_apply(const PgDraft *draft, const PgPuzzle *field);

/* Whether a player could set the chain off with a last pair: nothing pops without the top two
 * pieces of some column that is within reach. */
gboolean pg_draft_can_be_fired(const PgDraft *draft);

static inline PgDraftCell *
pg_draft_cell(const PgDraft *draft, int x, int row)
{
  return &draft->cells[x * draft->puzzle->grid->height + row];
}

static inline PgCell
pg_draft_piece(const PgDraft *draft, int x, int row)
{
  return pg_grid_get(draft->puzzle->grid, x, draft->puzzle->grid->height - 1 - row);
}
