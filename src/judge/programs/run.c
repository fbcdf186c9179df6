#include "judge/programs/run.h"

#include "judge/programs/usage.h"
#include "judge/programs/warden.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <sys/wait.h>
#include <unistd.h>

#define MEASURE_MILLISECONDS 25
/* Of standard error, this much of the start and of the end is kept. */
#define ERRORS_PART 4096
#define MAX_STACK_MEGABYTES 256

typedef struct {
  PgWarden warden;
  PgLimits limits;
  GString *output, *errors;
  gboolean errors_cut;
  double seconds;      /* Of processor time. */
  double idle_seconds; /* Spent asleep or blocked, which a loaded machine does not add to. */
  double wall_seconds;
  guint64 peak_bytes;
} Watch;

/* Returns whether there may be more to read at once. Closes the pipe at its end. */
static gboolean
read_some(int *pipe, GString *text)
{
  char buffer[65536];

  if (*pipe < 0)
    return FALSE;
  gssize length = TEMP_FAILURE_RETRY(read(*pipe, buffer, sizeof buffer));
  if (length > 0) {
    g_string_append_len(text, buffer, length);
  } else if (length == 0 || errno != EAGAIN) {
    close(*pipe);
    *pipe = -1;
  }
  return length > 0;
}

static gboolean
read_pipes(Watch *watch)
{
  gboolean more = read_some(&watch->warden.output, watch->output);

  more |= read_some(&watch->warden.errors, watch->errors);
  gssize excess = (gssize)watch->errors->len - ERRORS_PART - ERRORS_PART;
  if (excess > 0) {
    g_string_erase(watch->errors, ERRORS_PART, excess);
    watch->errors_cut = TRUE;
  }
  return more;
}

static void
drain_pipes(Watch *watch)
{
  /* A pipe holds 1 MiB at most. The bound is for a writer that the warden could not end. */
  for (int i = 0; i < 32 && read_pipes(watch); i++)
    continue;
  if (watch->warden.output >= 0)
    close(watch->warden.output);
  if (watch->warden.errors >= 0)
    close(watch->warden.errors);
}

static void
measure(Watch *watch, double elapsed)
{
  PgUsage usage = pg_usage_measure(watch->warden.pid);

  /* A long gap means that Popgrid was paused, and the program may have waited for it. */
  elapsed = MIN(elapsed, 0.25);
  watch->wall_seconds += elapsed;
  if (!usage.busy)
    watch->idle_seconds += elapsed;
  watch->seconds = MAX(watch->seconds, usage.seconds);
  watch->peak_bytes = MAX(watch->peak_bytes, usage.bytes);
}

/* PG_RUN_FINISHED if none is passed. */
static PgRunEnd
passed_limit(const Watch *watch)
{
  double seconds = watch->limits.seconds;

  if (watch->output->len > watch->limits.output_bytes)
    return PG_RUN_OUT_OF_OUTPUT;
  if (watch->peak_bytes > (guint64)watch->limits.megabytes << 20)
    return PG_RUN_OUT_OF_MEMORY;
  if (watch->limits.deadline != 0 && g_get_monotonic_time() >= watch->limits.deadline)
    return PG_RUN_OUT_OF_TIME;
  if (watch->seconds > seconds || watch->idle_seconds > seconds + 0.5 ||
      watch->wall_seconds > 20 * seconds + 10)
    return PG_RUN_OUT_OF_TIME;
  return PG_RUN_FINISHED;
}

static void
await_end(Watch *watch, GCancellable *cancellable)
{
  gint64 measured = g_get_monotonic_time();

  while (passed_limit(watch) == PG_RUN_FINISHED && !g_cancellable_is_cancelled(cancellable)) {
    GPollFD files[] = {
        {watch->warden.line, G_IO_IN},
        {watch->warden.output, G_IO_IN},
        {watch->warden.errors, G_IO_IN},
    };

    g_poll(files, G_N_ELEMENTS(files), MEASURE_MILLISECONDS);
    if (files[0].revents)
      return;
    read_pipes(watch);

    gint64 now = g_get_monotonic_time();
    if (now - measured >= MEASURE_MILLISECONDS * G_TIME_SPAN_MILLISECOND) {
      measure(watch, (double)(now - measured) / G_USEC_PER_SEC);
      measured = now;
    }
  }
}

