#include "model/attempts.h"

#include "base/error.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MAX_REPEATS = 10000 /* After so many in a row, hardly a puzzle can be left. */
};

#define IDLE G_MAXUINT64

typedef struct {
  guint64 number;
  guint hash;
  PgPuzzle *puzzle;
} Success;

typedef struct {
  const PgAttempts *attempts;
  const PgSearchLimits *limits;
  guint count;
  guint64 seed;
  GCancellable *stop; /* Ends every attempt, whatever the reason. */

  GMutex lock;   /* For all that follows. */
  GCond stopped; /* Wakes the calling thread. */
  GCond wanted;  /* Wakes the workers that saw no need for another attempt. */
  guint64 next;
  guint64 *running; /* The number of each worker's attempt, or IDLE. */
  guint n_workers;
  GQueue waiting;   /* Successes, in order, for which an earlier attempt is still running. */
  GHashTable *seen; /* The successes that were accepted. */
  GPtrArray *puzzles;
  guint repeats;
  PgDeadline deadline; /* For the next puzzle. */
} Run;

static void
success_free(gpointer data)
{
  Success *success = data;

  pg_puzzle_unref(success->puzzle);
  g_free(success);
}

static guint
success_hash(gconstpointer success)
{
  return ((const Success *)success)->hash;
}

static gboolean
success_equal(gconstpointer a, gconstpointer b)
{
  return pg_puzzle_same_problem(((const Success *)a)->puzzle, ((const Success *)b)->puzzle);
}

static int
success_compare(gconstpointer a, gconstpointer b, gpointer data)
{
  return ((const Success *)a)->number < ((const Success *)b)->number ? -1 : 1;
}

static guint
hash_grid(const PgGrid *grid)
{
  guint64 hash = 0;

  for (int y = 0; y < grid->height; y++) {
    const guint8 *row = pg_grid_row(grid, y);

    for (gsize i = 0; i < grid->stride; i += sizeof(guint64)) {
      guint64 word;
      memcpy(&word, row + i, sizeof word);
      hash = pg_random_next(&(PgRandom){hash ^ word});
    }
  }
  return (guint)hash;
}

static Success *
make_attempt(const Run *run, guint64 number)
{
  PgRandom random = pg_random_start(run->seed, number);
  PgDeadline deadline = {G_MAXINT64, run->stop};
  PgPuzzle *puzzle = run->attempts->attempt(&random, &deadline, run->attempts->data);

  if (puzzle == NULL)
    return NULL;
  return g_memdup2(&(Success){number, hash_grid(puzzle->grid), puzzle}, sizeof(Success));
}

static gboolean
is_over(const Run *run)
{
  return run->puzzles->len == run->count || run->repeats == MAX_REPEATS ||
         g_cancellable_is_cancelled(run->stop);
}

static gboolean
is_first_in_line(const Run *run, const Success *success)
{
  for (guint i = 0; i < run->n_workers; i++) {
    if (run->running[i] < success->number)
      return FALSE;
  }
  return TRUE;
}

static void
accept_successes(Run *run)
{
  while (!is_over(run) && run->waiting.head != NULL &&
         is_first_in_line(run, run->waiting.head->data)) {
    Success *success = g_queue_pop_head(&run->waiting);

    if (g_hash_table_add(run->seen, success)) {
      g_ptr_array_add(run->puzzles, pg_puzzle_ref(success->puzzle));
      pg_progress_set(run->limits->progress, run->puzzles->len, run->count);
      run->deadline = pg_deadline_start(run->limits);
      run->repeats = 0;
    } else {
      run->repeats++;
      g_cond_broadcast(&run->wanted);
    }
  }
}

