#include "judge/programs/warden.h"

#include "judge/programs/program.h"
#include "judge/programs/usage.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#define MAX_FILE_BYTES ((rlim_t)256 << 20)
#define FINISH_MILLISECONDS 10000
/* The program is a copy of Popgrid until exec(), and the system counts that in its peak. */
#define INHERITED_SLACK_KILOBYTES 16384

typedef struct {
  const PgLaunch *launch;
  int line;
} Setup;

/* From here to split(), code runs after fork() in a threaded process: it may not allocate or lock.
 */

static void
set_limit(int resource, rlim_t value)
{
  struct rlimit limit;

  if (getrlimit(resource, &limit) == 0) {
    limit.rlim_cur = MIN(value, limit.rlim_max);
    setrlimit(resource, &limit);
  }
}

static void
prepare_program(const PgLaunch *launch)
{
  sigset_t none;

  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_FSIZE, MAX_FILE_BYTES);
  set_limit(RLIMIT_STACK, launch->stack_bytes);
  set_limit(RLIMIT_CPU, (rlim_t)MIN(launch->seconds, G_MAXINT) + 2);
  for (int number = 1; number < NSIG; number++)
    (void)signal(number, SIG_DFL);
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
}

/* Other runs wait for their pipes and lines to close, so the warden must hold no copies. */
static void
keep_only_as_stdin(int line)
{
  struct rlimit limit;

  dup2(line, STDIN_FILENO);
#ifdef SYS_close_range
  if (syscall(SYS_close_range, 1, G_MAXUINT, 0) == 0)
    return;
#endif
  getrlimit(RLIMIT_NOFILE, &limit);
  for (int file = 1; file < (int)MIN(limit.rlim_cur, 65536); file++)
    close(file);
}

/* Leaves the program unreaped, so that the id of its group cannot pass to another process. */
static void
await_end(GPid program)
{
  sigset_t children;

  sigemptyset(&children);
  sigaddset(&children, SIGCHLD);
  struct pollfd files[] = {{STDIN_FILENO, POLLIN}, {signalfd(-1, &children, 0), POLLIN}};

  while (!files[0].revents) {
    siginfo_t ended = {0};
    struct signalfd_siginfo notice;

    if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) < 0 || ended.si_pid == program)
      return;
    if (ended.si_pid)
      waitpid(ended.si_pid, NULL, 0);
    else if (poll(files, 2, 1000) > 0 && files[1].revents &&
             read(files[1].fd, &notice, sizeof notice) < 0)
      return;
  }
}

static void
kill_if_adopted(const PgProcess *process, gpointer data)
{
  guint *killed = data;

  if (process->parent == getpid() && kill(process->pid, SIGKILL) == 0)
    (*killed)++;
}

/* Each round hands the children of those it kills to the warden. */
static void
end_orphans(void)
{
  for (int vain_rounds = 0; vain_rounds < 100;) {
    guint killed = 0;
    GPid reaped;

    while ((reaped = waitpid(-1, NULL, WNOHANG)) > 0)
      continue;
    if (reaped < 0)
      return;
    pg_processes_foreach("/proc", kill_if_adopted, &killed);
    vain_rounds += killed == 0;
    poll(NULL, 0, 1);
  }
}

