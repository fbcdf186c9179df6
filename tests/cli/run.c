#include "cli/run.h"

#include "cli/cli-path.h"

#include <unistd.h>

void
run_clear(Run *run)
{
  g_free(run->out);
  g_free(run->err);
}

/* A file, since writing to a pipe fails if the command ends without reading it. */
static int
open_input(const char *input)
{
  g_autofree char *path = NULL;
  int descriptor = g_file_open_tmp(NULL, &path, NULL);

  g_assert_cmpint(write(descriptor, input, strlen(input)), ==, strlen(input));
  g_assert_cmpint(lseek(descriptor, 0, SEEK_SET), ==, 0);
  g_assert_cmpint(unlink(path), ==, 0);
  return descriptor;
}

Run
run_with(const char *input, const char *output_path, const char *const *arguments)
{
  g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(
      G_SUBPROCESS_FLAGS_STDERR_PIPE |
      (output_path == NULL ? G_SUBPROCESS_FLAGS_STDOUT_PIPE : G_SUBPROCESS_FLAGS_NONE));
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_autoptr(GError) error = NULL;
  Run run = {0};

  g_strv_builder_add(builder, PG_CLI_PATH);
  g_strv_builder_addv(builder, (const char **)arguments);
  g_subprocess_launcher_take_stdin_fd(launcher, open_input(input));
  if (output_path != NULL)
    g_subprocess_launcher_set_stdout_file_path(launcher, output_path);

  g_auto(GStrv) command = g_strv_builder_end(builder);
  g_autoptr(GSubprocess) process =
      g_subprocess_launcher_spawnv(launcher, (const char *const *)command, &error);
  g_assert_no_error(error);
  g_subprocess_communicate_utf8(process, NULL, NULL, &run.out, &run.err, &error);
  g_assert_no_error(error);
  g_assert_true(g_subprocess_get_if_exited(process));
  run.status = g_subprocess_get_exit_status(process);
  return run;
}
