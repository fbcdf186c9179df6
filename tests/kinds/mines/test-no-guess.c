/* The no-guess check against its definition: every layout is written out. */
#include "boards.h"
#include "kinds/mines/around.h"
#include "kinds/mines/logic/mine-total.h"
#include "kinds/mines/logic/no-guess.h"
#include "support/json-cases.h"
#include "support/support.h"

/* A board of at most 24 cells, with sets of cells as bits. */
typedef struct {
  int width, n_cells;
  guint32 mines;
  guint32 around[24];
} Small;

static PgGrid *
random_small_grid(PgRandom *random)
{
  int height = 1 + (int)pg_random_below(random, 4);
  int width = 16 / height - (int)pg_random_below(random, 2);

  return random_grid(random, width, height, 8 + pg_random_below(random, 35));
}

static Small
small_of(const PgGrid *grid)
{
  Small small = {.width = grid->width, .n_cells = grid->width * grid->height};

  for (int i = 0; i < small.n_cells; i++) {
    small.mines |= (guint32)pg_grid_get(grid, i % small.width, i / small.width) << i;
    for (int j = 0; j < small.n_cells; j++) {
      if (i != j && ABS(i % small.width - j % small.width) <= 1 &&
          ABS(i / small.width - j / small.width) <= 1)
        small.around[i] |= 1U << j;
    }
  }
  return small;
}

/* The cells that differ from the truth in some layout that fits what is `known` and `numbers`. */
static guint32
doubtful(const Small *small, guint32 known, guint32 numbers, gboolean with_total)
{
  guint32 unknown = ((1U << small->n_cells) - 1) & ~known, found = 0;

  for (guint32 flips = unknown; flips != 0; flips = (flips - 1) & unknown) {
    guint32 layout = small->mines ^ flips;
    gboolean fits = !with_total || pg_bits_count(layout) == pg_bits_count(small->mines);

    for (guint32 left = numbers; fits && left != 0; left &= left - 1) {
      guint32 around = small->around[__builtin_ctz(left)];

      fits = pg_bits_count(layout & around) == pg_bits_count(small->mines & around);
    }
    found |= fits ? flips : 0;
  }
  return found;
}

/* How many safe cells perfect logic leaves covered. */
static guint
covered_by_brute_force(const Small *small, int start)
{
  guint32 safe = ((1U << small->n_cells) - 1) & ~small->mines, open = 0, next = 1U << start;

  while (next != open) {
    open = next;
    next = safe & ~doubtful(small, open, open, TRUE);
  }
  return pg_bits_count(safe & ~open);
}

static guint32
set_of(const GArray *cells, guint from, guint to)
{
  guint32 set = 0;

  for (guint i = from; i < to; i++)
    set |= 1U << g_array_index(cells, guint32, i);
  return set;
}

static void
assert_steps_follow(const Small *small, const PgProof *proof, guint *n_by_reason)
{
  for (guint i = 1; i < proof->steps->len; i++) {
    const PgDeduction *step = &g_array_index(proof->steps, PgDeduction, i), *before = step - 1;
    guint32 known = set_of(proof->cells, 0, before->cells_end);
    guint32 deduced = set_of(proof->cells, before->cells_end, before->cells_end + step->n_deduced);
    guint32 numbers = set_of(proof->numbers, before->numbers_end, step->numbers_end);

    g_assert_cmpuint(deduced, !=, 0);
    g_assert_cmpuint(numbers & ~(known & ~small->mines), ==, 0);
    g_assert_cmpuint(deduced & doubtful(small, known, numbers, step->reason == PG_REASON_TOTAL), ==,
                     0);
    n_by_reason[step->reason]++;
  }
}

static void
test_small_boards(void)
{
  guint n_by_reason[PG_REASON_TOTAL + 1] = {0}, n_cleared = 0;

  for (guint seed = 0; seed < 1200; seed++) {
    PgRandom random = pg_random_start(1, seed);
    g_autoptr(PgGrid) grid = random_small_grid(&random);
    Small small = small_of(grid);
    int start = (int)pg_random_below(&random, small.n_cells);

    if (small.mines >> start & 1)
      continue;

    PgPoint cell = {start % small.width, start / small.width};
    g_autoptr(PgProof) proof = pg_mines_prove(grid, cell, PG_SEARCH_UNLIMITED);

    g_assert_cmpuint(proof->n_covered, ==, covered_by_brute_force(&small, start));
    g_assert_cmpint(proof->verdict, ==, proof->n_covered == 0 ? PG_LOGIC_CLEARS : PG_LOGIC_STUCK);
    assert_steps_follow(&small, proof, n_by_reason);
    n_cleared += proof->n_covered == 0;
  }
  g_assert_cmpuint(n_cleared, >, 50);
  for (int reason = PG_REASON_NUMBER; reason <= PG_REASON_TOTAL; reason++)
    g_assert_cmpuint(n_by_reason[reason], >, 0);
}

/* The rule of the mine total is exact by itself, so it checks the quicker rules where brute force
 * cannot. */
