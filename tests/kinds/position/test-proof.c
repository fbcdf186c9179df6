/* Each step of a proof is held to brute force: its numbers force it, and no fewer would. */
#include "base/bits.h"
#include "kinds/position/proof.h"
#include "plain.h"

static guint64
get_cited(const PgPositionProof *proof, guint step)
{
  const PgPositionStep *made = &g_array_index(proof->steps, PgPositionStep, step - 1);
  guint64 set = 0;

  for (guint k = made->clues_end - made->argument.n_numbers; k < made->clues_end; k++)
    set |= (guint64)1 << proof->chances->clue_places[g_array_index(proof->clues, guint32, k)];
  return set;
}

static guint64
get_settled(const PgPositionProof *proof, guint step)
{
  const PgGrid *grid = proof->chances->grid;
  guint64 set = 0;

  for (int place = 0; place < grid->width * grid->height; place++) {
    PgPoint cell = {place % grid->width, place / grid->width};

    if (pg_grid_get(grid, cell.x, cell.y) == PG_POSITION_COVERED &&
        proof->step_of[pg_chances_index_of(proof->chances, cell)] == step)
      set |= (guint64)1 << place;
  }
  return set;
}

/* Whether any `size` of the numbers settle one of `cells`, or conflict if `cells` is empty. */
static gboolean
fewer_would_do(const PgPuzzle *puzzle, const PgChances *chances, PlainFacts facts, guint size,
               guint64 cells)
{
  for (guint set = 0; set < 1U << chances->clues.n_clues; set++) {
    if (pg_bits_count(set) != size)
      continue;
    facts.numbers = 0;
    for (guint rest = set; rest != 0; rest &= rest - 1)
      facts.numbers |= (guint64)1 << chances->clue_places[pg_lowest_bit(rest)];

    PlainCount count = plain_count(puzzle, facts);

    if (cells == 0 ? count.n_layouts == 0 : ((count.safe | count.mined) & cells) != 0)
      return TRUE;
  }
  return FALSE;
}

static void
check_steps(const PgPuzzle *puzzle, const PgPositionProof *proof, guint *n_by_reason)
{
  PlainCount truth = plain_count(puzzle, ALL_FACTS);
  PgDeadline never = pg_deadline_start(PG_SEARCH_UNLIMITED);
  PlainFacts known = {0};
  guint hardest = 0, level = 0;

  for (guint step = 1; step <= proof->steps->len; step++) {
    PgArgument argument = g_array_index(proof->steps, PgPositionStep, step - 1).argument;
    guint64 settled = get_settled(proof, step);
    PlainCount count;

    known.total = FALSE;
    if (argument.reason == PG_REASON_TOTAL) {
      known.numbers = G_MAXUINT64;
      count = plain_count(puzzle, known);
      g_assert_cmpuint(count.safe | count.mined, ==, 0);
      known.total = TRUE;
    } else {
      g_assert_cmpuint(argument.reason, ==, MIN(argument.n_numbers, 3));
    }
    known.numbers = get_cited(proof, step);
    count = plain_count(puzzle, known);
    g_assert_cmpuint(pg_bits_count(settled & count.safe), ==, argument.safe);
    g_assert_cmpuint(pg_bits_count(settled & count.mined), ==, argument.mines);
    g_assert_cmpuint(pg_bits_count(settled), ==, argument.safe + argument.mines);
    if (argument.n_numbers > (known.total ? 0 : 1))
      g_assert_false(
          fewer_would_do(puzzle, proof->chances, known, argument.n_numbers - 1, settled));

    known.safe |= settled & count.safe;
    known.mined |= settled & count.mined;
    n_by_reason[argument.reason]++;
    hardest = MAX(hardest, argument.reason);
    level = argument.safe > 0 ? hardest : level;
  }
  g_assert_cmpuint(known.safe, ==, truth.safe);
  g_assert_cmpuint(known.mined, ==, truth.mined);
  g_assert_cmpuint(pg_position_find_level(proof->chances, &never), ==, level);
}

static void
check_conflict(const PgPuzzle *puzzle, const PgPositionProof *proof)
{
  PgArgument argument = g_array_index(proof->steps, PgPositionStep, 0).argument;
  PlainFacts facts = {get_cited(proof, 1), argument.reason == PG_REASON_TOTAL};

  g_assert_cmpuint(plain_count(puzzle, facts).n_layouts, ==, 0);
  for (guint64 rest = facts.numbers; rest != 0; rest &= rest - 1) {
    PlainFacts fewer = {facts.numbers & ~(rest & -rest), facts.total};

    g_assert_cmpuint(plain_count(puzzle, fewer).n_layouts, >, 0);
  }
}

static void
test_steps_use_the_fewest_numbers(void)
{
  guint n_by_reason[PG_REASON_TOTAL + 1] = {0};

  for (guint seed = 0; seed < (g_test_thorough() ? 100000U : 3000); seed++) {
    PgRandom random = pg_random_start(21, seed);
    g_autoptr(PgPuzzle) puzzle = random_position(&random);
    g_autoptr(PgChances) chances = pg_chances_of(puzzle, NULL);
    g_autoptr(PgPositionProof) proof = pg_position_prove(chances, NULL);

    if (chances->verdict == PG_LAYOUTS_NONE)
      check_conflict(puzzle, proof);
    else if (chances->clues.n_clues <= 12)
      check_steps(puzzle, proof, n_by_reason);
  }
  for (PgReason reason = PG_REASON_NUMBER; reason <= PG_REASON_TOTAL; reason++)
    g_assert_cmpuint(n_by_reason[reason], >=, 10);
}

/* In one row, 1s alternate with covered cells. The ends disagree, through every number between. */
static void
test_a_conflict_may_span_many_numbers(void)
{
  g_autoptr(PgGrid) grid = pg_grid_new(203, 1, PG_GRID_BYTES);

  for (int x = 0; x < grid->width; x += 2)
    pg_grid_set(grid, x, 0, x == grid->width - 1 ? PG_POSITION_ZERO : 1);

  g_autoptr(PgPuzzle) puzzle = pg_position_new(grid, PG_NO_TOTAL);
  g_autoptr(PgChances) chances = pg_chances_of(puzzle, NULL);
  g_autoptr(PgPositionProof) proof = pg_position_prove(chances, NULL);

  g_assert_cmpint(chances->verdict, ==, PG_LAYOUTS_NONE);
  g_assert_cmpuint(proof->clues->len, ==, 102);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/proof/fewest-numbers", test_steps_use_the_fewest_numbers);
  g_test_add_func("/proof/long-conflict", test_a_conflict_may_span_many_numbers);
  return g_test_run();
}
