#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void
bench_race(const char *work, BenchSide *sides, guint n_sides, guint rounds)
{
  guint64 expected = 0;

  for (guint round = 0; round < rounds; round++) {
    for (guint i = 0; i < n_sides; i++) {
      if (sides[i].run == NULL)
        continue;

      BenchLap lap = sides[i].run(sides[i].data);
      if (round == 0 && i == 0)
        expected = lap.answer;
      if (lap.answer != expected)
        bench_fail("%s: side %u answers %" G_GUINT64_FORMAT ", and the first %" G_GUINT64_FORMAT,
                   work, i + 1, lap.answer, expected);
      sides[i].seconds = round == 0 ? lap.seconds : MIN(sides[i].seconds, lap.seconds);
    }
  }
}

static void
print_time(double seconds)
{
  static const char *const units[] = {"s", "ms", "µs", "ns"};
  guint unit = 0;

  for (; seconds < 0.9995 && unit + 1 < G_N_ELEMENTS(units); unit++)
    seconds *= 1000;
  printf(" %.3g %s |", seconds, units[unit]);
}

void
bench_print_heading(void)
{
  puts("| Work | Popgrid | Beside | Its time | Ratio | Target |\n|---|--:|---|--:|--:|---|");
}

void
bench_print_ratio(const char *work, double ours, const char *peer, double theirs, double target)
{
  printf("| %s |", work);
  print_time(ours);
  printf(" %s |", peer);
  if (theirs > 0) {
    print_time(theirs);
    printf(" %.2f× |", theirs / ours);
  } else {
    printf(" skipped | |");
  }
  if (target > 0)
    printf(" %g×%s", target, theirs > 0 && theirs / ours < target ? ", missed" : "");
  puts(" |");
  fflush(stdout);
}

void
bench_print_figure(const char *work, const char *figure)
{
  printf("| %s | %s | | | | |\n", work, figure);
  fflush(stdout);
}

void
bench_fail(const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  fprintf(stderr, "popgrid-bench: %s\n", message);
  exit(EXIT_FAILURE);
}

void
bench_check(const GError *error)
{
  if (error != NULL)
    bench_fail("%s", error->message);
}

static double
read_clock(clockid_t clock)
{
  struct timespec now;

  clock_gettime(clock, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double
bench_cpu_seconds(void)
{
  return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

double
bench_wall_seconds(void)
{
  return read_clock(CLOCK_MONOTONIC);
}
