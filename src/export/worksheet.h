/* A handout: the puzzles as questions with room for answers, then the answer key on pages of its
 * own. Notes, stored moves and the marks of a solution appear only in the key. */
#pragma once

#include "export/pages.h"

enum {
  PG_WORKSHEET_SECONDS = 10 /* Short, as a preview waits for every puzzle's search. */
};

typedef enum {
  PG_WORKSHEET_BOTH,
  PG_WORKSHEET_QUESTIONS,
  PG_WORKSHEET_KEY,
} PgWorksheetParts;

/* It owns nothing, and need not outlive the plan. All but the puzzles may be zeros. */
typedef struct {
  const PgPuzzle *const *puzzles;
  guint n_puzzles;      /* At least 1. */
  guint puzzles_before; /* In the document, so that the puzzles keep their numbers. */
  const char *title;    /* Of the document; or NULL. */
  PgWorksheetParts parts;
  PgSize paper; /* In points, margins included. Zeros give the locale's: A4 or Letter. */
  /* For a puzzle whose answer takes a search. Zeros give every core, and PG_WORKSHEET_SECONDS. */
  guint threads;
  double seconds;
  PgProgress *progress;
} PgWorksheetRequest;

/* Solves the puzzles, so call it on a worker. Fails when cancelled, or with PG_ERROR_LIMIT past
 * PG_MAX_EXPORT_PAGES. Write the pages with pg_pages_write_pdf(). */
PgPages *pg_worksheet_plan(const PgWorksheetRequest *request, GCancellable *cancellable,
                           GError **error);
