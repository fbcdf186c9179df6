/* What a kind's question on a worksheet says, and its entry in the key. */
#pragma once

#include "base/search-limits.h"
#include "model/scene.h"

typedef enum {
  PG_WORKSHEET_TITLE,
  PG_WORKSHEET_TEXT,
  PG_WORKSHEET_QUESTION, /* The teacher's own question takes the place of this text. */
  PG_WORKSHEET_ANSWER,
  PG_WORKSHEET_STEP,   /* Text after an icon. */
  PG_WORKSHEET_PIECES, /* A row of icons. */
  PG_WORKSHEET_BLANK,  /* Text before a rule to write on. */
} PgWorksheetLineRole;

typedef struct {
  PgWorksheetLineRole role;
  char *text; /* May be NULL. */
  /* Each place holds one icon, or two above each other. */
  guint n_places;
  struct {
    PgSpot upper, lower;
    char label[12];
  } * places;
} PgWorksheetLine;

/* An array of PgWorksheetLines. */
GArray *pg_worksheet_lines_new(void);
/* Takes over `text`. The line is valid until the next is added. */
PgWorksheetLine *pg_worksheet_lines_add(GArray *lines, PgWorksheetLineRole role, char *text);

/* Any of these may be NULL. */
typedef struct {
  void (*ask)(const PgPuzzle *puzzle, GArray *lines);
  /* Returns FALSE to leave the key to the kind's own answer and steps. */
  gboolean (*answer)(const PgPuzzle *puzzle, GArray *lines, const PgSearchLimits *limits);
  /* Returns the puzzle without the details that the question has no use for. */
  PgPuzzle *(*simplify)(const PgPuzzle *puzzle);
  gboolean lists_steps; /* The key lists the steps even though they move nothing. */

  /* These texts are marked with N_(). The first tells a student all that is needed to follow the
   * kind's trace by hand; without it, a worksheet cannot ask for the queue. */
  const char *search_rules;
  /* A worksheet needs both of these to ask for the board after each step of the answer. */
  const char *field_rules;
  char *(*name_field)(guint step);
} PgWorksheetWords;
