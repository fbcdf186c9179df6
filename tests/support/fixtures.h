/* What the tests of the document layer share. */
#pragma once

#include "document/document.h"
#include "kinds/mines/mines.h"
#include "kinds/puyo/puyo.h"
#include "support/support.h"

#define wait_until(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration(NULL, TRUE)

/* From rows joined by "/". */
PgPuzzle *mines(const char *rows);
PgPuzzle *puyos(const char *rows);
void append_mines(PgDocument *document, const char *rows);
void delete_shown(PgDocument *document);
/* Shows the puzzle at `from`, and moves it. */
void move_puzzle(PgDocument *document, guint from, guint to);

/* The number of emissions from now on. It lives as long as the object. */
const int *count_signal(gpointer object, const char *signal);
/* Likewise, the argument of the latest emission of a signal that carries a string. */
const GString *record_message(gpointer object, const char *signal);

gboolean spots_equal(PgSpot a, PgSpot b);

/* A file in a folder of the test's own. With `contents` NULL, it is only named. */
GFile *scratch_file(const char *name, const char *contents);
guint count_scratch_files(void);
void assert_contents(GFile *file, const char *expected);
