/* A growth is the author's field with the puyos that have been pushed into it so far. It knows
 * where each piece came from and when it pops. Its rows count from 0 at the bottom. */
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
} PgGrowthCell;

/* Walls cut a column into stretches, and puyos are added to only one of them. */
typedef struct {
  int floor, ceiling; /* The stretch's first row, and the row above its last. */
  int top;            /* The row above the stretch's highest piece. */
  int still;          /* The row above the author's highest piece that has not moved. */
  int trigger;        /* The row above the first link's highest puyo; or 0. */
  int last;           /* The row of the last link's lowest piece; or -1. */
} PgGrowthColumn;

/* The fields are for reading. */
typedef struct {
  PgPuzzle *puzzle;
  guint n_links;
  guint n_head; /* The links that have been added before the author's. */
  guint n_added, n_raised;
  PgGrowthColumn *columns;
  PgGrowthCell *cells;
  GArray *digests; /* A guint64 for each link, which stands for its groups' colours and sizes. */
} PgGrowth;

/* Floating pieces fall, unless that changes the chain. Returns NULL if the deadline passes. */
PgGrowth *pg_growth_new(const PgPuzzle *field, const PgDeadline *deadline);
/* The field that pg_growth_grow() would have, for a quick look at the length of its chain. */
PgPuzzle *pg_growth_try(const PgGrowth *growth, const PgInsertion *insertion);
/* Returns NULL unless the chain is longer at the insertion's end, and each old link still pops the
 * same puyos in the same groups; or if the deadline passes. */
PgGrowth *pg_growth_grow(const PgGrowth *growth, const PgInsertion *insertion,
                         const PgDeadline *deadline);
PgGrowth *pg_growth_ref(const PgGrowth *growth);
void pg_growth_unref(PgGrowth *growth);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgGrowth, pg_growth_unref)

/* The growth's grid with gaps where puyos have been added. */
PgGrid *pg_growth_copy_own_pieces(const PgGrowth *growth);
/* Returns `field`, from which the growth grew, with the growth's grid. Marks follow their pieces.
 */
PgPuzzle *pg_growth_apply(const PgGrowth *growth, const PgPuzzle *field);

/* Whether a player could set the chain off with a last pair: nothing pops without the top two
 * pieces of some column that is within reach. */
gboolean pg_growth_can_be_fired(const PgGrowth *growth);

static inline PgGrowthCell *
pg_growth_cell(const PgGrowth *growth, int x, int row)
{
  return &growth->cells[x * growth->puzzle->grid->height + row];
}

static inline PgCell
pg_growth_piece(const PgGrowth *growth, int x, int row)
{
  return pg_grid_get(growth->puzzle->grid, x, growth->puzzle->grid->height - 1 - row);
}