G_GNUC_NORETURN static void
guard(GPid program, int line)
{
  PgWardenReport report = {0};
  struct rusage used = {0}, own = {0};

  keep_only_as_stdin(line);
  await_end(program);
  kill(-program, SIGKILL);
  kill(program, SIGKILL);
  wait4(program, &report.status, 0, &used);
  end_orphans();

  getrusage(RUSAGE_SELF, &own);
  report.seconds = (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                   (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / G_USEC_PER_SEC;
  if (used.ru_maxrss > own.ru_maxrss + INHERITED_SLACK_KILOBYTES)
    report.peak_bytes = (guint64)used.ru_maxrss * 1024;
  send(STDIN_FILENO, &report, sizeof report, MSG_NOSIGNAL);
  _exit(0);
}

/* GLib's child becomes the warden. Only its own child returns, for GLib to exec the program. */
static void
split(gpointer data)
{
  const Setup *setup = data;
  sigset_t all;

  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, NULL);
  (void)signal(SIGCHLD, SIG_DFL);
  setsid();
  prctl(PR_SET_CHILD_SUBREAPER, 1);

  GPid program = fork();
  if (program < 0)
    _exit(1);
  if (program > 0)
    guard(program, setup->line);
  prepare_program(setup->launch);
}

/* A file, as on a judge: unlike a pipe, it cannot block Popgrid or raise SIGPIPE. */
static int
open_input(const char *input)
{
  int file = memfd_create("input", MFD_CLOEXEC);
  gsize length = strlen(input);

  for (gsize done = 0; file >= 0 && done < length;) {
    gssize written = pwrite(file, input + done, length - done, (off_t)done);

    if (written < 0) {
      close(file);
      return -1;
    }
    done += written;
  }
  return file;
}

static gboolean
fail_to_start(const PgLaunch *launch, const char *cause, GError **error)
{
  g_autofree char *name = g_filename_display_basename(launch->arguments[0]);

  g_set_error(error, PG_PROGRAM_ERROR, PG_PROGRAM_ERROR_UNAVAILABLE,
              _("“%s” could not be started: %s"), name, cause);
  return FALSE;
}

gboolean
pg_warden_start(PgWarden *warden, const PgLaunch *launch, GError **error)
{
  g_auto(GStrv) environment = g_get_environ();
  g_autoptr(GError) failure = NULL;
  int line[2];
  int input = open_input(launch->input);

  if (input < 0 || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, line) < 0) {
    fail_to_start(launch, g_strerror(errno), error);
    if (input >= 0)
      close(input);
    return FALSE;
  }

  environment = g_environ_setenv(environment, "PWD", launch->folder, TRUE);
  environment = g_environ_setenv(environment, "TMPDIR", launch->folder, TRUE);
  environment = g_environ_setenv(environment, "PYTHONDONTWRITEBYTECODE", "1", TRUE);
  /* As on a judge: the user's language changes neither the output nor the errors that we read. */
  environment = g_environ_setenv(environment, "LC_ALL", "C.UTF-8", TRUE);
  environment = g_environ_unsetenv(environment, "LANGUAGE");

  Setup setup = {launch, line[1]};
  gboolean started = g_spawn_async_with_pipes_and_fds(
      launch->folder, launch->arguments, (const char *const *)environment,
      G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CLOEXEC_PIPES, split, &setup, input, -1, -1, NULL, NULL,
      0, &warden->pid, NULL, &warden->output, &warden->errors, &failure);
  close(input);
  close(line[1]);
  if (!started) {
    close(line[0]);
    return fail_to_start(launch, failure->message, error);
  }
  warden->line = line[0];
  g_unix_set_fd_nonblocking(warden->output, TRUE, NULL);
  g_unix_set_fd_nonblocking(warden->errors, TRUE, NULL);
  return TRUE;
}

PgWardenReport
pg_warden_finish(PgWarden *warden)
{
  PgWardenReport report;
  struct pollfd line = {warden->line, POLLIN};

  shutdown(warden->line, SHUT_WR);
  kill(warden->pid, SIGCONT);
  (void)TEMP_FAILURE_RETRY(poll(&line, 1, FINISH_MILLISECONDS));
  if (recv(warden->line, &report, sizeof report, MSG_DONTWAIT) != sizeof report) {
    report = (PgWardenReport){.status = SIGKILL};
    kill(warden->pid, SIGKILL);
  }
  (void)TEMP_FAILURE_RETRY(waitpid(warden->pid, NULL, 0));
  close(warden->line);
  return report;
}