static void
test_mine_total_alone(void)
{
  PgDeadline deadline = pg_deadline_start(PG_SEARCH_UNLIMITED);

  for (guint seed = 0; seed < 300; seed++) {
    PgRandom random = pg_random_start(2, seed);
    g_autoptr(PgGrid) grid = random_grid(&random, 12, 9, 14 + seed % 14);
    PgKnowledge knowledge;
    PgPlaces *frontier = &knowledge.waiting[PG_STAGE_FRONTIER];

    for (int i = 0; i < 9; i++)
      pg_grid_set(grid, 4 + i % 3, 3 + i / 3, 0);
    pg_knowledge_init(&knowledge, grid, NULL);
    pg_knowledge_learn(&knowledge, pg_knowledge_place(&knowledge, (PgPoint){5, 4}));
    pg_knowledge_end_step(&knowledge, PG_REASON_START);
    do {
      frontier->length = 0;
      for (guint k = 0; k < knowledge.known.length; k++) {
        const PgSquare *square = &knowledge.squares[knowledge.known.places[k]];

        if (pg_square_is_open(square) && square->unknown != 0)
          pg_places_add(frontier, knowledge.known.places[k]);
      }
    } while (pg_logic_try_mine_total(&knowledge, &deadline) == PG_MINE_TOTAL_STEP_MADE);

    g_autoptr(PgProof) proof = pg_mines_prove(grid, (PgPoint){5, 4}, PG_SEARCH_UNLIMITED);

    g_assert_cmpuint(proof->n_covered, ==, knowledge.n_covered);
    pg_knowledge_clear(&knowledge);
  }
}

static gboolean
clears_from(const PgGrid *grid, PgPoint start)
{
  return pg_grid_get(grid, start.x, start.y) == 0 &&
         pg_mines_check_no_guess(grid, &start, PG_SEARCH_UNLIMITED).verdict == PG_LOGIC_CLEARS;
}

static void
test_finding_a_start(void)
{
  guint n_found = 0;

  for (guint seed = 0; seed < 400; seed++) {
    PgRandom random = pg_random_start(3, seed);
    g_autoptr(PgGrid) grid = seed % 2 ? random_small_grid(&random) : random_grid(&random, 8, 7, 20);
    PgNoGuess result = pg_mines_check_no_guess(grid, NULL, PG_SEARCH_UNLIMITED);
    gboolean exists = FALSE;

    for (int i = 0; i < grid->width * grid->height && !exists; i++)
      exists = clears_from(grid, (PgPoint){i % grid->width, i / grid->width});
    g_assert_cmpint(result.verdict, ==, exists ? PG_LOGIC_CLEARS : PG_LOGIC_STUCK);
    g_assert_true(result.has_start);
    g_assert_cmpint(clears_from(grid, result.start), ==, exists);
    n_found += exists;
  }
  g_assert_cmpuint(n_found, >, 100);
  g_assert_cmpuint(n_found, <, 350);
}

static void
test_all_mines(void)
{
  g_autoptr(PgPuzzle) puzzle = pg_kind_parse_literal(&pg_mines_kind, "**/**", NULL);
  PgNoGuess result = pg_mines_check_no_guess(puzzle->grid, NULL, PG_SEARCH_UNLIMITED);

  g_assert_cmpint(result.verdict, ==, PG_LOGIC_CLEARS);
  g_assert_false(result.has_start);
}

static void
test_cancelled(void)
{
  PgRandom random = pg_random_start(4, 0);
  g_autoptr(PgGrid) grid = random_grid(&random, 200, 200, 12);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  PgSearchLimits limits = {.threads = 1, .cancellable = cancellable};

  pg_grid_set(grid, 0, 0, 0);
  g_cancellable_cancel(cancellable);
  g_assert_cmpint(pg_mines_check_no_guess(grid, NULL, &limits).verdict, ==, PG_LOGIC_UNKNOWN);
  g_assert_null(pg_mines_prove(grid, (PgPoint){0, 0}, &limits));
}

static void
test_an_opening_stops_when_cancelled(void)
{
  g_autoptr(PgGrid) grid = pg_grid_new(500, 500, PG_GRID_BITS);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  PgKnowledge knowledge;

  g_assert_true(pg_knowledge_init(&knowledge, grid, cancellable));
  g_cancellable_cancel(cancellable);
  pg_knowledge_start(&knowledge, (PgPoint){0, 0});
  g_assert_cmpuint(knowledge.known.length, <, 500 * 500 / 10);
  pg_knowledge_clear(&knowledge);

  g_assert_false(pg_knowledge_init(&knowledge, grid, cancellable));
  pg_knowledge_clear(&knowledge);
}

static void
check_tatham_board(JsonObject *board)
{
  JsonArray *start = json_object_get_array_member(board, "start");
  g_autofree char *rows = test_case_rows(board, "rows");
  g_autoptr(PgPuzzle) puzzle = pg_kind_parse_literal(&pg_mines_kind, rows, NULL);

  g_assert_true(clears_from(puzzle->grid, (PgPoint){(int)json_array_get_int_element(start, 1),
                                                    (int)json_array_get_int_element(start, 0)}));
}

static void
test_tatham(void)
{
  test_each_case("mines/tatham.json", check_tatham_board);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/no-guess/small-boards", test_small_boards);
  g_test_add_func("/no-guess/mine-total-alone", test_mine_total_alone);
  g_test_add_func("/no-guess/finding-a-start", test_finding_a_start);
  g_test_add_func("/no-guess/all-mines", test_all_mines);
  g_test_add_func("/no-guess/cancelled", test_cancelled);
  g_test_add_func("/no-guess/an-opening-stops-when-cancelled",
                  test_an_opening_stops_when_cancelled);
  g_test_add_func("/no-guess/tatham", test_tatham);
  return g_test_run();
}
