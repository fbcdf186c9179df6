/* How a kind of puzzle looks, as a constant table. A cell's look depends on its spot alone, which
 * is what lets the raster paint it once and copy it. */
#pragma once

#include "paint/pen.h"
#include "paint/text.h"

/* A table by PgStyle is in the order light, dark, light high-contrast and dark high-contrast. */
enum {
  PG_N_STYLES = 4
};

struct PgArt {
  /* The size of a label's badge. At 1, the badge leaves room for a number in the cell. */
  double badge_scale;
  /* The backdrop is the colour under the whole board. */
  PgColor (*backdrop)(PgStyle style);
  /* The ground is what stays in the cell when its piece moves. */
  void (*paint_ground)(const PgPen *pen, PgSpot spot);
  /* Neither the piece nor the ground shows the label, but both may make room for its badge. */
  void (*paint_piece)(const PgPen *pen, PgSpot spot);
  void (*paint_icon)(const PgPen *pen, PgSpot spot);
  /* The one colour that stands for a cell too small for art. It ignores the label. */
  PgColor (*flat_color)(PgSpot spot, PgStyle style);

  /* Optional. A task is what a puzzle asks beyond its board, such as a goal and pairs. */
  gboolean (*has_task)(const PgPuzzle *puzzle);
  gboolean
      needs_task; /* Any picture with words has the task, as the board cannot be solved alone. */
  /* Paints the task with its top left corner at (x, y), or only measures if `cr` is NULL, and
   * returns its height. Pictures in the task follow the size, width and centring of `words`. */
  double (*put_task)(cairo_t *cr, const PgPuzzle *puzzle, const PgTextStyle *words, PgStyle style,
                     double x, double y);
  /* Returns the most rows by which the task's pieces can raise a column. */
  int (*count_task_rows)(const PgPuzzle *puzzle);
  /* Returns what put_task() paints, as phrases for a screen reader. */
  GStrv (*read_task)(const PgPuzzle *puzzle);

  /* Optional. The legend explains the marks of any steps but a trace's, and ends with an entry of
   * zeros. An entry applies where a spot has its marks, and any label, tint or figure that it has.
   * The names are marked with N_(). */
  const PgLegendEntry *legend;
};

G_STATIC_ASSERT(PG_N_TINTS < 1 << 4 && PG_MARK_START < 1 << 20);

/* Packs everything about a spot except its label into one word, as a key for caches. */
static inline guint64
pg_spot_look(const PgSpot *spot)
{
  return spot->cell | (guint64)spot->detail << 8 | (guint64)spot->tint << 16 |
         (guint64)spot->effect << 20 | (guint64)spot->marks << 28 | (guint64)spot->figure << 48;
}

static inline gboolean
pg_spot_has(PgSpot spot, PgMark mark)
{
  return (spot.marks & mark) != 0;
}

/* Returns the spot's effect as a fraction from 0 to 1. */
static inline double
pg_spot_effect(PgSpot spot)
{
  return MIN(spot.effect, PG_EFFECT_MAX) / (double)PG_EFFECT_MAX;
}

/* Returns `ground` with the spot's tint mixed in, if the spot has one. */
PgColor pg_spot_tint(PgSpot spot, PgColor ground, PgStyle style);
/* The vivid form of the spot's tint, or amber if it has none. */
PgColor pg_spot_accent(PgSpot spot);
/* Rings the cell if the spot is the click of the step shown. */
void pg_spot_paint_click(const PgPen *pen, PgSpot spot);
PgColor pg_click_color(PgStyle style);
