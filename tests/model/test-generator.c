#include "base/error.h"
#include "model/generator.h"
#include "toy.h"

/* One of `*data` puzzles, in one attempt of four. Attempts differ in length, so that they end out
 * of order. */
static PgPuzzle *
attempt_sometimes(PgRandom *random, const PgDeadline *deadline, gconstpointer data)
{
  guint number = pg_random_below(random, *(const guint *)data);

  if (pg_random_below(random, 4) > 0)
    return NULL;
  if (*(const guint *)data > 8)
    g_usleep(pg_random_below(random, 200));

  char row[9] = "";
  for (int x = 0; x < 8; x++)
    row[x] = (number >> x) & 1 ? 'a' : 'b';
  return toy_puzzle(row);
}

/* Succeeds, but too late. `data` is a cancellable to cancel first, or NULL. */
static PgPuzzle *
attempt_until_stopped(PgRandom *random, const PgDeadline *deadline, gconstpointer data)
{
  g_cancellable_cancel((GCancellable *)data);
  while (!pg_deadline_has_passed(deadline))
    g_usleep(100);
  return toy_puzzle("a");
}

static gboolean
accept_any(gconstpointer options, GError **error)
{
  return TRUE;
}

static const char *
advise_fewer(gconstpointer options)
{
  return "Ask for fewer.";
}

static const char *
advise_less(gconstpointer options)
{
  return "Ask for less.";
}

static const PgGenerator sometimes = {.check = accept_any, attempt_sometimes, advise_fewer};
static const PgGenerator too_late = {.check = accept_any, attempt_until_stopped, advise_less};

static void
test_order(void)
{
  const guint kinds = 64;
  const guint count = 40;
  g_autoptr(GPtrArray) expected = pg_puzzle_array_new();

  for (guint64 number = 0; expected->len < count; number++) {
    PgRandom random = pg_random_start(5, number);
    g_autoptr(PgPuzzle) puzzle = attempt_sometimes(&random, NULL, &kinds);

    if (puzzle != NULL &&
        !g_ptr_array_find_with_equal_func(expected, puzzle, (GEqualFunc)pg_puzzle_equal, NULL))
      g_ptr_array_add(expected, g_steal_pointer(&puzzle));
  }

  for (guint threads = 1; threads <= 8; threads *= 2) {
    PgProgress progress = {0};
    PgSearchLimits limits = {threads, .progress = &progress};
    g_autoptr(GPtrArray) puzzles = pg_generate(&sometimes, &kinds, count, 5, &limits, NULL);

    g_assert_cmpuint(puzzles->len, ==, count);
    for (guint i = 0; i < count; i++)
      g_assert_true(pg_puzzle_equal(puzzles->pdata[i], expected->pdata[i]));
    g_assert_cmpfloat(pg_progress_get(&progress), ==, 1);
  }
}

static void
test_too_few(void)
{
  const guint kinds = 3;
  g_autoptr(GError) error = NULL;

  g_assert_null(pg_generate(&sometimes, &kinds, 4, 1, &(PgSearchLimits){2}, &error));
  g_assert_error(error, PG_ERROR, PG_ERROR_GAVE_UP);
  g_assert_cmpstr(error->message, ==,
                  "Gave up: only 3 different puzzles were found. Ask for fewer.");
}

static void
test_time_limit(void)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(pg_generate(&too_late, NULL, 1, 1, &(PgSearchLimits){3, 0.01}, &error));
  g_assert_error(error, PG_ERROR, PG_ERROR_GAVE_UP);
  g_assert_cmpstr(error->message, ==,
                  "Gave up after 0.01 s without finding a puzzle. Ask for less.");
}

static void
test_cancel(void)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  /* During the run, and then before it. */
  for (int i = 0; i < 2; i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(
        pg_generate(&too_late, cancellable, 1, 1, &(PgSearchLimits){3, 0, cancellable}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/generator/order", test_order);
  g_test_add_func("/generator/too-few", test_too_few);
  g_test_add_func("/generator/time-limit", test_time_limit);
  g_test_add_func("/generator/cancel", test_cancel);
  return g_test_run();
}
