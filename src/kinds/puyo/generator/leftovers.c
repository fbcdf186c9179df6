#include "kinds/puyo/generator/leftovers.h"

#include "kinds/puyo/generator/chain.h"

enum {
  MAX_SCATTERED = 10,
  MAX_CRAMPED = 2,
  MAX_UNPACKED = 2,
  MAX_DROPS = 600, /* With few colours, no puyo may fit the last cells. */
};

typedef struct {
  int count;
  int draws;        /* A puyo goes to the outermost of so many random columns. */
  gboolean doubles; /* Whether most puyos come two at a time. */
} Pile;

static int
count_spare_cells(const PgPuyoGeneratorOptions *options)
{
  return pg_plane_count(pg_field_room(options->tsu)) - PG_FIELD_POP * options->chains;
}

static int
count_missing_colors(const PgPuyoGeneratorOptions *options)
{
  return MAX(options->colors - options->chains, 0);
}

/* Fails if the column is full or the puyo would pop. */
static gboolean
drop(PgPuyoBitboard *field, PgPlane room, int x, PgCell color)
{
  PgPlane cell = pg_field_cell(x, pg_field_height(field, x)) & room;
  PgPuyoBitboard after = *field;

  pg_field_paint(&after, cell, color);
  if (!pg_plane_any(cell) || pg_field_pops(&after))
    return FALSE;
  *field = after;
  return TRUE;
}

static int
choose_column(const PgPuyoBitboard *field, int draws, PgRandom *random)
{
  int x = (int)pg_random_below(random, PG_PUYO_WIDTH);

  for (int i = 1; i < draws; i++) {
    int other = (int)pg_random_below(random, PG_PUYO_WIDTH);

    if (ABS(other - PG_FIELD_ENTRY_COLUMN) > ABS(x - PG_FIELD_ENTRY_COLUMN) &&
        pg_field_height(field, other) < PG_PUYO_TSU_HEIGHT)
      x = other;
  }
  return x;
}

static PgPuyoBitboard
pile_up(const PgPuyoGeneratorOptions *options, Pile pile, PgRandom *random)
{
  PgPuyoBitboard field = {0};
  PgPlane room = pg_field_room(options->tsu);
  guint first_color = pg_random_below(random, options->colors);
  int n_placed = 0;

  for (int i = 0; i < MAX_DROPS && n_placed < pile.count; i++) {
    gboolean missing = n_placed < count_missing_colors(options);
    PgCell color = PG_PUYO_RED + (missing ? (first_color + n_placed) % options->colors
                                          : pg_random_below(random, options->colors));
    int x = choose_column(&field, pile.draws, random);

    n_placed += drop(&field, room, x, color);
    if (pile.doubles && !missing && n_placed < pile.count && pg_random_below(random, 4) > 0)
      n_placed += drop(&field, room, x, color);
  }
  return field;
}

PgPuyoBitboard
pg_leftovers_scatter(const PgPuyoGeneratorOptions *options, PgRandom *random)
{
  int fewest = count_missing_colors(options);
  int most = MIN(count_spare_cells(options) / 2,
                 pg_chain_is_cramped(options) ? MAX_CRAMPED : MAX_SCATTERED);
  Pile pile = {.count = fewest + (int)pg_random_below(random, most - fewest + 1), .draws = 1};

  return pile_up(options, pile, random);
}

PgPuyoBitboard
pg_leftovers_pack(const PgPuyoGeneratorOptions *options, PgRandom *random)
{
  /* Where the pairs outnumber the chain's own puyos, some come of these. A pair of one colour
   * cannot be turned over for a second solution. */
  Pile pile = {
      .count = count_spare_cells(options) - (int)pg_random_below(random, MAX_UNPACKED + 1),
      .draws = 3,
      .doubles = options->pairs > 2 * options->chains,
  };

  return pile_up(options, pile, random);
}
