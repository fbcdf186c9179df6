#include "cli/run.h"

#include "cli/cli-path.h"

void
run_clear(Run *run)
{
  g_free(run->out);
  g_free(run->err);
}

Run
run_with(const char *input, const char *output_path, const char *const *arguments)
{
  g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(
      G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE |
      (output_path == NULL ? G_SUBPROCESS_FLAGS_STDOUT_PIPE : G_SUBPROCESS_FLAGS_NONE));
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_autoptr(GError) error = NULL;
  Run run = {0};

  g_strv_builder_add(builder, PG_CLI_PATH);
  g_strv_builder_addv(builder, (const char **)arguments);
  if (output_path != NULL)
    g_subprocess_launcher_set_stdout_file_path(launcher, output_path);

  g_auto(GStrv) command = g_strv_builder_end(builder);
  g_autoptr(GSubprocess) process =
      g_subprocess_launcher_spawnv(launcher, (const char *const *)command, &error);
  g_assert_no_error(error);
  g_subprocess_communicate_utf8(process, input, NULL, &run.out, &run.err, &error);
  g_assert_no_error(error);
  g_assert_true(g_subprocess_get_if_exited(process));
  run.status = g_subprocess_get_exit_status(process);
  return run;
}
