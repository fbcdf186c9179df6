/* Moves as few mines of a board as it can find, so that the board needs no guess, takes a given
 * number of clicks, or both. The number of mines never changes. */
#pragma once

#include "kinds/mines/layout.h"
#include "kinds/mines/mines.h"

typedef enum {
  PG_GUESSES_ALLOW,
  PG_GUESSES_REMOVE,
  PG_GUESSES_ADD_NONE, /* A board that needs no guess stays so, unless the clicks then fall short.
                        */
} PgGuessPolicy;

typedef struct {
  PgGuessPolicy guesses;
  PgClickRange clicks;
  PgRect locked;        /* No mine enters or leaves these cells. */
  gboolean needs_start; /* Whether the board gets a start even where guesses do not matter. */
  guint64 seed;
  GPtrArray *rejected; /* Repaired PgPuzzles to look for an alternative to; or NULL. */
} PgRepairOptions;

typedef struct {
  PgPoint from, to;
} PgMineMove;

typedef struct {
  PgPuzzle *puzzle;        /* The best board found. */
  GArray *moves;           /* PgMineMoves. */
  PgRepairOptions options; /* What was asked, without `rejected`. */
  guint old_clicks, clicks;
  gboolean sought_no_guess;
  gboolean needs_no_guess; /* This is known only if it was sought. */
  gboolean start_is_mine;  /* The mine under the start is locked, or has nowhere to go. */
  gboolean finished;       /* Whether the search ended before its deadline. */
} PgRepair;

void pg_repair_free(PgRepair *repair);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgRepair, pg_repair_free)

/* The board keeps its start, and a mine there is moved. A board that is to need no guess, and has
 * no start, gets the one that needs the fewest moves. The result is the best so far if the deadline
 * passes; otherwise it depends only on `board` and `options`. */
PgRepair *pg_mines_repair(const PgPuzzle *board, const PgRepairOptions *options,
                          const PgSearchLimits *limits);
/* Fails with the reason if it is plain that no repair of `board` can meet the options. */
gboolean pg_mines_check_repair(const PgPuzzle *board, const PgRepairOptions *options,
                               GError **error);

gboolean pg_repair_has_its_clicks(const PgRepair *repair);
gboolean pg_repair_meets_goal(const PgRepair *repair);
