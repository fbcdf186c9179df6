#include "base/parallel.h"

enum {
  COUNT = 100
};

static void
count_call(guint index, gpointer calls)
{
  g_atomic_int_inc(&((int *)calls)[index]);
}

static void
test_calls_each_index_once(void)
{
  int calls[COUNT] = {0};

  pg_parallel_for(COUNT, 4, &(PgDeadline){G_MAXINT64}, count_call, calls);
  for (int i = 0; i < COUNT; i++)
    g_assert_cmpint(calls[i], ==, 1);
}

static void
test_does_only_the_first_when_late(void)
{
  int calls[COUNT] = {0};

  pg_parallel_for(COUNT, 1, &(PgDeadline){0}, count_call, calls);
  for (int i = 0; i < COUNT; i++)
    g_assert_cmpint(calls[i], ==, i == 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/parallel/calls-each-index-once", test_calls_each_index_once);
  g_test_add_func("/parallel/does-only-the-first-when-late", test_does_only_the_first_when_late);
  return g_test_run();
}
