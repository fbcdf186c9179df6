/* Usage: popgrid-bench [NAME...]
 * Prints the rows of the named benchmarks, or with no name the whole table. */
#include "harness.h"

#include <stdlib.h>

static const struct {
  const char *name;
  void (*run)(void);
} benchmarks[] = {
    {"clicks", bench_clicks}, {"chain", bench_chain},       {"nazo", bench_nazo},
    {"chords", bench_chords}, {"no-guess", bench_no_guess}, {"positions", bench_positions},
    {"solve", bench_solve},   {"cores", bench_cores},       {"window", bench_window},
};

static void
run_named(const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS(benchmarks); i++) {
    if (g_str_equal(name, benchmarks[i].name)) {
      benchmarks[i].run();
      return;
    }
  }
  bench_fail("There is no benchmark called %s", name);
}

int
main(int argc, char **argv)
{
  bench_print_heading();
  for (int i = 1; i < argc; i++)
    run_named(argv[i]);
  for (gsize i = 0; argc <= 1 && i < G_N_ELEMENTS(benchmarks); i++)
    benchmarks[i].run();
  return EXIT_SUCCESS;
}
