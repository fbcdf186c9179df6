/* The Nazo solver against brute force, and its limits. */
#include "base/cpu.h"
#include "fields.h"
#include "kinds/puyo/nazo/game.h"
#include "kinds/puyo/nazo/solver.h"
#include "nazo-puzzles.h"

#include <stdlib.h>
#include <string.h>

/* `rows` are the lowest of the field. `pairs` has two letters for each, and repeats as needed. */
static PgPuzzle *
puzzle_parse(const char *rows, const char *pairs, guint n_turns, PgPuyoGoal goal)
{
  static const char symbols[] = ".RGBYP";
  g_autoptr(GString) all_rows = g_string_new(rows);
  g_autofree PgPuyoTurn *turns = g_new0(PgPuyoTurn, n_turns);

  while (all_rows->len < (PG_PUYO_WIDTH + 1) * PG_PUYO_TSU_HEIGHT - 1)
    g_string_prepend(all_rows, "....../");
  for (gsize i = 0; i < n_turns; i++) {
    const char *pair = pairs + 2 * i % strlen(pairs);

    turns[i].pivot = (PgCell)(strchr(symbols, pair[0]) - symbols);
    turns[i].second = (PgCell)(strchr(symbols, pair[1]) - symbols);
  }

  g_autoptr(PgPuzzle) field = field_new(all_rows->str, PG_PUYO_TSU);
  return puzzle_new(field->grid, (PgPuyoSetup){PG_PUYO_TSU, goal, n_turns, turns});
}

static void
append_move(GString *text, PgPuyoMove move)
{
  g_string_append_c(text, (char)('1' + move.column));
  g_string_append_c(text, "-URDL"[move.direction]);
}

/* NOLINTBEGIN(misc-no-recursion): one call for each turn. */
static void
play_every_game(const PgNazoGame *game, GString *path, GString *lines)
{
  PgPuyoMove moves[PG_NAZO_MAX_MOVES];
  guint n_moves = pg_nazo_game_list_moves(game, moves);

  if (game->verdict == PG_NAZO_SOLVED)
    g_string_append_printf(lines, "%s\n", path->str);
  for (guint i = 0; i < n_moves; i++) {
    g_autoptr(PgNazoGame) next = pg_nazo_game_play(game, moves[i]);

    append_move(path, moves[i]);
    play_every_game(next, path, lines);
    g_string_truncate(path, path->len - 2);
  }
}
/* NOLINTEND(misc-no-recursion) */

/* A line for each solution. */
static char *
brute_force(const PgPuzzle *puzzle)
{
  g_autoptr(PgNazoGame) game = pg_nazo_game_new(puzzle);
  g_autoptr(GString) path = g_string_new(NULL);
  GString *lines = g_string_new(NULL);

  play_every_game(game, path, lines);
  return g_string_free(lines, FALSE);
}

static char *
list_solutions(PgNazoSolutions *solutions)
{
  GString *lines = g_string_new(NULL);

  for (guint i = 0; i < pg_nazo_solutions_get_n_kept(solutions); i++) {
    g_autoptr(GArray) moves = pg_nazo_solutions_dup_moves(solutions, i);

    for (guint turn = 0; turn < moves->len; turn++)
      append_move(lines, g_array_index(moves, PgPuyoMove, turn));
    g_string_append_c(lines, '\n');
  }
  return g_string_free(lines, FALSE);
}

static PgNazoSolutions *
solve(const PgPuzzle *puzzle, guint threads)
{
  PgNazoSolutions *solutions = pg_nazo_solutions_new();
  PgProgress progress = {0};

  pg_nazo_solve(puzzle, &(PgSearchLimits){.threads = threads, .progress = &progress}, solutions);
  g_assert_true(pg_nazo_solutions_are_complete(solutions));
  g_assert_cmpfloat(pg_progress_get(&progress), ==, 1);
  return solutions;
}

/* Returns how many solutions there are. */
static guint64
check_against_brute_force(const PgPuzzle *puzzle, guint threads)
{
  g_autofree char *expected = brute_force(puzzle);
  guint64 n_found = 0;

  for (PgCpuPath path = 0; path < PG_N_CPU_PATHS && pg_cpu_set_path(path); path++) {
    g_autoptr(PgNazoSolutions) solutions = solve(puzzle, threads);
    g_autofree char *actual = list_solutions(solutions);

    n_found = pg_nazo_solutions_get_count(solutions);
    g_assert_cmpstr(actual, ==, expected);
    g_assert_cmpuint(n_found, ==, pg_nazo_solutions_get_n_kept(solutions));
    g_assert_cmpuint(count_solutions(puzzle), ==, MIN(n_found, PG_NAZO_SEVERAL));
  }
  return n_found;
}

