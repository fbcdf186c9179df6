#include "kinds/puyo/practice/deal.h"

#include "base/bits.h"
#include "base/random.h"
#include "model/transforms.h"

enum {
  USUAL_COLORS = 4,
  PUYOS_PER_COLOR = 64,
  OPENING_PUYOS = 4,
};

PgDeal
pg_deal_for_field(const PgGrid *field, guint32 seed)
{
  PgDeal deal = {seed, USUAL_COLORS, {PG_PUYO_RED, PG_PUYO_GREEN, PG_PUYO_BLUE, PG_PUYO_YELLOW}};
  guint used = pg_cells_values_in(field, pg_grid_bounds(field));

  for (PgCell color = PG_PUYO_PURPLE; pg_puyo_is_color(color); color++) {
    guint place = 0;

    if (!(used >> color & 1))
      continue;
    while (place < deal.n_colors && used >> deal.colors[place] & 1)
      place++;
    deal.colors[place] = color;
    deal.n_colors = MAX(deal.n_colors, place + 1);
  }
  return deal;
}

static void
swap(PgCell *bag, guint a, guint b)
{
  PgCell held = bag[a];

  bag[a] = bag[b];
  bag[b] = held;
}

/* Where the first four puyos all differ, the fourth changes places with the next that repeats one.
 */
static void
soften_opening(PgCell *bag)
{
  guint colors = 1U << bag[0] | 1U << bag[1] | 1U << bag[2];
  guint other = OPENING_PUYOS - 1;

  if (pg_bits_count(colors) < OPENING_PUYOS - 1)
    return;
  while ((colors & 1U << bag[other]) == 0)
    other++;
  swap(bag, OPENING_PUYOS - 1, other);
}

PgPuyoTurn
pg_deal_get_pair(const PgDeal *deal, guint index)
{
  guint n_puyos = deal->n_colors * PUYOS_PER_COLOR;
  guint n_pairs = n_puyos / 2;
  guint first = 2 * (index % n_pairs);
  PgRandom random = pg_random_start(deal->seed, index / n_pairs);
  PgCell bag[PG_PUYO_N_COLORS * PUYOS_PER_COLOR] = {0};

  for (guint i = 0; i < n_puyos; i++) {
    bag[i] = deal->colors[i / PUYOS_PER_COLOR];
    swap(bag, i, pg_random_below(&random, i + 1));
  }
  if (index < n_pairs)
    soften_opening(bag);
  return (PgPuyoTurn){.pivot = bag[first], .second = bag[first + 1]};
}
