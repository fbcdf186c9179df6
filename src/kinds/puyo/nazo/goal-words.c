#include "kinds/puyo/nazo/goal-words.h"

#include "base/words.h"

#include <glib/gi18n.h>

/* Each colour has its own message, since many languages inflect the colour with the number. */
static const char *
name_puyos(int target, int n)
{
  switch (target) {
  case PG_PUYO_RED:
    return ngettext("red puyo", "red puyos", n);
  case PG_PUYO_GREEN:
    return ngettext("green puyo", "green puyos", n);
  case PG_PUYO_BLUE:
    return ngettext("blue puyo", "blue puyos", n);
  case PG_PUYO_YELLOW:
    return ngettext("yellow puyo", "yellow puyos", n);
  case PG_PUYO_PURPLE:
    return ngettext("purple puyo", "purple puyos", n);
  case PG_PUYO_ORANGE:
    return ngettext("orange puyo", "orange puyos", n);
  case PG_PUYO_TEAL:
    return ngettext("teal puyo", "teal puyos", n);
  case PG_PUYO_PINK:
    return ngettext("pink puyo", "pink puyos", n);
  case PG_PUYO_BROWN:
    return ngettext("brown puyo", "brown puyos", n);
  case PG_PUYO_GARBAGE:
    return ngettext("garbage puyo", "garbage puyos", n);
  case PG_PUYO_TARGET_COLORED:
    return ngettext("coloured puyo", "coloured puyos", n);
  default:
    return ngettext("puyo", "puyos", n);
  }
}

static const char *
name_all_puyos(int target)
{
  return name_puyos(target, 2);
}

static char *
describe_number(const PgPuyoGoal *goal, const char *number)
{
  const char *puyos = name_puyos(goal->color, goal->n);

  switch (goal->kind) {
  case PG_PUYO_GOAL_CHAIN:
    return g_strdup_printf(
        goal->or_more ? ngettext("Make at least %s chain.", "Make at least %s chains.", goal->n)
                      : ngettext("Make exactly %s chain.", "Make exactly %s chains.", goal->n),
        number);
  case PG_PUYO_GOAL_COLORS:
    return g_strdup_printf(goal->or_more ? ngettext("Pop at least %s colour at once.",
                                                    "Pop at least %s colours at once.", goal->n)
                                         : ngettext("Pop exactly %s colour at once.",
                                                    "Pop exactly %s colours at once.", goal->n),
                           number);
  case PG_PUYO_GOAL_TOTAL_COLORS:
    return g_strdup_printf(
        goal->or_more
            ? ngettext("Pop at least %s colour in all.", "Pop at least %s colours in all.", goal->n)
            : ngettext("Pop exactly %s colour in all.", "Pop exactly %s colours in all.", goal->n),
        number);
  case PG_PUYO_GOAL_COUNT:
    /* Translators: a number, then a noun such as "red puyos". */
    return g_strdup_printf(goal->or_more ? _("Pop at least %s %s at once.")
                                         : _("Pop exactly %s %s at once."),
                           number, puyos);
  case PG_PUYO_GOAL_TOTAL_COUNT:
    /* Translators: a number, then a noun such as "red puyos". */
    return g_strdup_printf(goal->or_more ? _("Pop at least %s %s in all.")
                                         : _("Pop exactly %s %s in all."),
                           number, puyos);
  case PG_PUYO_GOAL_PLACES:
    /* Translators: a number, then a noun such as "red puyos". */
    return g_strdup_printf(goal->or_more
                               ? ngettext("Pop at least %s group of %s at once.",
                                          "Pop at least %s groups of %s at once.", goal->n)
                               : ngettext("Pop exactly %s group of %s at once.",
                                          "Pop exactly %s groups of %s at once.", goal->n),
                           number, name_all_puyos(goal->color));
  case PG_PUYO_GOAL_CONNECT:
    /* Translators: a number, then a noun such as "red puyos". */
    return g_strdup_printf(goal->or_more ? _("Pop a group of at least %s %s.")
                                         : _("Pop a group of exactly %s %s."),
                           number, puyos);
  default:
    g_assert_not_reached();
  }
}

char *
pg_puyo_goal_describe(const PgPuyoGoal *goal)
{
  if (goal->kind == PG_PUYO_GOAL_NONE)
    return g_strdup(_("There is no goal."));
  if (goal->kind == PG_PUYO_GOAL_CLEAR) {
    /* Translators: %s is a noun such as "red puyos". */
    return g_strdup_printf(_("Clear all %s."), name_all_puyos(goal->clear));
  }

  g_autofree char *first = describe_number(goal, pg_numeral(goal->n).text);

  if (goal->clear == PG_PUYO_TARGET_NONE)
    return g_steal_pointer(&first);
  /* Translators: the sentence of a goal, then a noun such as "red puyos". */
  return g_strdup_printf(_("%s Clear all %s with it."), first, name_all_puyos(goal->clear));
}
