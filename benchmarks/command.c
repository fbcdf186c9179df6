#include "command.h"

#include <errno.h>
#include <sys/resource.h>
#include <unistd.h>

static BenchCommand
begin_with_input(GBytes *input)
{
  gsize size;
  gconstpointer data = g_bytes_get_data(input, &size);
  FILE *file = tmpfile();

  if (file == NULL || fwrite(data, 1, size, file) < size || fflush(file) != 0)
    bench_fail("Cannot write a temporary file: %s", g_strerror(errno));
  return (BenchCommand){NULL, file, g_strdup_printf("/proc/%d/fd/%d", getpid(), fileno(file))};
}

BenchCommand
bench_command_from_variable(const char *variable, GBytes *input)
{
  const char *line = g_getenv(variable);
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) words = NULL;

  if (line == NULL || *line == '\0')
    return (BenchCommand){0};
  if (!g_shell_parse_argv(line, NULL, &words, &error))
    bench_fail("%s: %s", variable, error->message);

  g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
  BenchCommand command = begin_with_input(input);

  g_strv_builder_addv(arguments, (const char **)words);
  g_strv_builder_add(arguments, command.input);
  command.arguments = g_strv_builder_end(arguments);
  return command;
}

BenchCommand
bench_command_new(const char *const *arguments, GBytes *input)
{
  BenchCommand command = input != NULL ? begin_with_input(input) : (BenchCommand){0};

  command.arguments = g_strdupv((char **)arguments);
  return command;
}

void
bench_command_clear(BenchCommand *command)
{
  g_clear_pointer(&command->file, fclose);
  g_free(command->input);
  g_strfreev(command->arguments);
}

BenchSide
bench_command_side(const BenchCommand *command, BenchLap (*run)(gconstpointer command))
{
  return (BenchSide){command->arguments != NULL ? run : NULL, command};
}

static double
count_child_seconds(void)
{
  struct rusage usage;

  getrusage(RUSAGE_CHILDREN, &usage);
  return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

char *
bench_command_run(const BenchCommand *command, double *seconds)
{
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autoptr(GError) error = NULL;
  double before = count_child_seconds();
  char *output = NULL;

  g_subprocess_launcher_set_stdin_file_path(launcher, command->input);

  g_autoptr(GSubprocess) process =
      g_subprocess_launcher_spawnv(launcher, (const char *const *)command->arguments, &error);
  if (process == NULL ||
      !g_subprocess_communicate_utf8(process, NULL, NULL, &output, NULL, &error) ||
      !g_subprocess_wait_check(process, NULL, &error))
    bench_fail("%s: %s", command->arguments[0], error->message);
  if (seconds != NULL)
    *seconds = count_child_seconds() - before;
  return output;
}

GArray *
bench_command_read_numbers(const BenchCommand *command, guint columns)
{
  g_autofree char *output = bench_command_run(command, NULL);
  GArray *numbers = g_array_new(FALSE, FALSE, sizeof(double));
  char *rest = g_strchomp(output);

  for (const char *start = NULL; *rest != '\0' && rest != start;) {
    start = rest;
    double number = g_ascii_strtod(start, &rest);
    g_array_append_val(numbers, number);
  }
  if (*rest != '\0' || numbers->len == 0 || numbers->len % columns != 0)
    bench_fail("%s should print lines of %u numbers", command->arguments[0], columns);
  return numbers;
}
