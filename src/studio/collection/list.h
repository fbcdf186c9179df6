/* A document's puzzles as a GListModel of PgPuzzleItems, in the order and with the filter that the
 * user has chosen. Neither edits the document, but its next and previous puzzle follow them.
 *
 *   document -> arrangement (sorted, or duplicates) -> query -> items
 *
 * GTK's sorting and filtering models would need an object for each of 200,000 puzzles. This model
 * works on indexes, and makes an item only for a puzzle that is asked for. */
#pragma once

#include "document/document.h"
#include "studio/collection/arrangement.h"
#include "studio/collection/item.h"

/* Settable properties, of which the first four are reset for another document:
 *   "query": see studio/collection/query.h.
 *   "sort-key", "reversed".
 *   "shows-duplicates": only groups of duplicates are listed, whatever the sort key.
 *   "hides-answers": items have no answers. A query or a sort key that is set meanwhile does not
 *     use them, but an earlier one goes on doing so.
 *   "covers-puzzles": every item is covered.
 * Derived properties:
 *   "n-items", "n-groups" (of duplicates).
 *   "is-filtered", "is-sorted": the items may be fewer than the document's, or in another order.
 *   "busy", "progress": the items are not final yet. */
#define PG_TYPE_PUZZLE_LIST (pg_puzzle_list_get_type())
G_DECLARE_FINAL_TYPE(PgPuzzleList, pg_puzzle_list, PG, PUZZLE_LIST, GObject)

PgPuzzleList *pg_puzzle_list_new(PgDocument *document);
PgDocument *pg_puzzle_list_get_document(PgPuzzleList *self);

/* These convert between a position in the list and an index in the document. Each returns
 * PG_NO_INDEX if there is none. */
guint pg_puzzle_list_get_index(PgPuzzleList *self, guint position);
guint pg_puzzle_list_find_position(PgPuzzleList *self, guint index);
/* Returns whether the puzzle at `position` is a duplicate of one before it. */
gboolean pg_puzzle_list_is_extra(PgPuzzleList *self, guint position);

guint pg_puzzle_list_count_groups(PgPuzzleList *self);
gboolean pg_puzzle_list_shows_duplicates(PgPuzzleList *self);
gboolean pg_puzzle_list_is_filtered(PgPuzzleList *self);
gboolean pg_puzzle_list_is_sorted(PgPuzzleList *self);
/* Returns whether the sorting by figure is put off until answers are no longer hidden. */
gboolean pg_puzzle_list_withholds_order(PgPuzzleList *self);
gboolean pg_puzzle_list_is_busy(PgPuzzleList *self);

/* Gives the whole document the sorted order as one edit, and ends the sorting. The list must be
 * sorted and not busy. */
void pg_puzzle_list_keep_order(PgPuzzleList *self);
