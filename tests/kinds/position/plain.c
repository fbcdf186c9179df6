#include "plain.h"

#include "base/bits.h"

static PgCell
cell_at(const PgGrid *grid, int place)
{
  return pg_grid_get(grid, place % grid->width, place / grid->width);
}

static guint64
around(const PgGrid *grid, int place)
{
  guint64 set = 0;

  for (int other = 0; other < grid->width * grid->height; other++) {
    if (ABS(other % grid->width - place % grid->width) <= 1 &&
        ABS(other / grid->width - place / grid->width) <= 1)
      set |= (guint64)1 << other;
  }
  return set;
}

PlainCount
plain_count(const PgPuzzle *position, PlainFacts facts)
{
  const PgGrid *grid = position->grid;
  int total = facts.total ? pg_position_get_total(position) : PG_NO_TOTAL;
  guint64 unknown = 0, flags = facts.mined, areas[PLAIN_MAX_PLACES], laid = 0;
  guint numbers[PLAIN_MAX_PLACES], n_numbers = 0;
  PlainCount count = {0};

  for (int place = 0; place < grid->width * grid->height; place++) {
    PgCell cell = cell_at(grid, place);

    unknown |= (guint64)(cell == PG_POSITION_COVERED) << place;
    flags |= (guint64)(cell == PG_POSITION_FLAG) << place;
    if (pg_position_cell_is_open(cell) && (facts.numbers >> place & 1)) {
      areas[n_numbers] = around(grid, place);
      numbers[n_numbers++] = pg_position_number_of(cell);
    }
  }
  unknown &= ~(facts.safe | facts.mined);
  count.safe = count.mined = unknown;
  do {
    gboolean fits = total == PG_NO_TOTAL || (int)pg_bits_count(laid | flags) == total;

    for (guint k = 0; fits && k < n_numbers; k++)
      fits = pg_bits_count((laid | flags) & areas[k]) == numbers[k];
    if (fits) {
      count.n_layouts++;
      count.safe &= ~laid;
      count.mined &= laid;
      for (guint64 rest = laid; rest != 0; rest &= rest - 1)
        count.with_mine[pg_lowest_bit(rest)]++;
    }
    laid = (laid - unknown) & unknown;
  } while (laid != 0);
  return count;
}

PgPuzzle *
position(const char *rows, int total)
{
  g_autoptr(PgPuzzle) puzzle = pg_kind_parse_literal(&pg_position_kind, rows, NULL);

  return pg_position_with_total(puzzle, total);
}

PgPuzzle *
random_position(PgRandom *random)
{
  int width = 1 + (int)pg_random_below(random, 10);
  int height = 1 + (int)pg_random_below(random, MIN(5, 26 / width));
  guint density = 10 + pg_random_below(random, 35), n_covered = 0;
  gboolean is_spoiled = pg_random_below(random, 4) == 0;
  g_autoptr(PgGrid) grid = pg_grid_new(width, height, PG_GRID_BYTES);
  guint64 mines = 0;
  int total;

  for (int place = 0; place < width * height; place++)
    mines |= (guint64)(pg_random_below(random, 100) < density) << place;
  for (int place = 0; place < width * height; place++) {
    gboolean is_mine = (mines >> place & 1) != 0;
    guint number = pg_bits_count(mines & around(grid, place));

    if (n_covered < PLAIN_MAX_COVERED && pg_random_below(random, 10) < (is_mine ? 9 : 4)) {
      n_covered++;
      continue;
    }
    if (is_spoiled && pg_random_below(random, 10) == 0)
      number = (number + 1) % 9;
    pg_grid_set(grid, place % width, place / width,
                is_mine ? PG_POSITION_FLAG : pg_position_cell_for(number));
  }
  total = (int)pg_bits_count(mines) + (is_spoiled ? (int)pg_random_below(random, 3) - 1 : 0);
  return pg_position_new(grid, pg_random_below(random, 3) == 0 ? PG_NO_TOTAL : total);
}
