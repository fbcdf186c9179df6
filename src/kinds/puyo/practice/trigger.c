#include "kinds/puyo/practice/trigger.h"

#include "kinds/puyo/nazo/landing.h"
#include "model/numbering.h"

#include <glib/gi18n.h>

static guint
count_chains(const PgNazoGame *game, const PgPuyoTurn *turn)
{
  g_autoptr(PgGrid) placed = pg_nazo_place(game->field, turn, turn->move);
  g_autoptr(PgPuzzle) field = pg_puzzle_with_grid(game->puzzle, placed);
  guint chains;

  pg_puyo_count_chains(field, &chains, NULL);
  return chains;
}

static int
count_needed(const PgTrigger *trigger)
{
  return (trigger->needed.pivot != PG_CELL_EMPTY) + (trigger->needed.second != PG_CELL_EMPTY);
}

static PgPuyoTurn
find_needed(const PgNazoGame *game, const PgPuyoTurn *pair, guint chains)
{
  const PgPuyoTurn parts[] = {
      {.move = pair->move},
      {.pivot = pair->pivot, .move = {PG_PUYO_UP, pair->move.column}},
      {.pivot = pair->second, .move = {PG_PUYO_UP, pg_nazo_second_column(pair->move)}},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
    if (count_chains(game, &parts[i]) == chains)
      return parts[i];
  }
  return *pair;
}

static void
try_pair(const PgNazoGame *game, const PgPuyoTurn *pair, PgTrigger *best)
{
  PgTrigger tried = {count_chains(game, pair), *pair};

  if (tried.chains == 0 || tried.chains < best->chains)
    return;
  tried.needed = find_needed(game, pair, tried.chains);
  if (tried.chains > best->chains || count_needed(&tried) < count_needed(best))
    *best = tried;
}

/* Down and left are up and right with the colours swapped, so they need no try. */
PgTrigger
pg_trigger_find(const PgNazoGame *game, const PgDeal *deal)
{
  PgTrigger best = {0};
  int heights[PG_PUYO_WIDTH];

  pg_nazo_measure_heights(game->field, heights);
  for (int place = 0; game->verdict == PG_NAZO_PLAYING && place < 2 * PG_PUYO_WIDTH; place++) {
    PgPuyoTurn pair = {.move = {place % 2 == 0 ? PG_PUYO_UP : PG_PUYO_RIGHT, place / 2}};

    if (!pg_nazo_can_reach(heights, pair.move))
      continue;
    for (guint a = 0; a < deal->n_colors; a++) {
      /* Two colours come first, since they leave a kept puzzle fewer solutions. */
      for (guint b = 1; b <= deal->n_colors; b++) {
        pair.pivot = deal->colors[a];
        pair.second = deal->colors[(a + b) % deal->n_colors];
        try_pair(game, &pair, &best);
      }
    }
  }
  return best;
}

char *
pg_trigger_describe(const PgTrigger *trigger)
{
  const PgPuyoTurn *needed = &trigger->needed;
  g_autofree char *place = NULL;

  if (trigger->chains == 0)
    return g_strdup(_("No pair sets off a chain."));
  if (count_needed(trigger) == 0)
    return g_strdup(_("It goes off when a pair lands."));
  if (count_needed(trigger) == 1) {
    /* Translators: where one puyo would set off a chain; %s is a colour. */
    return g_strdup_printf(_("Column %d: %s."), pg_column_number(needed->move.column),
                           _(pg_puyo_kind.cell_names[needed->pivot]));
  }
  place = pg_nazo_describe_move(needed, needed->move);
  return g_strdup_printf(_("%s."), place);
}

void
pg_trigger_add_hints(const PgTrigger *trigger, const PgGrid *field, GArray *movers)
{
  g_autoptr(PgGrid) placed = pg_nazo_place(field, &trigger->needed, trigger->needed.move);
  g_autoptr(GArray) added = pg_nazo_list_added(field, placed);

  for (guint i = 0; i < added->len; i++) {
    PgMover hint = g_array_index(added, PgMover, i);

    hint.spot.marks = PG_MARK_GHOST;
    hint.spot.share = pg_share(0, 1);
    hint.spot.figure = trigger->chains;
    g_array_append_val(movers, hint);
  }
}
