/* Searches and generators: beside their peers, and on two threads beside one. */
#include "command.h"
#include "inputs.h"
#include "kinds/mines/chords/chords.h"
#include "kinds/mines/generator.h"
#include "kinds/puyo/generator.h"
#include "kinds/puyo/nazo/game.h"
#include "kinds/puyo/nazo/solver.h"

enum {
  CHORD_BOARDS = 40,
  NO_GUESS_BOARDS = 300,
};

typedef struct {
  /* Returns the answer. */
  guint64 (*run)(gconstpointer input, guint count, const PgSearchLimits *limits);
  gconstpointer input; /* An array of puzzles, or a generator's wish. */
  guint count;         /* Of puzzles. A lap gives the time for one. */
  guint threads;
  double (*clock)(void);
} Search;

static const PgMinesGeneratorOptions no_guess_options = {BENCH_EXPERT_WIDTH, BENCH_EXPERT_HEIGHT,
                                                         BENCH_EXPERT_MINES,
                                                         .max_clicks = G_MAXUINT, .no_guess = TRUE};

static BenchLap
run_popgrid(gconstpointer data)
{
  const Search *search = data;
  double start = search->clock();
  guint64 answer =
      search->run(search->input, search->count, &(PgSearchLimits){.threads = search->threads});

  return (BenchLap){(search->clock() - start) / search->count, answer};
}

static guint64
count_solutions(gconstpointer input, guint count, const PgSearchLimits *limits)
{
  const GPtrArray *puzzles = input;
  guint64 answer = 0;

  for (guint i = 0; i < count; i++) {
    g_autoptr(PgNazoSolutions) solutions = pg_nazo_solutions_new();

    pg_nazo_solve(puzzles->pdata[i], limits, solutions);
    answer = bench_hash(answer, pg_nazo_solutions_get_count(solutions));
  }
  return answer;
}

static guint64
prove_minima(gconstpointer input, guint count, const PgSearchLimits *limits)
{
  const GPtrArray *boards = input;
  guint64 answer = 0;

  for (guint i = 0; i < count; i++) {
    const PgPuzzle *board = boards->pdata[i];
    g_autoptr(PgChordPath) path = pg_mines_fewest_clicks(board->grid, NULL, limits);

    if (path->status != PG_PATH_PROVED)
      bench_fail("The minimum of board %u was not proved", i + 1);
    answer = bench_hash(answer, path->clicks->len);
  }
  return answer;
}

static guint64
find_short_path(gconstpointer input, guint count, const PgSearchLimits *limits)
{
  const PgPuzzle *board = input;
  g_autoptr(PgChordPath) path = pg_mines_fewest_clicks(board->grid, NULL, limits);

  return path->clicks->len;
}

static guint64
generate_boards(gconstpointer options, guint count, const PgSearchLimits *limits)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) boards =
      pg_generate(&pg_mines_generator, options, count, BENCH_SEED, limits, &error);

  bench_check(error);
  return boards->len;
}

static guint64
generate_fields(gconstpointer options, guint count, const PgSearchLimits *limits)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) fields =
      pg_generate(&pg_puyo_generator, options, count, BENCH_SEED, limits, &error);

  bench_check(error);
  return fields->len;
}

/* A peer that prints a line for each puzzle, with the answer first and its time last. */
static BenchLap
read_answers(const BenchCommand *command, guint columns, double unit)
{
  g_autoptr(GArray) numbers = bench_command_read_numbers(command, columns);
  BenchLap lap = {0};

  for (guint i = 0; i < numbers->len; i += columns) {
    lap.answer = bench_hash(lap.answer, (gint64)g_array_index(numbers, double, i));
    lap.seconds += g_array_index(numbers, double, i + columns - 1) * unit;
  }
  lap.seconds *= (double)columns / numbers->len;
  return lap;
}

static BenchLap
run_pon2(gconstpointer command)
{
  return read_answers(command, 2, 1);
}

static BenchLap
run_chords_baseline(gconstpointer command)
{
  return read_answers(command, 3, 1e-3);
}

static BenchLap
run_sgt_mines(gconstpointer command)
{
  BenchLap lap = {0};
  g_autofree char *output = bench_command_run(command, &lap.seconds);

  for (const char *c = output; *c != '\0'; c++)
    lap.answer += *c == '\n';
  lap.seconds /= NO_GUESS_BOARDS;
  return lap;
}

static void
race_peer(const char *name, Search search, const char *peer_name, BenchSide peer, guint rounds,
          double target)
{
  BenchSide sides[] = {{run_popgrid, &search}, peer};

  search.threads = 1;
  search.clock = bench_cpu_seconds;
  bench_race(name, sides, G_N_ELEMENTS(sides), rounds);
  bench_print_ratio(name, sides[0].seconds, peer_name, sides[1].seconds, target);
}

/* pon2 misses some solutions of goals that clear, so it cannot be held to the same answer there. */
static gboolean
is_comparable(const PgPuzzle *puzzle, int pairs)
{
  if (puzzle->kind != &pg_puyo_kind || !pg_nazo_check_puzzle(puzzle, NULL))
    return FALSE;

  const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);
  return setup->n_turns == (guint)pairs && setup->goal.kind != PG_PUYO_GOAL_CLEAR &&
         setup->goal.clear == PG_PUYO_TARGET_NONE;
}

