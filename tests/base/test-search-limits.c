#include "base/random.h"
#include "base/search-limits.h"

static void
test_deadline(void)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  PgDeadline endless = pg_deadline_start(PG_SEARCH_UNLIMITED);
  PgDeadline distant = pg_deadline_start(&(PgSearchLimits){1, 1e300, cancellable});
  PgDeadline instant = pg_deadline_start(&(PgSearchLimits){1, 1e-9});

  g_assert_false(pg_deadline_has_passed(&endless));
  g_assert_false(pg_deadline_has_passed(&distant));
  g_assert_true(pg_deadline_has_passed(&instant));
  g_cancellable_cancel(cancellable);
  g_assert_true(pg_deadline_has_passed(&distant));
}

static void
test_random(void)
{
  PgRandom reference = {0};
  PgRandom first = pg_random_start(1, 2);
  PgRandom swapped = pg_random_start(2, 1);
  guint seen = 0;

  /* SplitMix64's published first value. */
  g_assert_cmphex(pg_random_next(&reference), ==, G_GUINT64_CONSTANT(0xe220a8397b1dcdaf));
  g_assert_cmphex(first.state, !=, swapped.state);
  for (int i = 0; i < 200; i++)
    seen |= 1U << pg_random_below(&first, 5);
  g_assert_cmphex(seen, ==, 0x1f);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/effort/deadline", test_deadline);
  g_test_add_func("/effort/random", test_random);
  return g_test_run();
}
