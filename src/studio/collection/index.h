/* The figure of each puzzle of a document, and its words in the form that a query searches. A
 * worker of low priority fills them in: first what is wanted for rows, then all the words, and then
 * all the figures. An edited puzzle keeps its old entry until the new one is ready. */
#pragma once

#include "document/document.h"
#include "studio/collection/query.h"

/* Signal "changed" (const GArray *indexes): the entries at these guints have been filled in. */
#define PG_TYPE_PUZZLE_INDEX (pg_puzzle_index_get_type())
G_DECLARE_FINAL_TYPE(PgPuzzleIndex, pg_puzzle_index, PG, PUZZLE_INDEX, GObject)

/* The index follows "spliced" and "replaced", so a listener that connects later finds it ready. */
PgPuzzleIndex *pg_puzzle_index_new(PgDocument *document);

/* Returns the puzzle's answer, such as "5 chains", or NULL while that is unknown. For a puzzle
 * whose answer takes a search, it returns the task instead, such as "3 pairs". */
const char *pg_puzzle_index_get_figure(PgPuzzleIndex *self, guint index);
gboolean pg_puzzle_index_figure_is_task(PgPuzzleIndex *self, guint index);
/* Returns a number by which figures sort: by kind, then answers before tasks, then by size. */
guint64 pg_puzzle_index_get_rank(PgPuzzleIndex *self, guint index);
/* Moves a puzzle to the front of the queue. */
void pg_puzzle_index_want(PgPuzzleIndex *self, guint index);

gboolean pg_puzzle_index_matches(PgPuzzleIndex *self, guint index, const PgQuery *query,
                                 gboolean searches_answers);

gboolean pg_puzzle_index_is_complete(PgPuzzleIndex *self);
/* From 0 to 1. */
double pg_puzzle_index_get_progress(PgPuzzleIndex *self);
