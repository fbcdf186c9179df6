/* To refine a Nazo puzzle is to change it until the solution that its pairs carry is the only one.
 * A variant sets off the same chain: the same colours and sizes of groups pop in each round. No
 * piece is taken away, and a variant fits in a link if the original does. */
#pragma once

#include "base/search-limits.h"
#include "kinds/puyo/puyo.h"

enum {
  PG_REFINE_MAX_VARIANTS = 4
};

typedef struct {
  guint64 seed;
  /* For each column, a bit for each row from the floor. Such a cell keeps its piece, or stays
   * empty. The rows are those of the field once it has settled. */
  guint16 fixed_cells[PG_PUYO_WIDTH];
  guint32 fixed_turns; /* A bit for each turn. Such a pair keeps its colours and its place. */
  gboolean forbids_one_color; /* Whether pairs of one colour must go, unless they are fixed. */
  guint max_work; /* In replays of a solution; 0 picks an amount that suits the puzzle. */
} PgRefineOptions;

typedef struct {
  guint garbage, puyos; /* These are added to the field. */
  guint drops, dropped; /* The drops that are added, and their garbage. */
  guint pairs;          /* How many pairs have other colours than before. */
  guint32 turns;        /* A bit for each of those pairs and drops, among the variant's turns. */
  gboolean tightens_goal;
} PgChanges;

/* A drop counts once for itself, and once for each piece. */
static inline guint
pg_changes_count(PgChanges changes)
{
  return changes.garbage + changes.puyos + changes.drops + changes.dropped + changes.pairs +
         changes.tightens_goal;
}

typedef struct {
  PgPuzzle *puzzle; /* Its pairs carry the moves that set off the intended chain. */
  guint64 n_solutions;
  PgChanges changes;
  guint16 added_cells[PG_PUYO_WIDTH]; /* As PgRefineOptions.fixed_cells. */
  gboolean has_other_shape; /* Whether the pairs' puyos land elsewhere than the author's do. */
} PgVariant;

typedef struct {
  /* The PgVariants that have one solution: those that keep the shape, and then the least changed,
   * come first. Failing any, the one with the fewest solutions, if that is better than the
   * original. An original that needs no change is its own only variant. */
  GPtrArray *variants;
  gboolean has_no_deal; /* Whether every order of pairs was ruled out by the options. */
  gboolean finished;    /* FALSE if the time ran out, or the search was cancelled. */
} PgRefinement;

/* Sets the fixed cells to those of `area` in a drawing, whose floating pieces count where they
 * land.
 */
void pg_refine_fix_area(PgRefineOptions *options, const PgGrid *drawing, PgRect area);

/* Fails with a sentence for the user unless the puzzle's pairs carry a solution. */
gboolean pg_refine_check(const PgPuzzle *puzzle, GError **error);
/* `puzzle` passes pg_refine_check(). A finished search gives the same result for a seed on any
 * number of threads. */
PgRefinement *pg_refine(const PgPuzzle *puzzle, const PgRefineOptions *options,
                        const PgSearchLimits *limits);
void pg_refinement_free(PgRefinement *refinement);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgRefinement, pg_refinement_free)

/* Returns a sentence on why no variant with one solution is on offer, or NULL if one is. */
char *pg_refinement_phrase_shortfall(const PgRefinement *refinement);
/* Returns the changes as short phrases, such as "2 garbage added", joined by `separator`. */
char *pg_variant_describe(const PgVariant *variant, const char *separator);
/* Gives `puzzle`, which poses the problem that was refined, the variant's cells and details. Its
 * marks follow the pieces that rise. */
PgPuzzle *pg_variant_apply(const PgVariant *variant, const PgPuzzle *puzzle);
/* The variant's field with its added pieces marked, under its moves as ghosts. */
PgScene *pg_variant_scene(const PgVariant *variant);
