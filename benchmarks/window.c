/* The real window, which window/main.py drives and measures. */
#include "command.h"

static double
read_number(const char *text)
{
  return g_ascii_strtod(text, NULL);
}

void
bench_window(void)
{
  g_auto(BenchCommand) command =
      bench_command_new((const char *[]){"env", "POPGRID_BUILD_DIR=" BUILD_PATH,
                                         "PYTHONPATH=" SOURCE_PATH "/tests/window", PYTHON_PATH,
                                         "-B", SOURCE_PATH "/benchmarks/window/main.py", NULL},
                        NULL);
  g_autofree char *output = bench_command_run(&command, NULL);
  g_auto(GStrv) lines = g_strsplit(g_strchomp(output), "\n", -1);

  for (char **line = lines; *line != NULL; line++) {
    g_auto(GStrv) columns = g_strsplit(*line, "\t", -1);

    if (g_strv_length(columns) == 2)
      bench_print_figure(columns[0], columns[1]);
    else if (g_strv_length(columns) == 5)
      bench_print_ratio(columns[0], read_number(columns[1]), columns[2], read_number(columns[3]),
                        read_number(columns[4]));
    else
      bench_fail("The window's benchmark printed “%s”", *line);
  }
}
