#include "kinds/puyo/sentences.h"

#include "base/words.h"
#include "kinds/puyo/caption.h"

#include <glib/gi18n.h>

static char *
tell_search(const PgPuyoRound *round)
{
  int hidden_rows = pg_puyo_get_setup(round->puzzle)->rules.hidden_rows;

  if (round->n_columns < round->field->width)
    return g_strdup_printf(ngettext("A new search scans only the %d column that changed",
                                    "A new search scans only the %d columns that changed",
                                    round->n_columns),
                           round->n_columns);
  if (round->before.chains > 0)
    return g_strdup(_("The field has changed: a new search starts, with nothing visited"));
  if (hidden_rows > 0)
    return g_strdup(ngettext("The search starts below the hidden row, where nothing pops",
                             "The search starts below the hidden rows, where nothing pops",
                             hidden_rows));
  return g_strdup(_("The search starts at the top left, with nothing visited"));
}

static char *
tell_verdict(PgCell color, guint size, gboolean pops)
{
  g_autofree char *group = pg_puyo_describe_group(color, size);

  if (pops) {
    /* Translators: %s is a group, such as "4 red". */
    return g_strdup_printf(ngettext("%s: enough, it will pop", "%s: enough, they will pop", size),
                           group);
  }
  /* Translators: %s is a group, such as "3 red". */
  return g_strdup_printf(ngettext("%s: too few, it stays", "%s: too few, they stay", size), group);
}

/* `groups` is what pops, in words. */
static char *
tell_pop(const PgPuyoRound *round, const char *groups)
{
  guint cleared = 0;
  guint cracked = 0;

  for (int y = 0; y < round->field->height; y++) {
    for (int x = 0; x < round->field->width; x++) {
      PgCell before = pg_grid_get(round->field, x, y);
      PgCell after = pg_grid_get(round->popped, x, y);

      if (before != after && !pg_puyo_is_color(before)) {
        cleared += after == PG_CELL_EMPTY;
        cracked += after != PG_CELL_EMPTY;
      }
    }
  }

  /* Translators: in this and the next three, the first %s is a list such as "4 red, 5 blue". */
  if (cleared == 0 && cracked == 0)
    return g_strdup_printf(_("%s: all pop at once"), groups);
  if (cracked == 0)
    return g_strdup_printf(ngettext("%s: all pop at once, and clear %s piece beside them",
                                    "%s: all pop at once, and clear %s pieces beside them",
                                    cleared),
                           groups, pg_numeral(cleared).text);
  if (cleared == 0)
    return g_strdup_printf(ngettext("%s: all pop at once, and turn %s hard puyo into garbage",
                                    "%s: all pop at once, and turn %s hard puyos into garbage",
                                    cracked),
                           groups, pg_numeral(cracked).text);
  return g_strdup_printf(_("%s: all pop at once, and clear or crack the pieces beside them"),
                         groups);
}

static PgCaption
describe_pop(const PgPuyoRound *round)
{
  PgCaption caption =
      pg_puyo_describe_link(round->groups, round->after.score - round->before.score);
  g_autofree char *groups = caption.text;

  caption.text = tell_pop(round, groups);
  return caption;
}

/* Gives the caption the icon and focus of what falls in `field`. Returns how many pieces do. */
static guint
focus_on_falls(const PgGrid *field, PgCaption *caption)
{
  g_autoptr(GArray) falls = pg_puyo_list_falls(field);

  for (guint i = 0; i < falls->len; i++) {
    PgPuyoFall fall = g_array_index(falls, PgPuyoFall, i);

    caption->focus = pg_rect_union(caption->focus, (PgRect){fall.x, fall.to, 1, 1});
    caption->icon =
        (PgSpot){.cell = pg_grid_get(field, fall.x, fall.from), .marks = PG_MARK_FLOATING};
  }
  return falls->len;
}

static PgCaption
describe_fall(const PgPuyoRound *round)
{
  PgCaption caption = {0};
  guint count = focus_on_falls(round->popped, &caption);

  if (count == 0)
    caption.text = g_strdup(_("No piece is left above a gap: nothing falls"));
  else
    caption.text = g_strdup_printf(
        ngettext("%s piece falls into the gap below", "%s pieces fall into the gaps below", count),
        pg_numeral(count).text);
  return caption;
}

PgCaption
pg_puyo_describe_first_fall(const PgGrid *drawing)
{
  PgCaption caption = {0};
  guint count = focus_on_falls(drawing, &caption);

  caption.text = g_strdup_printf(ngettext("%s floating piece falls before the first search",
                                          "%s floating pieces fall before the first search", count),
                                 pg_numeral(count).text);
  return caption;
}

static char *
tell_end(PgPuyoOutcome outcome)
{
  if (outcome.chains == 0)
    return g_strdup(_("No group is large enough: nothing pops"));
  if (outcome.all_clear)
    return g_strdup_printf(ngettext("The field is empty: the chain ends after %s link",
                                    "The field is empty: the chain ends after %s links",
                                    outcome.chains),
                           pg_numeral(outcome.chains).text);
  return g_strdup_printf(ngettext("No group is large enough: the chain ends after %s link",
                                  "No group is large enough: the chain ends after %s links",
                                  outcome.chains),
                         pg_numeral(outcome.chains).text);
}

static char *
tell_search_event(const PgPuyoRound *round, guint step, PgCell color)
{
  const PgTraceEntry *entry = pg_trace_log_get(round->log, step);
  int row = entry->cell.y + 1;
  int column = entry->cell.x + 1;

  switch (entry->event) {
  case PG_PUYO_SEARCHING:
    return tell_search(round);
  case PG_PUYO_STARTED:
    return g_strdup_printf(_("Row %d, column %d is not visited yet: it starts a group"), row,
                           column);
  case PG_PUYO_TOOK:
    return g_strdup_printf(_("Row %d, column %d leaves the queue to look at its four sides"), row,
                           column);
  case PG_PUYO_JOINED:
    return g_strdup_printf(_("Row %d, column %d has the same colour: it joins the queue"), row,
                           column);
  case PG_PUYO_DONE:
    return tell_end(round->after);
  default:
    return tell_verdict(color, pg_puyo_round_get_group_size(round, step),
                        entry->event == PG_PUYO_COLLECTED);
  }
}

PgCaption
pg_puyo_describe_event(const PgPuyoRound *round, guint step)
{
  PgPuyoEvent event = pg_trace_log_get(round->log, step)->event;
  PgCaption caption = {.focus = pg_trace_log_get_focus(round->log, step)};

  if (event == PG_PUYO_POPPED)
    return describe_pop(round);
  if (event == PG_PUYO_FELL)
    return describe_fall(round);
  if (!pg_rect_is_empty(caption.focus))
    caption.icon.cell = pg_grid_get(round->field, caption.focus.x, caption.focus.y);
  caption.text = tell_search_event(round, step, caption.icon.cell);
  return caption;
}