/* Those with that many pairs in the user's file, or else `count` from the generator. */
static GPtrArray *
gather_nazo_puzzles(int pairs, guint count)
{
  const char *path = g_getenv("POPGRID_BENCH_NAZO");

  if (path == NULL || *path == '\0')
    return bench_make_chains(count, pairs + 2, pairs);

  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(PgReading) reading = pg_read_file(file, NULL, &error);
  GPtrArray *puzzles = pg_puzzle_array_new();

  if (reading == NULL)
    bench_fail("%s: %s", path, error->message);
  for (guint i = 0; i < reading->collection->puzzles->len; i++) {
    const PgPuzzle *puzzle = pg_collection_get(reading->collection, i);

    if (is_comparable(puzzle, pairs))
      g_ptr_array_add(puzzles, pg_puzzle_ref(puzzle));
  }
  return puzzles;
}

void
bench_nazo(void)
{
  /* The peer takes seconds for each of the longest. */
  static const struct {
    int pairs;
    guint count, rounds;
  } sets[] = {{4, 30, 3}, {5, 8, 2}, {6, 3, 1}};

  for (gsize i = 0; i < G_N_ELEMENTS(sets); i++) {
    g_autoptr(GPtrArray) puzzles = gather_nazo_puzzles(sets[i].pairs, sets[i].count);
    if (puzzles->len == 0)
      continue;

    g_autofree char *name =
        g_strdup_printf("All Nazo solutions, %d pairs (mean of %u)", sets[i].pairs, puzzles->len);
    g_autoptr(GBytes) links = bench_write(puzzles, &pg_format_pon2);
    g_auto(BenchCommand) peer = bench_command_from_variable("POPGRID_PEER_PON2", links);

    race_peer(name, (Search){count_solutions, puzzles, puzzles->len}, "pon2",
              bench_command_side(&peer, run_pon2), sets[i].rounds, 20);
  }
}

void
bench_chords(void)
{
  g_autoptr(GPtrArray) boards = bench_make_expert_boards(CHORD_BOARDS);
  g_autoptr(GBytes) rows = bench_write_rows(boards, "\n");
  g_auto(BenchCommand) peer = bench_command_from_variable("POPGRID_PEER_CHORDS", rows);

  race_peer("Proved minimum with chords, expert", (Search){prove_minima, boards, boards->len},
            "Baseline solver", bench_command_side(&peer, run_chords_baseline), 2, 4);
}

void
bench_no_guess(void)
{
  /* Debian keeps games outside root's PATH. */
  g_autofree char *on_path = g_find_program_in_path("sgt-mines");
  g_autofree char *in_games = g_find_program_in_path("/usr/games/sgt-mines");
  g_autofree char *count = g_strdup_printf("%d", NO_GUESS_BOARDS);
  const char *arguments[] = {on_path != NULL ? on_path : in_games, "--generate", count,
                             "30x16n99#1", NULL};
  g_auto(BenchCommand) peer = bench_command_new(arguments[0] != NULL ? arguments : NULL, NULL);

  race_peer("A no-guess expert board",
            (Search){generate_boards, &no_guess_options, NO_GUESS_BOARDS}, "`sgt-mines --generate`",
            bench_command_side(&peer, run_sgt_mines), 3, 5);
}

static void
race_threads(const char *name, Search search)
{
  Search one = {search.run, search.input, search.count, 1, bench_wall_seconds};
  Search two = {search.run, search.input, search.count, 2, bench_wall_seconds};
  BenchSide sides[] = {{run_popgrid, &two},
                       {g_get_num_processors() > 1 ? run_popgrid : NULL, &one}};

  bench_race(name, sides, G_N_ELEMENTS(sides), 3);
  bench_print_ratio(name, sides[0].seconds, "One thread", sides[1].seconds, 1.7);
}

void
bench_cores(void)
{
  static const PgPuyoGeneratorOptions chain_options = {.chains = 19, .tsu = TRUE, .colors = 4};
  static const PgPuyoGeneratorOptions nazo_options = {
      .chains = 6, .tsu = TRUE, .colors = 4, .pairs = 4};
  g_autoptr(GPtrArray) puzzles = bench_make_chains(4, 10, 8);
  g_autoptr(GPtrArray) boards = bench_make_boards(5, 30, 20);
  g_autoptr(GPtrArray) too_wide = bench_make_boards(1, 150, 20);

  race_threads("Two threads: all Nazo solutions, 8 pairs",
               (Search){count_solutions, puzzles, puzzles->len});
  race_threads("Two threads: proved minimum with chords, 30 × 30",
               (Search){prove_minima, boards, boards->len});
  race_threads("Two threads: best path with chords, 150 × 150",
               (Search){find_short_path, too_wide->pdata[0], 1});
  race_threads("Two threads: generating a no-guess expert board",
               (Search){generate_boards, &no_guess_options, 2000});
  race_threads("Two threads: generating a 19-chain",
               (Search){generate_fields, &chain_options, 200});
  race_threads("Two threads: generating a Nazo puzzle, 4 pairs",
               (Search){generate_fields, &nazo_options, 100});
}
