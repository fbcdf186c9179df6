/* One question of a worksheet, or its entry in the key: a board, and a column of lines beside it
 * or, for a large board, above it. */
#pragma once

#include "model/kind.h"
#include "paint/text.h"

typedef struct {
  PgPuzzle *puzzle;
  gboolean marked; /* Whether the board carries the marks of its solution. */
  GArray *lines;   /* PgWorksheetLines. */

  /* pg_worksheet_item_lay_out() sets the rest. */
  gboolean stacked;
  double width, height;
  double cell_size;
  double scale; /* Below 1 if the words alone would overrun a page. */
} PgWorksheetItem;

/* `number` counts from 1. pg_worksheet_item_new_answer() returns NULL only when cancelled. */
PgWorksheetItem *pg_worksheet_item_new_question(const PgPuzzle *puzzle, guint number);
PgWorksheetItem *pg_worksheet_item_new_answer(const PgPuzzle *puzzle, guint number,
                                              const PgSearchLimits *limits);
void pg_worksheet_item_free(PgWorksheetItem *item);

/* Afterwards the item is no higher than `room`. */
void pg_worksheet_item_lay_out(PgWorksheetItem *item, PgSize room);
void pg_worksheet_item_paint(const PgWorksheetItem *item, cairo_t *cr);

/* Paints `label`, then a rule up to `right`. */
void pg_worksheet_paint_blank(cairo_t *cr, const char *label, double left, double right, double y);
