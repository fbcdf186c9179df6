/* One question of a worksheet, or its entry in the key: a board, and a column of lines beside it
 * or, for a large board, above it. */
#pragma once

#include "base/search-limits.h"
#include "export/text.h"

typedef enum {
  PG_LINE_TITLE,
  PG_LINE_TEXT,
  PG_LINE_ANSWER,
  PG_LINE_STEP,   /* Text after an icon. */
  PG_LINE_PIECES, /* A row of icons. */
  PG_LINE_BLANK,  /* Text before a rule to write on. */
} PgItemLineRole;

typedef struct {
  PgItemLineRole role;
  char *text; /* May be NULL. */
  /* Each place holds one icon, or two above each other. */
  guint n_places;
  struct {
    PgSpot upper, lower;
    char label[12];
  } * places;
} PgItemLine;

typedef struct {
  PgPuzzle *puzzle;
  gboolean marked; /* Whether the board carries the marks of its solution. */
  GArray *lines;   /* PgItemLines. */

  /* Set by pg_item_lay_out(). */
  gboolean stacked;
  double width, height;
  double cell_size;
  double scale; /* Below 1 if the words alone would overrun a page. */
} PgItem;

/* `number` counts from 1. The second returns NULL only when cancelled. */
PgItem *pg_item_new_question(const PgPuzzle *puzzle, guint number);
PgItem *pg_item_new_answer(const PgPuzzle *puzzle, guint number, const PgSearchLimits *limits);
void pg_item_free(PgItem *item);

/* Takes over `text`. The line is valid until the next is added. */
PgItemLine *pg_item_add(PgItem *item, PgItemLineRole role, char *text);

/* Afterwards the item is no higher than `room`. */
void pg_item_lay_out(PgItem *item, PgPageSize room);
void pg_item_paint(const PgItem *item, cairo_t *cr);

void pg_worksheet_paint_rule(cairo_t *cr, double left, double right, double y);
/* Paints `label`, then a rule up to `right`. */
void pg_worksheet_paint_blank(cairo_t *cr, const char *label, double left, double right, double y);

/* What a kind asks, and how it answers. */
typedef struct {
  const PgKind *kind;
  void (*ask)(PgItem *item);
  /* FALSE leaves it to the kind's own answer and steps. May be NULL. */
  gboolean (*answer)(PgItem *item, const PgSearchLimits *limits);
  /* The puzzle without what the question has no use for. May be NULL. */
  PgPuzzle *(*simplify)(const PgPuzzle *puzzle);
} PgQuestioner;

extern const PgQuestioner pg_puyo_questioner;