static PgRunEnd
classify_exit(int status, const char *errors)
{
  if (WIFEXITED(status) && WEXITSTATUS(status) == 0)
    return PG_RUN_FINISHED;
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU)
    return PG_RUN_OUT_OF_TIME;
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ)
    return PG_RUN_OUT_OF_OUTPUT;
  if (g_regex_match_simple("java\\.lang\\.OutOfMemoryError|std::bad_alloc|^MemoryError\\b", errors,
                           G_REGEX_MULTILINE, 0))
    return PG_RUN_OUT_OF_MEMORY;
  return PG_RUN_CRASHED;
}

static char *
describe_crash(int status)
{
  if (WIFEXITED(status))
    return g_strdup_printf(_("The program ended with exit status %d."), WEXITSTATUS(status));
  switch (WTERMSIG(status)) {
  case SIGSEGV:
  case SIGBUS:
    return g_strdup(_("The program used memory that is not its own (segmentation fault)."));
  case SIGFPE:
    return g_strdup(_("The program made an arithmetic error, such as a division by zero."));
  case SIGABRT:
    return g_strdup(
        _("The program aborted, as after a failed assertion or an uncaught exception."));
  default:
    return g_strdup_printf(_("The program was ended by signal %d (%s)."), WTERMSIG(status),
                           g_strsignal(WTERMSIG(status)));
  }
}

static GRWLock starts;

void
pg_run_block_starts(void)
{
  g_rw_lock_writer_lock(&starts);
}

void
pg_run_unblock_starts(void)
{
  g_rw_lock_writer_unlock(&starts);
}

static gboolean
start(PgWarden *warden, const PgLaunch *launch, GError **error)
{
  g_rw_lock_reader_lock(&starts);
  gboolean started = pg_warden_start(warden, launch, error);
  g_rw_lock_reader_unlock(&starts);

  return started;
}

PgRun *
pg_run_command(const char *const *arguments, const char *folder, const char *input, PgLimits limits,
               GCancellable *cancellable, GError **error)
{
  /* Half the memory, so that endless recursion is a crash and not a passed limit. */
  guint64 stack_bytes = (guint64)CLAMP(limits.megabytes / 2, 8, MAX_STACK_MEGABYTES) << 20;
  PgLaunch launch = {arguments, folder, input, stack_bytes, limits.seconds};
  g_autoptr(GString) output = g_string_new(NULL);
  g_autoptr(GString) errors = g_string_new(NULL);
  Watch watch = {.limits = limits, .output = output, .errors = errors};

  if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
      !start(&watch.warden, &launch, error))
    return NULL;
  await_end(&watch, cancellable);
  PgWardenReport report = pg_warden_finish(&watch.warden);
  drain_pipes(&watch);
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;

  watch.seconds = MAX(watch.seconds, report.seconds);
  watch.peak_bytes = MAX(watch.peak_bytes, report.peak_bytes);
  if (watch.errors_cut)
    g_string_insert(errors, ERRORS_PART, "\n…\n");

  PgRun *run = g_new0(PgRun, 1);
  run->seconds = watch.seconds;
  run->idle_seconds = watch.idle_seconds;
  run->errors = g_utf8_make_valid(errors->str, (gssize)errors->len);
  run->output = g_bytes_new(output->str, MIN(output->len, limits.output_bytes));
  run->end = passed_limit(&watch);
  if (run->end == PG_RUN_FINISHED)
    run->end = classify_exit(report.status, run->errors);
  if (run->end == PG_RUN_CRASHED) {
    run->cause = describe_crash(report.status);
    run->bad_address = WIFSIGNALED(report.status) && WTERMSIG(report.status) == SIGSEGV;
  }
  return run;
}

void
pg_run_free(PgRun *run)
{
  if (!run)
    return;
  g_clear_pointer(&run->output, g_bytes_unref);
  g_free(run->errors);
  g_free(run->cause);
  g_free(run);
}
