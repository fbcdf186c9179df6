/* The searches that tell whether a Minesweeper board needs a guess. */
#pragma once

#include "kinds/mines/logic/no-guess.h"
#include "kinds/mines/mines.h"
#include "model/search.h"

typedef enum {
  PG_START_GIVEN,   /* The puzzle's own. */
  PG_START_FOUND,   /* The puzzle has none. This one works, or else gets furthest. */
  PG_START_ON_MINE, /* The puzzle's own, which ends the game at once. */
  PG_START_NONE,    /* Every cell is a mine, or time ran out before one was tried. */
} PgStartOrigin;

typedef struct {
  PgLogicVerdict verdict; /* For a start that was found, that of the board as a whole. */
  PgStartOrigin origin;
  PgPoint start;
  guint n_covered;        /* Safe cells that logic does not reach from there. */
  PgTimeline *deductions; /* NULL without a safe start. */
} PgLogicReport;

/* Its result is a PgLogicReport; NULL if it was stopped. */
extern const PgSearch pg_logic_search;
/* On demand, looks for a start, whatever the puzzle's own is. Its result is a PgNoGuess. */
extern const PgSearch pg_start_search;

/* "No guessing needed from row 3, column 5" */
char *pg_logic_phrase_verdict(const PgLogicReport *report);
/* What else there is to know, or NULL. */
char *pg_logic_phrase_remark(const PgLogicReport *report);

/* The overlay: the drawing, with the cells that need a guess. As PgOverlay.make. */
PgScene *pg_logic_guesses_scene(const PgPuzzle *puzzle, const PgSearchLimits *limits,
                                char **summary);
