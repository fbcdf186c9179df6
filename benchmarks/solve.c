/* `popgrid-cli solve` as a whole process, from loading its libraries to its exit. */
#include "command.h"
#include "inputs.h"
#include "kinds/mines/mines.h"

static BenchLap
run_program(gconstpointer command)
{
  BenchLap lap;
  g_autofree char *output = bench_command_run(command, &lap.seconds);

  lap.answer = g_str_hash(output);
  return lap;
}

static void
race(const char *name, GBytes *input, const char *textbook, double target)
{
  g_auto(BenchCommand) ours = bench_command_new((const char *[]){CLI_PATH, "solve", NULL}, input);
  g_auto(BenchCommand) theirs = bench_command_new((const char *[]){textbook, NULL}, input);
  BenchSide sides[] = {{run_program, &ours}, {run_program, &theirs}};

  bench_race(name, sides, G_N_ELEMENTS(sides), 7);
  bench_print_ratio(name, sides[0].seconds, "Textbook C solution", sides[1].seconds, target);
}

static void
weigh(const char *name, GBytes *input)
{
  g_auto(BenchCommand) command =
      bench_command_new((const char *[]){PEAK_MEMORY_PATH, CLI_PATH, "solve", NULL}, input);
  g_autoptr(GArray) kibibytes = bench_command_read_numbers(&command, 1);
  g_autofree char *figure = g_strdup_printf("%.1f MiB", g_array_index(kibibytes, double, 0) / 1024);

  bench_print_figure(name, figure);
}

void
bench_solve(void)
{
  g_autoptr(GPtrArray) largest = bench_make_boards(1, PG_MINES_MAX_SIDE, 10);
  g_autoptr(GPtrArray) cases = bench_make_boards(20, 300, 10);
  g_autoptr(GPtrArray) fields = bench_make_fields(100000, 0);
  g_autoptr(GBytes) largest_text = bench_write(largest, &pg_format_swea);
  g_autoptr(GBytes) cases_text = bench_write(cases, &pg_format_swea);
  g_autoptr(GBytes) fields_text = bench_write_rows(fields, "\n");

  race("`popgrid-cli solve`, 4,096 × 4,096", largest_text, TEXTBOOK_MINES_PATH, 5);
  race("`popgrid-cli solve`, 100,000 Baekjoon fields", fields_text, TEXTBOOK_PUYO_PATH, 2);
  weigh("Its peak memory, 20 boards of 300 × 300", cases_text);
  weigh("Its peak memory, 4,096 × 4,096", largest_text);
}
