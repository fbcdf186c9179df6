#include "kinds/puyo/score-sheet.h"

#include "base/words.h"
#include "kinds/puyo/plain.h"

static PgPuyoScoreLine
make_line(const PgPuyoChain *chain, const GArray *groups, gint64 score)
{
  PgPuyoScoreLine line = {.score = score, .garbage = chain->outcome.garbage};

  for (guint i = 0; i < groups->len; i++) {
    const PgPuyoGroup *group = &g_array_index(groups, PgPuyoGroup, i);

    pg_puyo_tally_group(&line.tally, group->color, (int)group->cells->len, chain->rules.pop);
  }
  /* Any points that the groups did not earn came from point puyos. */
  score -= (gint64)PG_PUYO_POINTS_PER_PUYO * line.tally.puyos *
           pg_puyo_multiplier(&line.tally, (int)chain->outcome.chains);
  line.tally.point_puyos = (int)(score / PG_PUYO_POINTS_PER_POINT_PUYO);
  return line;
}

GArray *
pg_puyo_score_sheet(const PgPuzzle *puzzle, GCancellable *cancellable)
{
  g_autoptr(PgPuyoChain) chain = pg_puyo_chain_new(puzzle);
  g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(PgPuyoScoreLine));

  while (!g_cancellable_is_cancelled(cancellable)) {
    gint64 score_before = chain->outcome.score;
    g_autoptr(GArray) groups = pg_puyo_chain_next(chain);

    if (groups == NULL)
      return g_steal_pointer(&lines);

    PgPuyoScoreLine line = make_line(chain, groups, chain->outcome.score - score_before);
    g_array_append_val(lines, line);
  }
  return NULL;
}

char *
pg_puyo_score_formula(const PgPuyoTally *tally, int link)
{
  int power = pg_puyo_chain_power(link);
  int color_bonus = pg_puyo_color_bonus(tally);
  int multiplier = pg_puyo_multiplier(tally, link);
  GString *text = g_string_new(NULL);

  g_string_printf(text, "%d × %s × (%s + %d + %s", PG_PUYO_POINTS_PER_PUYO,
                  pg_numeral(tally->puyos).text, pg_numeral(power).text, color_bonus,
                  pg_numeral(tally->group_bonus).text);
  if (multiplier != power + color_bonus + tally->group_bonus)
    g_string_append_printf(text, " → %d", multiplier);
  g_string_append_c(text, ')');
  if (tally->point_puyos > 0)
    g_string_append_printf(text, " + %d × %s", PG_PUYO_POINTS_PER_POINT_PUYO,
                           pg_numeral(tally->point_puyos).text);
  return g_string_free(text, FALSE);
}