static gpointer
work(gpointer data)
{
  Run *run = data;

  g_mutex_lock(&run->lock);
  guint64 *running = &run->running[run->n_workers++];
  *running = IDLE;

  while (!is_over(run)) {
    /* Unless some of those are repeats, nothing that is begun now will be needed. */
    if (run->puzzles->len + run->waiting.length >= run->count) {
      g_cond_wait(&run->wanted, &run->lock);
      continue;
    }

    guint64 number = *running = run->next++;
    g_mutex_unlock(&run->lock);
    Success *success = make_attempt(run, number);
    g_mutex_lock(&run->lock);

    *running = IDLE;
    if (success != NULL)
      g_queue_insert_sorted(&run->waiting, success, success_compare, NULL);
    accept_successes(run);
  }

  g_cond_broadcast(&run->wanted);
  g_cond_signal(&run->stopped);
  g_mutex_unlock(&run->lock);
  return NULL;
}

static void
pass_on_cancel(GCancellable *cancellable, gpointer stop)
{
  g_cancellable_cancel(stop);
}

/* The calling thread keeps the time, since the deadline moves while attempts are under way. */
static void
supervise(Run *run)
{
  g_autoptr(GPtrArray) workers = g_ptr_array_new();

  for (guint i = 0; i < run->limits->threads; i++)
    g_ptr_array_add(workers, g_thread_new("attempts", work, run));

  g_mutex_lock(&run->lock);
  while (!is_over(run) && !pg_deadline_has_passed(&run->deadline))
    g_cond_wait_until(&run->stopped, &run->lock, run->deadline.time);
  g_cancellable_cancel(run->stop);
  g_mutex_unlock(&run->lock);

  for (guint i = 0; i < workers->len; i++)
    g_thread_join(workers->pdata[i]);
}

static void
give_up(const Run *run, GError **error)
{
  guint found = run->puzzles->len;
  g_autofree char *cause = NULL;

  if (run->repeats == MAX_REPEATS)
    cause = g_strdup_printf(ngettext("Gave up: only %u different puzzle was found.",
                                     "Gave up: only %u different puzzles were found.", found),
                            found);
  else if (found > 0)
    cause = g_strdup_printf(_("Gave up on puzzle %u of %u after %g s."), found + 1, run->count,
                            run->limits->seconds);
  else
    cause =
        g_strdup_printf(_("Gave up after %g s without finding a puzzle."), run->limits->seconds);
  pg_fail(error, PG_ERROR_GAVE_UP, 0, "%s %s", cause, run->attempts->advice);
}

GPtrArray *
pg_attempts_run(const PgAttempts *attempts, guint count, guint64 seed, const PgSearchLimits *limits,
                GError **error)
{
  g_autoptr(GCancellable) stop = g_cancellable_new();
  g_autoptr(GPtrArray) puzzles = pg_puzzle_array_new();
  g_autoptr(GHashTable) seen =
      g_hash_table_new_full(success_hash, success_equal, success_free, NULL);
  g_autofree guint64 *running = g_new(guint64, limits->threads);
  Run run = {
      .attempts = attempts,
      .limits = limits,
      .count = count,
      .seed = seed,
      .stop = stop,
      .running = running,
      .seen = seen,
      .puzzles = puzzles,
      .deadline = pg_deadline_start(limits),
  };
  gulong handler = 0;

  g_mutex_init(&run.lock);
  g_cond_init(&run.stopped);
  g_cond_init(&run.wanted);
  if (limits->cancellable != NULL)
    handler = g_cancellable_connect(limits->cancellable, G_CALLBACK(pass_on_cancel), stop, NULL);

  supervise(&run);

  g_cancellable_disconnect(limits->cancellable, handler);
  g_queue_clear_full(&run.waiting, success_free);
  g_cond_clear(&run.wanted);
  g_cond_clear(&run.stopped);
  g_mutex_clear(&run.lock);

  if (g_cancellable_set_error_if_cancelled(limits->cancellable, error))
    return NULL;
  if (puzzles->len < count) {
    give_up(&run, error);
    return NULL;
  }
  return g_steal_pointer(&puzzles);
}
