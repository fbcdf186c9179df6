#include "kinds/mines/modes/game-words.h"

#include "base/words.h"
#include "model/numbering.h"

#include <glib/gi18n.h>

/* A player who cannot see the mines is not expected to match the minimum. */
static char *
compare_with_minimum(const PgMinesGame *game)
{
  if (game->clicks > game->minimum) {
    return g_strdup_printf(ngettext("Cleared! With the mines in view, it takes %s click.",
                                    "Cleared! With the mines in view, it takes %s clicks.",
                                    game->minimum),
                           pg_numeral(game->minimum).text);
  }
  if (game->clicks == game->minimum)
    return g_strdup(_("Cleared, and level with the minimum without chords."));
  return g_strdup_printf(ngettext("Cleared! Chords took you %s click under the minimum.",
                                  "Cleared! Chords took you %s clicks under the minimum.",
                                  game->minimum - game->clicks),
                         pg_numeral(game->minimum - game->clicks).text);
}

static char *
compare_with_shortest(const PgMinesGame *game, const PgChordPath *shortest)
{
  guint best = shortest->clicks->len;

  if (game->clicks > best) {
    return g_strdup_printf(ngettext("With chords it can be done in %s click fewer.",
                                    "With chords it can be done in %s clicks fewer.",
                                    game->clicks - best),
                           pg_numeral(game->clicks - best).text);
  }
  if (shortest->status == PG_PATH_PROVED)
    return g_strdup(_("No way is shorter."));
  return g_strdup(game->clicks == best ? _("That equals the best way found with chords.")
                                       : _("That beats the best way found with chords!"));
}

static char *
phrase_verdict(const PgMinesGame *game, const PgChordPath *shortest)
{
  if (game->minimum == 0)
    return g_strdup(_("Every cell is a mine, so there is nothing to open."));
  if (shortest == NULL || game->clicks > game->minimum)
    return compare_with_minimum(game);
  /* Where chords save nothing, there is only one minimum to speak of. */
  if (shortest->status == PG_PATH_PROVED && shortest->clicks->len == game->minimum)
    return g_strdup(_("Cleared in the fewest clicks!"));

  g_autofree char *plain = compare_with_minimum(game);
  g_autofree char *chorded = compare_with_shortest(game, shortest);

  return g_strjoin(" ", plain, chorded, NULL);
}

static char *
phrase_event(const PgMinesGame *game)
{
  PgNumeral revealed = pg_numeral(game->revealed);
  PgPoint start;

  switch (game->event) {
  case PG_MINES_BEGUN:
    if (pg_mines_game_get_start(game, &start)) {
      start = pg_cell_numbers(game->puzzle->grid, start);
      return g_strdup_printf(
          _("Begin at the marked cell, in row %d, column %d. Right-click or F flags."), start.y,
          start.x);
    }
    return g_strdup(_("Click to open, right-click or F to flag. A chord is a click on a number "
                      "that has all its flags."));
  case PG_MINES_OPENED_OPENING:
    return g_strdup_printf(ngettext("An opening: one click uncovered %s cell.",
                                    "An opening: one click uncovered %s cells.", game->revealed),
                           revealed.text);
  case PG_MINES_OPENED_CELL:
    return g_strdup(_("Safe. The number counts the mines around the cell."));
  case PG_MINES_FLAGGED:
    return g_strdup(
        _("Flagged. To chord, click a number that has all its flags: the rest around it open."));
  case PG_MINES_UNFLAGGED:
    return g_strdup(_("The flag is gone."));
  case PG_MINES_CHORDED:
    return g_strdup_printf(
        ngettext("The chord uncovered %s cell.", "The chord uncovered %s cells.", game->revealed),
        revealed.text);
  case PG_MINES_UNDER_FLAG:
    return g_strdup(_("Take the flag away to open this cell."));
  case PG_MINES_FLAGS_DIFFER:
    return g_strdup(_("A chord needs as many flags around the number as it says."));
  default:
    return g_strdup(_("There is nothing left to open here."));
  }
}

static void
append_minima(GString *counts, const PgMinesGame *game, const PgChordPath *shortest,
              gboolean searching)
{
  PgNumeral minimum = pg_numeral(game->minimum);

  if (shortest == NULL && !searching)
    g_string_append_printf(counts, _(" · Minimum: %s"), minimum.text);
  else if (shortest != NULL && shortest->status != PG_PATH_PROVED)
    g_string_append_printf(counts, _(" · Minimum: %s, or at most %s with chords"), minimum.text,
                           pg_numeral(shortest->clicks->len).text);
  else if (shortest != NULL && shortest->clicks->len == game->minimum)
    g_string_append_printf(counts, _(" · Minimum: %s, even with chords"), minimum.text);
  else
    g_string_append_printf(counts, _(" · Minimum: %s, or %s with chords"), minimum.text,
                           shortest != NULL ? pg_numeral(shortest->clicks->len).text : "…");
}

static char *
phrase_counts(const PgMinesGame *game, const PgChordPath *shortest, gboolean searching,
              gboolean withholds_answer)
{
  GString *counts = g_string_new(NULL);

  g_string_printf(counts, _("Clicks: %s"), pg_numeral(game->clicks).text);
  if (!withholds_answer)
    append_minima(counts, game, shortest, searching);
  /* A win flags the mines that are left. */
  g_string_append_printf(counts, _(" · Mines: %s"),
                         pg_numeral(game->n_covered > 0 ? game->mines_left : 0).text);
  return g_string_free(counts, FALSE);
}

void
pg_mines_game_describe(const PgMinesGame *game, const PgChordPath *shortest, gboolean searching,
                       PgModeStatus *status)
{
  status->heading = phrase_counts(game, shortest, searching, status->withholds_answer);
  if (game->lost && game->n_covered == game->n_safe) {
    status->sentence = g_strdup(_("That was a mine: bad luck on a first click. Undo to go on."));
  } else if (game->lost) {
    status->sentence = g_strdup(game->event == PG_MINES_CHORDED
                                    ? _("A flag was wrong, so the chord hit a mine. Undo to go on.")
                                    : _("That was a mine. Undo the click, or start again."));
    status->tone = PG_TONE_BAD;
  } else if (game->n_covered == 0 && status->withholds_answer) {
    status->sentence = g_strdup(_("Cleared! Can it be done in fewer clicks?"));
  } else if (game->n_covered == 0) {
    status->sentence = phrase_verdict(game, shortest);
    status->tone = PG_TONE_GOOD;
  } else {
    status->sentence = phrase_event(game);
  }
}