static void
test_random(void)
{
  static const guint lengths[] = {1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4};
  g_autoptr(GRand) rand = g_rand_new_with_seed(7);
  guint rounds = g_test_thorough() ? 3000 : 160;

  for (PgPuyoGoalKind kind = PG_PUYO_GOAL_CHAIN; kind <= PG_PUYO_GOAL_CLEAR; kind++) {
    guint n_solvable = 0;

    for (guint i = 0; i < rounds; i++) {
      g_autoptr(PgPuzzle) puzzle = random_puzzle(rand, kind, lengths[i % G_N_ELEMENTS(lengths)]);

      n_solvable += check_against_brute_force(puzzle, 1 + i % 3) > 0;
    }
    g_assert_cmpuint(n_solvable, >, rounds / 40);
    g_assert_cmpuint(n_solvable, <, rounds);
  }
}

static int
compare_lines(gconstpointer a, gconstpointer b)
{
  return strcmp(*(char *const *)a, *(char *const *)b);
}

static GStrv
sort_lines(char *owned)
{
  g_autofree char *text = owned;
  GStrv lines = g_strsplit(text, "\n", -1);

  qsort(lines, g_strv_length(lines), sizeof *lines, compare_lines);
  return lines;
}

/* Three pairs among many drops, so that brute force can follow every round. */
static void
test_rounds(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(7);
  guint n_spread = 0;

  for (guint i = 0; i < 120; i++) {
    g_autoptr(PgGrid) grid = random_field(rand, TRUE);
    PgPuyoTurn turns[18];
    PgPuyoSetup setup = {PG_PUYO_TSU, random_goal(rand, 1 + i % PG_PUYO_GOAL_CLEAR), 7 + i % 12,
                         turns};

    for (guint turn = 0; turn < setup.n_turns; turn++)
      turns[turn] = (PgPuyoTurn){.dropped = PG_PUYO_GARBAGE, .counts = {[3] = turn == 5}};
    for (int pair = 0; pair < 3; pair++)
      turns[g_rand_int_range(rand, 0, (int)setup.n_turns)] = random_turn(rand);

    g_autoptr(PgPuzzle) puzzle = puzzle_new(grid, setup);
    g_autoptr(PgNazoSolutions) solutions = solve(puzzle, 1 + i % 3);
    g_auto(GStrv) expected = sort_lines(brute_force(puzzle));
    g_auto(GStrv) actual = sort_lines(list_solutions(solutions));
    guint n_kept = pg_nazo_solutions_get_n_kept(solutions);

    g_assert_cmpstrv(actual, expected);
    g_assert_cmpuint(pg_nazo_solutions_get_count(solutions), ==, n_kept);
    if (n_kept > 0) {
      g_autoptr(GArray) first = pg_nazo_solutions_dup_moves(solutions, 0);
      g_autoptr(GArray) last = pg_nazo_solutions_dup_moves(solutions, n_kept - 1);

      n_spread += first->len <= 6 && last->len > 6;
    }
  }
  g_assert_cmpuint(n_spread, >, 0);
}

typedef struct {
  PgNazoSolutions *solutions;
  GCancellable *cancellable;
} Lookout;

static gpointer
cancel_at_first_solution(gpointer data)
{
  const Lookout *lookout = data;

  while (pg_nazo_solutions_get_count(lookout->solutions) == 0)
    g_thread_yield();
  g_cancellable_cancel(lookout->cancellable);
  return NULL;
}

static void
test_short_solutions_come_first(void)
{
  g_autoptr(PgPuzzle) puzzle = puzzle_parse("...G../...R../...RG./...RGG", "RYBPYP", 60, CHAIN(2));
  g_autoptr(PgNazoSolutions) solutions = pg_nazo_solutions_new();
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  Lookout lookout = {solutions, cancellable};
  GThread *thread = g_thread_new("lookout", cancel_at_first_solution, &lookout);

  pg_nazo_solve(puzzle, &(PgSearchLimits){.threads = 1, .cancellable = cancellable}, solutions);
  g_thread_join(thread);

  g_autoptr(GArray) moves = pg_nazo_solutions_dup_moves(solutions, 0);
  g_assert_cmpuint(moves->len, <=, 4);
}

