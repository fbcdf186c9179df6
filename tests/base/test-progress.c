#include "base/progress.h"

static void
test_fraction_stays_within_one(void)
{
  PgProgress progress = {0};

  pg_progress_set(&progress, 1, 4);
  g_assert_cmpfloat(pg_progress_get(&progress), ==, 0.25);
  pg_progress_set(&progress, 9, 4);
  g_assert_cmpfloat(pg_progress_get(&progress), ==, 1);
  pg_progress_set(&progress, G_MAXUINT64 / 2, G_MAXUINT64);
  g_assert_cmpfloat_with_epsilon(pg_progress_get(&progress), 0.5, 1e-5);
}

static void
test_no_total_changes_nothing(void)
{
  PgProgress progress = {0};

  pg_progress_set(&progress, 1, 2);
  pg_progress_set(&progress, 0, 0);
  pg_progress_set(NULL, 1, 4);
  g_assert_cmpfloat(pg_progress_get(&progress), ==, 0.5);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/progress/fraction-stays-within-one", test_fraction_stays_within_one);
  g_test_add_func("/progress/no-total-changes-nothing", test_no_total_changes_nothing);
  return g_test_run();
}
