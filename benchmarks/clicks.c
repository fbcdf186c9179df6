/* 3BV of boards that are already in memory, each side's in its own form. */
#include "base/cpu.h"
#include "harness.h"
#include "inputs.h"
#include "kinds/mines/mines.h"
#include "kinds/mines/solver.h"
#include "peers/bfs.h"
#include "peers/opencv.h"

typedef struct {
  GPtrArray *boards; /* Of one size. There are enough that the processor cannot learn them. */
  guint8 *cells;     /* The same boards, a byte a cell. */
  int variant;       /* Popgrid's PgCpuPath, or OpenCV's algorithm. */
} Work;

typedef unsigned (*Counter)(const unsigned char *cells, int width, int height, int variant);

static const PgGrid *
get_grid(const GPtrArray *boards, guint index)
{
  return ((const PgPuzzle *)boards->pdata[index])->grid;
}

static guint8 *
unpack(const GPtrArray *boards)
{
  int width = get_grid(boards, 0)->width, height = get_grid(boards, 0)->height;
  guint8 *cells = g_malloc_n(boards->len, width * height);
  guint8 *next = cells;

  for (guint i = 0; i < boards->len; i++) {
    for (int cell = 0; cell < width * height; cell++)
      *next++ = pg_grid_get(get_grid(boards, i), cell % width, cell / width);
  }
  return cells;
}

static BenchLap
run_popgrid(gconstpointer data)
{
  const Work *work = data;
  PgCpuPath usual = pg_cpu_get_path();
  guint64 answer = 0;

  pg_cpu_set_path(work->variant);

  double start = bench_cpu_seconds();
  for (guint i = 0; i < work->boards->len; i++)
    answer = bench_hash(answer, pg_mines_count_clicks(get_grid(work->boards, i)));
  double seconds = bench_cpu_seconds() - start;

  pg_cpu_set_path(usual);
  return (BenchLap){seconds / work->boards->len, answer};
}

static BenchLap
run_peer(const Work *work, Counter count)
{
  int width = get_grid(work->boards, 0)->width, height = get_grid(work->boards, 0)->height;
  guint64 answer = 0;
  double start = bench_cpu_seconds();

  for (gsize i = 0; i < work->boards->len; i++)
    answer =
        bench_hash(answer, count(work->cells + i * width * height, width, height, work->variant));
  return (BenchLap){(bench_cpu_seconds() - start) / work->boards->len, answer};
}

static unsigned
count_by_bfs(const unsigned char *cells, int width, int height, int variant)
{
  return bfs_count_clicks(cells, width, height);
}

static BenchLap
run_bfs(gconstpointer work)
{
  return run_peer(work, count_by_bfs);
}

#ifdef HAVE_OPENCV
static BenchLap
run_opencv(gconstpointer work)
{
  return run_peer(work, opencv_count_clicks);
}
#else
#define run_opencv NULL
#endif

typedef struct {
  const char *name;
  BenchLap (*run)(gconstpointer work);
  int variants; /* The best one counts. */
  double target;
} Peer;

static void
race(const char *name, GPtrArray *boards, const Peer *peer, guint rounds)
{
  enum {
    USUAL,
    PORTABLE,
    FIRST_PEER
  };
  g_autofree guint8 *cells = unpack(boards);
  Work works[FIRST_PEER + OPENCV_N_ALGORITHMS] = {{boards, cells, pg_cpu_get_path()},
                                                  {boards, cells, PG_CPU_PORTABLE}};
  BenchSide sides[G_N_ELEMENTS(works)] = {{run_popgrid, &works[USUAL]},
                                          {run_popgrid, &works[PORTABLE]}};

  for (int i = 0; i < peer->variants; i++) {
    works[FIRST_PEER + i] = (Work){boards, cells, i};
    sides[FIRST_PEER + i] = (BenchSide){peer->run, &works[FIRST_PEER + i]};
  }
  bench_race(name, sides, G_N_ELEMENTS(sides), rounds);

  double best = sides[FIRST_PEER].seconds;
  for (int i = 1; i < peer->variants; i++)
    best = MIN(best, sides[FIRST_PEER + i].seconds);

  g_autofree char *portable = g_strconcat(name, ", portable path", NULL);
  bench_print_ratio(name, sides[USUAL].seconds, peer->name, best, peer->target);
  bench_print_ratio(portable, sides[PORTABLE].seconds, peer->name, best, 0);
}

void
bench_clicks(void)
{
  static const Peer opencv = {"OpenCV", run_opencv, OPENCV_N_ALGORITHMS, 5};
  static const Peer bfs = {"Plain C BFS", run_bfs, 1, 4};
  static const guint percents[] = {1, 10, 20};

  for (gsize i = 0; i < G_N_ELEMENTS(percents); i++) {
    g_autofree char *name = g_strdup_printf("3BV, 300 × 300 at %u%%", percents[i]);
    g_autoptr(GPtrArray) boards = bench_make_boards(20, 300, percents[i]);
    race(name, boards, &opencv, 15);
  }

  g_autoptr(GPtrArray) largest = bench_make_boards(1, PG_MINES_MAX_SIDE, 10);
  race("3BV, 4,096 × 4,096 at 10%", largest, &opencv, 5);

  g_autoptr(GPtrArray) expert = bench_make_expert_boards(2000);
  race("3BV, expert", expert, &bfs, 15);
}