static void
test_throwing_away(void)
{
  /* The green puyo could never pop, so it has to go over the top of column 2. */
  g_autoptr(PgPuzzle) puzzle = puzzle_parse(
      ".=..../.==.../.==.../.==.../.==.../.==.../.==.../.==.../.==.../.==.../.==RR./.====.", "BGRR",
      2, (PgPuyoGoal){.kind = PG_PUYO_GOAL_CLEAR, .clear = PG_PUYO_GREEN});
  g_autoptr(PgNazoSolutions) solutions = solve(puzzle, 1);
  g_autofree char *lines = list_solutions(solutions);

  g_assert_cmpstr(lines, ==, "2U\n");
}

static void
test_walls_and_other_pops(void)
{
  g_autoptr(PgPuzzle) walled = puzzle_parse("RR..../!!G.../..GG..", "RRGG", 3, CHAIN(1));
  g_autoptr(PgPuzzle) open = puzzle_parse("R.G...", "RRGG", 2, CHAIN(1));
  PgPuyoSetup setup = *pg_puyo_get_setup(open);

  setup.rules.pop = 3;
  g_autoptr(PgPuzzle) threes = pg_puyo_with_setup(open, &setup);

  g_assert_cmpuint(check_against_brute_force(walled, 2), >, 0);
  g_assert_cmpuint(check_against_brute_force(open, 1), ==, 0);
  g_assert_cmpuint(check_against_brute_force(threes, 1), >, 0);
}

static void
test_more_than_are_kept(void)
{
  g_autoptr(PgPuzzle) puzzle = puzzle_parse("G.R...", "RGGRRGGRRG", 5, CHAIN(1));
  g_autoptr(PgNazoSolutions) alone = solve(puzzle, 1);
  g_autoptr(PgNazoSolutions) together = solve(puzzle, 4);
  g_autofree char *expected = list_solutions(alone);
  g_autofree char *actual = list_solutions(together);

  g_assert_cmpuint(pg_nazo_solutions_get_n_kept(alone), ==, PG_NAZO_MAX_KEPT);
  g_assert_true(g_str_equal(actual, expected));
  /* As pon2 counts them. */
  g_assert_cmpuint(pg_nazo_solutions_get_count(alone), ==, 398736);
  g_assert_cmpuint(pg_nazo_solutions_get_count(together), ==, 398736);
}

static void
test_giving_up(void)
{
  g_autoptr(PgPuzzle) puzzle = puzzle_parse("......", "RRRG", PG_PUYO_MAX_TURNS, CHAIN(19));
  g_autoptr(PgNazoSolutions) solutions = pg_nazo_solutions_new();
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  PgSearchLimits limits = {.threads = 2, .seconds = 0.05};
  gboolean complete = TRUE;

  pg_nazo_solve(puzzle, &limits, solutions);
  g_assert_false(pg_nazo_solutions_are_complete(solutions));

  g_autoptr(GPtrArray) orders = pg_nazo_reorder(puzzle, &limits, &complete);
  g_assert_false(complete);
  g_assert_cmpuint(orders->len, ==, 0);

  g_cancellable_cancel(cancellable);
  g_assert_cmpint(pg_nazo_count(puzzle, &(PgDeadline){G_MAXINT64, cancellable}), ==,
                  PG_NAZO_UNKNOWN);
}

static void
test_longest_solution(void)
{
  /* Two pairs pop each other, again and again, so the first solution takes every turn. */
  PgPuyoGoal goal = {PG_PUYO_GOAL_TOTAL_COUNT, 2 * PG_PUYO_MAX_TURNS, .color = PG_PUYO_RED};
  g_autoptr(PgPuzzle) puzzle = puzzle_parse("......", "RR", PG_PUYO_MAX_TURNS, goal);

  g_assert_cmpint(count_solutions(puzzle), ==, PG_NAZO_SEVERAL);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/puyo/nazo-solver/random", test_random);
  g_test_add_func("/puyo/nazo-solver/rounds", test_rounds);
  g_test_add_func("/puyo/nazo-solver/short-solutions-come-first", test_short_solutions_come_first);
  g_test_add_func("/puyo/nazo-solver/throwing-away", test_throwing_away);
  g_test_add_func("/puyo/nazo-solver/walls-and-other-pops", test_walls_and_other_pops);
  g_test_add_func("/puyo/nazo-solver/more-than-are-kept", test_more_than_are_kept);
  g_test_add_func("/puyo/nazo-solver/giving-up", test_giving_up);
  g_test_add_func("/puyo/nazo-solver/longest-solution", test_longest_solution);
  return g_test_run();
}
