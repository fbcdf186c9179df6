#include "kinds/puyo/art/task.h"

#include "base/words.h"
#include "kinds/puyo/nazo/goal-words.h"
#include "kinds/puyo/nazo/landing.h"
#include "paint/painter.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MAX_TURNS_SHOWN = 40
};

gboolean
pg_puyo_has_task(const PgPuzzle *puzzle)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);

  return setup->n_turns > 0 || setup->goal.kind != PG_PUYO_GOAL_NONE;
}

static void
paint_piece(cairo_t *cr, PgCell cell, PgStyle style, double size, double x, double y)
{
  cairo_save(cr);
  cairo_translate(cr, x, y);
  pg_paint_icon(cr, &pg_puyo_kind, (PgSpot){.cell = cell}, style, size);
  cairo_restore(cr);
}

/* A drop has its number of pieces in place of an upper puyo. */
static void
paint_turn(cairo_t *cr, const PgPuyoTurn *turn, PgTextStyle words, PgStyle style, double size,
           double x, double y)
{
  if (turn->dropped == PG_CELL_EMPTY) {
    paint_piece(cr, turn->second, style, size, x, y);
    paint_piece(cr, turn->pivot, style, size, x, y + size);
    return;
  }
  words.centered = TRUE;
  words.width = size;
  pg_text_paint(cr, pg_numeral(pg_nazo_count_puyos(turn)).text, &words, x, y + size / 4);
  paint_piece(cr, turn->dropped, style, size, x, y + size);
}

static double
put_turns(cairo_t *cr, const PgPuyoTurn *turns, guint count, const PgTextStyle *words,
          PgStyle style, double x, double y)
{
  double size = round(2 * words->size);
  double gap = round(size / 3);
  guint across = MAX(1, MIN(count, (guint)((words->width + gap) / (size + gap))));
  guint rows = (count + across - 1) / across;

  if (words->centered)
    x += floor((words->width + gap - across * (size + gap)) / 2);
  for (guint i = 0; cr != NULL && i < count; i++) {
    guint row = i / across;

    paint_turn(cr, &turns[i], *words, style, size, x + (i % across) * (size + gap),
               y + gap + row * (2 * size + gap));
  }
  return rows * (2 * size + gap);
}

double
pg_puyo_put_task(cairo_t *cr, const PgPuzzle *puzzle, const PgTextStyle *words, PgStyle style,
                 double x, double y)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);
  guint n_shown = MIN(setup->n_turns, MAX_TURNS_SHOWN);
  guint n_more = setup->n_turns - n_shown;
  g_autofree char *goal = pg_puyo_goal_describe(&setup->goal);
  g_autofree char *more =
      g_strdup_printf(ngettext("and %s more", "and %s more", n_more), pg_numeral(n_more).text);
  double height = 0;

  if (setup->goal.kind != PG_PUYO_GOAL_NONE)
    height += ceil(pg_text_put(cr, goal, *words, x, y));
  height += put_turns(cr, setup->turns, n_shown, words, style, x, y + height);
  if (n_more > 0)
    height += pg_text_put(cr, more, *words, x, y + height);
  return height;
}
