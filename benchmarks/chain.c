/* One whole Puyo chain, on a field that is already a bitboard. */
#include "base/cpu.h"
#include "command.h"
#include "inputs.h"
#include "kinds/puyo/bitboard.h"

#include <math.h>

enum {
  FIELDS = 100000,
  REPEATS = 2000, /* Of the one 19-chain. */
  PASSES = 15,    /* A lap is the best of so many, as the peer's is. */
  ROUNDS = 3,
};

typedef enum {
  CHAINS,
  PEER_CHAINS,
  SCORE,
  PEER_SCORE,
  PORTABLE,
  N_SIDES,
} Side;

typedef struct {
  const GPtrArray *fields; /* Of one height, and under the same rules. */
  const PgPuyoBitboard *boards;
  PgCpuPath path;
  gboolean with_score;
} Work;

static BenchLap
run_pass(const Work *work)
{
  const PgPuzzle *first = work->fields->pdata[0];
  PgPuyoRules rules = pg_puyo_get_setup(first)->rules;
  int height = first->grid->height;
  guint count = work->fields->len;
  guint64 chains = 0;
  double start = bench_cpu_seconds();

  if (work->with_score) {
    for (guint i = 0; i < count; i++) {
      PgPuyoBitboard board = work->boards[i];
      chains += pg_puyo_bitboard_run(&board, height, rules).chains;
    }
  } else {
    for (guint i = 0; i < count; i++)
      chains += pg_puyo_bitboard_count_chains(&work->boards[i], height, rules);
  }
  return (BenchLap){(bench_cpu_seconds() - start) / count, chains};
}

static BenchLap
run_popgrid(gconstpointer data)
{
  const Work *work = data;
  PgCpuPath usual = pg_cpu_get_path();
  BenchLap best = {G_MAXDOUBLE};

  pg_cpu_set_path(work->path);
  for (int pass = 0; pass < PASSES; pass++) {
    BenchLap lap = run_pass(work);
    if (lap.seconds < best.seconds)
      best = lap;
  }
  pg_cpu_set_path(usual);
  return best;
}

static BenchLap
run_puyoai(gconstpointer command)
{
  g_autoptr(GArray) numbers = bench_command_read_numbers(command, 2);

  return (BenchLap){g_array_index(numbers, double, 0) / 1e9,
                    (guint64)g_array_index(numbers, double, 1)};
}

static void
print_rows(const char *name, const double *seconds, double target)
{
  g_autofree char *scored = g_strconcat(name, ", with score", NULL);
  g_autofree char *portable = g_strconcat(name, ", portable path", NULL);

  bench_print_ratio(name, seconds[CHAINS], "puyoai", seconds[PEER_CHAINS], target);
  bench_print_ratio(scored, seconds[SCORE], "puyoai", seconds[PEER_SCORE], target);
  bench_print_ratio(portable, seconds[PORTABLE], "puyoai", seconds[PEER_CHAINS], 0);
}

/* Returns each side's time in `seconds`. */
static void
race(const char *name, GPtrArray *fields, double *seconds)
{
  g_autofree PgPuyoBitboard *boards = g_new(PgPuyoBitboard, fields->len);

  for (guint i = 0; i < fields->len; i++)
    pg_puyo_bitboard_load(&boards[i], ((const PgPuzzle *)fields->pdata[i])->grid);

  g_autoptr(GBytes) lines = bench_write_rows(fields, "");
  g_auto(BenchCommand) peer = bench_command_from_variable("POPGRID_PEER_PUYOAI", lines);
  g_auto(BenchCommand) scorer = bench_command_from_variable("POPGRID_PEER_PUYOAI_SCORE", lines);
  BenchSide sides[N_SIDES] = {
      [CHAINS] = {run_popgrid, &(Work){fields, boards, pg_cpu_get_path()}},
      [PEER_CHAINS] = bench_command_side(&peer, run_puyoai),
      [SCORE] = {run_popgrid, &(Work){fields, boards, pg_cpu_get_path(), .with_score = TRUE}},
      [PEER_SCORE] = bench_command_side(&scorer, run_puyoai),
      [PORTABLE] = {run_popgrid, &(Work){fields, boards, PG_CPU_PORTABLE}},
  };

  bench_race(name, sides, N_SIDES, ROUNDS);
  for (Side side = 0; side < N_SIDES; side++)
    seconds[side] = sides[side].seconds;
  print_rows(name, seconds, 1);
}

void
bench_chain(void)
{
  g_autoptr(GPtrArray) longest = bench_make_chains(1, 19, 0);
  g_autoptr(GPtrArray) random = bench_make_fields(FIELDS, 0);
  g_autoptr(GPtrArray) full = bench_make_fields(FIELDS, PG_PUYO_CLASSIC_HEIGHT);
  double seconds[3][N_SIDES], means[N_SIDES];

  while (longest->len < REPEATS)
    g_ptr_array_add(longest, pg_puzzle_ref(longest->pdata[0]));
  race("Chain, a 19-chain", longest, seconds[0]);
  race("Chain, random fields", random, seconds[1]);
  race("Chain, full fields", full, seconds[2]);

  /* Geometric, so that the long chain does not outweigh the others. */
  for (Side side = 0; side < N_SIDES; side++)
    means[side] = cbrt(seconds[0][side] * seconds[1][side] * seconds[2][side]);
  print_rows("Chain, mean of the three", means, 1.15);
}
