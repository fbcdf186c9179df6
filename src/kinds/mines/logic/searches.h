/* The PgSearches that tell whether a Minesweeper board needs a guess. */
#pragma once

#include "kinds/mines/logic/no-guess.h"
#include "kinds/mines/mines.h"
#include "model/search.h"

typedef enum {
  PG_START_GIVEN,   /* The puzzle names the start. */
  PG_START_FOUND,   /* The puzzle names none, and this start works or gets furthest. */
  PG_START_ON_MINE, /* The puzzle names a start that is a mine. */
  PG_START_NONE,    /* Every cell is a mine, or time ran out before a start was tried. */
} PgStartOrigin;

typedef struct {
  PgLogicVerdict verdict; /* With PG_START_FOUND, the verdict holds for every start. */
  PgStartOrigin origin;
  PgPoint start;
  int n_rows;             /* The height of the board, which the number of a row may depend on. */
  guint n_covered;        /* The safe cells that logic does not reach from the start. */
  PgReason level;         /* That of the hardest deduction, if there are deductions. */
  PgTimeline *deductions; /* NULL without a safe start. */
} PgLogicReport;

/* The result of this search is a PgLogicReport, or NULL if the search was stopped. */
extern const PgSearch pg_logic_search;
/* On demand, this looks for a start and ignores the puzzle's own. The result is a PgNoGuess. */
extern const PgSearch pg_start_search;

/* Returns a static phrase such as "No guessing needed". */
const char *pg_logic_phrase_verdict(const PgLogicReport *report);
/* Returns a sentence that adds to the verdict, or NULL. */
char *pg_logic_phrase_remark(const PgLogicReport *report);

#define PG_STEPS_DEDUCTIONS "deductions"
#define PG_STEPS_HARD_DEDUCTIONS "hard-deductions"

/* The source holds a reference to `deductions`, the timeline of a PgLogicReport. If that is NULL,
 * the source makes the check itself. */
PgStepSource pg_deduction_steps_source(const PgTimeline *deductions);
/* As PgStepChoice.make: the deductions that take more than one number. */
PgStepSource pg_hard_deduction_steps_source(const PgPuzzle *puzzle);

/* As PgOverlay.make: marks the cells that need a guess. The summary explains the marks. */
PgScene *pg_logic_guesses_scene(const PgPuzzle *puzzle, const PgSearchLimits *limits,
                                char **summary);
