/* Try It: the judge's problem, in which the mines are known and only the clicks count. */
#include "base/words.h"
#include "kinds/mines/modes/moves.h"
#include "model/numbering.h"

#include <glib/gi18n.h>

#define PG_TYPE_CLICKS_MODE (pg_clicks_mode_get_type())
G_DECLARE_FINAL_TYPE(PgClicksMode, pg_clicks_mode, PG, CLICKS_MODE, PgMovesMode)

struct _PgClicksMode {
  PgMovesMode parent_instance;
};

G_DEFINE_FINAL_TYPE(PgClicksMode, pg_clicks_mode, PG_TYPE_MOVES_MODE)

static void
press_cell(PgMode *mode, PgPoint cell, PgPress press)
{
  if (press == PG_PRESS_PRIMARY)
    pg_moves_mode_queue(PG_MOVES_MODE(mode), PG_MINES_PLAY_CLICK, cell);
}

static PgScene *
make_scene(PgMode *mode)
{
  return pg_mines_game_scene_with_mines(pg_mode_get_puzzle(mode),
                                        pg_moves_mode_get_game(PG_MOVES_MODE(mode)));
}

static char *
phrase_counts(const PgMinesGame *game, gboolean withholds_answer)
{
  GString *counts = g_string_new(NULL);

  g_string_printf(counts, _("Clicks: %s"), pg_numeral(game->clicks).text);
  if (!withholds_answer)
    g_string_append_printf(counts, _(" · Minimum: %s"), pg_numeral(game->minimum).text);
  if (game->n_wasted > 0)
    g_string_append_printf(counts, _(" · Wasted: %s"), pg_numeral(game->n_wasted).text);
  return g_string_free(counts, FALSE);
}

static char *
phrase_waste(const PgMinesGame *game)
{
  PgPoint zero = pg_cell_numbers(game->puzzle->grid, game->missed_zero);

  return g_strdup_printf(_("Wasted: row %d, column %d has no mine around it, so a click there "
                           "would have opened this cell too."),
                         zero.y, zero.x);
}

static char *
phrase_event(const PgMinesGame *game)
{
  switch (game->event) {
  case PG_MINES_BEGUN:
    return g_strdup(
        _("Click a covered cell. One with no mine around it opens its neighbours too."));
  case PG_MINES_OPENED_OPENING:
    return g_strdup_printf(ngettext("No mine is around it, so one click opened %s cell.",
                                    "No mine is around it, so one click opened %s cells.",
                                    game->revealed),
                           pg_numeral(game->revealed).text);
  case PG_MINES_OPENED_SINGLE:
    return g_strdup(_("No other click opens this cell, so it needs its own."));
  case PG_MINES_OPENED_EARLY:
    return phrase_waste(game);
  case PG_MINES_ON_MINE:
    return g_strdup(_("That is a mine. Choose a safe cell."));
  default:
    return g_strdup(_("This cell is already open."));
  }
}

static char *
phrase_verdict(const PgMinesGame *game, gboolean withholds_answer)
{
  if (game->n_safe == 0)
    return g_strdup(_("Every cell is a mine, so there is nothing to open."));
  if (withholds_answer)
    return g_strdup(_("Cleared! Can it be done in fewer clicks?"));
  if (game->n_wasted == 0)
    return g_strdup(_("Cleared in the fewest clicks!"));
  return g_strdup_printf(
      ngettext("Cleared, with %s click too many. A blank cell would have opened the crossed one.",
               "Cleared, with %s clicks too many. Blank cells would have opened the crossed ones.",
               game->n_wasted),
      pg_numeral(game->n_wasted).text);
}

static void
describe_game(PgMovesMode *mode, const PgMinesGame *game, PgModeStatus *status)
{
  status->heading = phrase_counts(game, status->withholds_answer);
  if (game->n_covered > 0) {
    status->sentence = phrase_event(game);
    status->tone = game->event == PG_MINES_OPENED_EARLY ? PG_TONE_BAD : PG_TONE_NEUTRAL;
  } else {
    status->sentence = phrase_verdict(game, status->withholds_answer);
    status->tone =
        game->n_wasted == 0 && !status->withholds_answer ? PG_TONE_GOOD : PG_TONE_NEUTRAL;
  }
}

PgMode *
pg_mines_try_it(const PgPuzzle *puzzle)
{
  return pg_moves_mode_new(PG_TYPE_CLICKS_MODE, puzzle);
}

static void
pg_clicks_mode_class_init(PgClicksModeClass *class)
{
  PgModeClass *mode_class = PG_MODE_CLASS(class);
  PgMovesModeClass *moves_class = PG_MOVES_MODE_CLASS(class);

  mode_class->scene = make_scene;
  mode_class->press = press_cell;
  moves_class->task = N_("The mines are in view. Open every safe cell in the fewest clicks.");
  moves_class->describe_game = describe_game;
}

static void
pg_clicks_mode_init(PgClicksMode *self)
{
}
