#include "kinds/puyo/caption.h"

#include "base/words.h"

#include <glib/gi18n.h>

enum {
  MAX_LISTED_GROUPS = 3
};

/* A message for each colour, since many languages inflect the colour with the number. */
char *
pg_puyo_describe_group(PgCell color, guint size)
{
  PgNumeral numeral = pg_numeral(size);

  switch (color) {
  case PG_PUYO_RED:
    /* Translators: %s is how many puyos a group has. */
    return g_strdup_printf(ngettext("%s red", "%s red", size), numeral.text);
  case PG_PUYO_GREEN:
    /* Translators: %s is how many puyos a group has. */
    return g_strdup_printf(ngettext("%s green", "%s green", size), numeral.text);
  case PG_PUYO_BLUE:
    /* Translators: %s is how many puyos a group has. */
    return g_strdup_printf(ngettext("%s blue", "%s blue", size), numeral.text);
  case PG_PUYO_YELLOW:
    /* Translators: %s is how many puyos a group has. */
    return g_strdup_printf(ngettext("%s yellow", "%s yellow", size), numeral.text);
  case PG_PUYO_PURPLE:
    /* Translators: %s is how many puyos a group has. */
    return g_strdup_printf(ngettext("%s purple", "%s purple", size), numeral.text);
  case PG_PUYO_ORANGE:
    /* Translators: %s is how many puyos a group has. */
    return g_strdup_printf(ngettext("%s orange", "%s orange", size), numeral.text);
  case PG_PUYO_TEAL:
    /* Translators: %s is how many puyos a group has. */
    return g_strdup_printf(ngettext("%s teal", "%s teal", size), numeral.text);
  case PG_PUYO_PINK:
    /* Translators: %s is how many puyos a group has. */
    return g_strdup_printf(ngettext("%s pink", "%s pink", size), numeral.text);
  case PG_PUYO_BROWN:
    /* Translators: %s is how many puyos a group has. */
    return g_strdup_printf(ngettext("%s brown", "%s brown", size), numeral.text);
  default:
    g_assert_not_reached();
  }
}

static char *
describe_groups(const GArray *groups, guint n_puyos)
{
  char *parts[MAX_LISTED_GROUPS + 1] = {NULL};

  if (groups->len <= MAX_LISTED_GROUPS) {
    for (guint i = 0; i < groups->len; i++) {
      const PgPuyoGroup *group = &g_array_index(groups, PgPuyoGroup, i);

      parts[i] = pg_puyo_describe_group(group->color, group->cells->len);
    }
  } else {
    parts[0] = g_strdup_printf(ngettext("%s group", "%s groups", groups->len),
                               pg_numeral(groups->len).text);
    parts[1] = g_strdup_printf(ngettext("%s puyo", "%s puyos", n_puyos), pg_numeral(n_puyos).text);
  }

  /* Translators: goes between the items of "4 red, 5 blue" and "6 groups, 25 puyos". */
  char *text = g_strjoinv(C_("list separator", ", "), parts);
  for (int i = 0; i < MAX_LISTED_GROUPS; i++)
    g_free(parts[i]);
  return text;
}

PgCaption
pg_puyo_describe_link(const GArray *groups, gint64 score)
{
  PgCaption caption = {.icon.cell = g_array_index(groups, PgPuyoGroup, 0).color};
  guint n_puyos = 0;

  for (guint i = 0; i < groups->len; i++) {
    const GArray *cells = g_array_index(groups, PgPuyoGroup, i).cells;

    n_puyos += cells->len;
    for (guint j = 0; j < cells->len; j++) {
      PgPoint cell = g_array_index(cells, PgPoint, j);
      caption.focus = pg_rect_union(caption.focus, (PgRect){cell.x, cell.y, 1, 1});
    }
  }

  caption.text = describe_groups(groups, n_puyos);
  caption.figure = g_strdup_printf("+%s", pg_numeral(score).text);
  return caption;
}
