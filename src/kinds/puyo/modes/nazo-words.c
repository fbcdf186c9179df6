#include "kinds/puyo/modes/nazo-words.h"

#include "base/words.h"
#include "kinds/puyo/nazo/landing.h"
#include "kinds/puyo/nazo/replay.h"

#include <glib/gi18n.h>

/* Takes over both. The second may be NULL. */
static char *
join_sentences(char *first, char *second)
{
  char *both = g_strjoin(" ", first, second, NULL);

  g_free(first);
  g_free(second);
  return both;
}

/* Of the latest pair among the first `n_turns` turns. */
static char *
name_pair(const PgPuzzle *puzzle, guint n_turns)
{
  guint n_pairs = pg_nazo_count_pairs(puzzle, pg_puyo_get_setup(puzzle)->n_turns);
  guint pair = pg_nazo_count_pairs(puzzle, n_turns);

  if (pair == 0)
    return g_strdup(_("Garbage falls"));
  return g_strdup_printf(_("Pair %s of %s"), pg_numeral(pair).text, pg_numeral(n_pairs).text);
}

/* NULL if nothing popped. */
static char *
tell_chain(const PgNazoGame *game)
{
  guint chains = game->outcome.chains;

  if (chains == 0)
    return NULL;
  /* Translators: the second %s is a score, which is a multiple of 10. */
  return g_strdup_printf(ngettext("The last move set off %s chain, for %s points.",
                                  "The last move set off %s chains, for %s points.", chains),
                         pg_numeral(chains).text, pg_numeral(game->outcome.score).text);
}

void
pg_nazo_tell_aim(const PgNazoGame *game, PgPuyoMove aim, PgModeStatus *status)
{
  const PgPuyoTurn *pair = pg_nazo_game_get_next_turn(game);
  g_autoptr(PgNazoGame) after = pg_nazo_game_play(game, aim);
  g_autoptr(GArray) landed = pg_nazo_list_landed(game, after);
  g_autofree char *place = pg_nazo_describe_move(pair, aim);

  status->heading = name_pair(game->puzzle, game->n_played + 1);
  /* Translators: in these two, %s says where a pair is, as in "Column 4: red over yellow". */
  status->sentence = join_sentences(
      g_strdup_printf(landed->len < pg_nazo_count_puyos(pair)
                          ? _("%s. The upper puyo has no room, and will be thrown away.")
                          : _("%s."),
                      place),
      tell_chain(game));
  status->spoken = g_strdup(status->sentence);
}

void
pg_nazo_tell_step(const PgTimeline *replay, guint step, PgModeStatus *status)
{
  g_auto(PgCaption) caption = pg_timeline_describe(replay, step);

  status->heading = name_pair(replay->puzzle, pg_nazo_replay_get_game(replay, step)->n_played);
  status->sentence = g_strdup_printf(_("%s."), caption.text);
}

void
pg_nazo_tell_verdict(const PgNazoGame *game, PgModeStatus *status)
{
  const char *heading = _("Not solved");
  const char *reason = _("The pairs have run out before the goal was met.");

  status->tone = PG_TONE_BAD;
  if (game->verdict == PG_NAZO_SOLVED) {
    heading = _("Solved!");
    reason = _("The goal is met.");
    status->tone = PG_TONE_GOOD;
  } else if (game->verdict == PG_NAZO_DEAD) {
    heading = _("Game over");
    reason = _("The third column is full, so no pair can come in.");
  } else if (pg_puyo_get_setup(game->puzzle)->goal.kind == PG_PUYO_GOAL_NONE) {
    heading = _("Finished");
    reason = _("Every pair has been played.");
    status->tone = PG_TONE_NEUTRAL;
  }
  status->heading = g_strdup(heading);
  status->sentence = join_sentences(g_strdup(reason), tell_chain(game));
  status->spoken = g_strdup(status->sentence);
}
