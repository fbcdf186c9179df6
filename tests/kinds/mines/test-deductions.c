#include "boards.h"
#include "kinds/mines/logic/deductions.h"
#include "kinds/mines/logic/no-guess.h"
#include "kinds/mines/mines.h"

static PgTimeline *
deduce(const char *rows, PgPoint start)
{
  g_autoptr(PgPuzzle) puzzle = pg_kind_parse_literal(&pg_mines_kind, rows, NULL);

  return pg_mines_deductions_new(puzzle, pg_mines_prove(puzzle->grid, start, PG_SEARCH_UNLIMITED),
                                 NULL);
}

static char
symbol_of(PgSpot spot)
{
  if (spot.marks & PG_MARK_GUESS)
    return '?';
  if (spot.marks & PG_MARK_START)
    return 'S';
  if (spot.marks & PG_MARK_CURRENT)
    return '!';
  if (spot.marks & PG_MARK_FLAGGED)
    return 'F';
  if (spot.marks & PG_MARK_COVERED)
    return spot.marks & PG_MARK_CHOSEN ? '+' : '#';
  return (char)(spot.cell == PG_MINE ? '*' : '0' + spot.mines_around);
}

static void
assert_scene(const PgTimeline *timeline, guint step, double phase, const char *expected)
{
  g_autoptr(PgScene) scene = pg_timeline_scene(timeline, step, phase);
  g_autoptr(GString) text = g_string_new(NULL);

  for (int y = 0; y < timeline->puzzle->grid->height; y++) {
    g_string_append(text, y > 0 ? "/" : "");
    for (int x = 0; x < timeline->puzzle->grid->width; x++)
      g_string_append_c(text, symbol_of(pg_scene_get(scene, x, y)));
  }
  g_assert_cmpstr(text->str, ==, expected);
}

static void
assert_caption(const PgTimeline *timeline, guint step, const char *expected)
{
  g_auto(PgCaption) caption = pg_timeline_describe(timeline, step);

  g_assert_cmpstr(caption.text, ==, expected);
}

static void
test_clearing(void)
{
  g_autoptr(PgTimeline) timeline = deduce("..*..", (PgPoint){0, 0});

  g_assert_cmpuint(timeline->length, ==, 4);
  assert_scene(timeline, 0, 1, "S1*10");
  assert_scene(timeline, 1, 1, "S####");
  assert_caption(timeline, 1, "1 mine is hidden");
  assert_scene(timeline, 2, 1, "S1###");
  assert_caption(timeline, 2, "Start at row 1, column 1");
  assert_scene(timeline, 3, 0, "0!+##");
  assert_scene(timeline, 3, 1, "0!F##");
  assert_caption(timeline, 3, "The 1 needs every covered neighbour, so 1 cell is a mine");
  assert_scene(timeline, 4, 1, "01F10");
  assert_caption(timeline, 4, "No mine is left, so 2 cells are safe");
}

static void
test_guesses_beside_numbers(void)
{
  g_autoptr(PgTimeline) timeline = deduce("....*/...*.", (PgPoint){0, 0});

  g_assert_cmpuint(timeline->length, ==, 3);
  assert_scene(timeline, 0, 1, "S01?*/001?2");
  assert_scene(timeline, 2, 1, "S01##/001##");
  assert_scene(timeline, 3, 1, "001?#/001?#");
  assert_caption(timeline, 3, "Logic stops: no covered cell is sure to be safe");
}

static void
test_guesses_behind_a_wall(void)
{
  g_autoptr(PgTimeline) timeline = deduce("..*.*", (PgPoint){0, 0});

  assert_scene(timeline, timeline->length, 1, "01F??");
}

static void
test_unknown_marks_no_guess(void)
{
  g_autoptr(PgPuzzle) puzzle = pg_kind_parse_literal(&pg_mines_kind, "..*.*", NULL);
  PgProof *proof = pg_mines_prove(puzzle->grid, (PgPoint){0, 0}, PG_SEARCH_UNLIMITED);
  g_autoptr(PgTimeline) timeline = NULL;

  proof->verdict = PG_LOGIC_UNKNOWN;
  timeline = pg_mines_deductions_new(puzzle, proof, NULL);
  assert_scene(timeline, timeline->length, 1, "01F##");
  assert_caption(timeline, timeline->length, "The check stops here, though logic may go further");
}

static void
test_pairs(void)
{
  g_autoptr(PgTimeline) one_two = deduce("*.*/.../...", (PgPoint){0, 2});
  g_autoptr(PgTimeline) one_one = deduce(".*./.../...", (PgPoint){0, 2});

  assert_caption(one_two, 3,
                 "The 2 needs more mines than it can share with the 1, so 1 cell is a mine");
  assert_caption(one_one, 3, "Whatever completes the 1 also completes the 1, so 1 cell is safe");
}

static gboolean
is_listed(const GArray *list, guint first, guint end, guint32 cell)
{
  for (guint i = first; i < end; i++) {
    if (g_array_index(list, guint32, i) == cell)
      return TRUE;
  }
  return FALSE;
}

/* Reads with a stride, as a board of tiny cells is read. */
static void
check_step(const PgTimeline *timeline, const PgProof *proof, guint index, int stride)
{
  const PgGrid *grid = timeline->puzzle->grid;
  PgDeduction before = g_array_index(proof->steps, PgDeduction, index - 1);
  PgDeduction step = g_array_index(proof->steps, PgDeduction, index);
  g_autoptr(PgScene) scene = pg_timeline_scene(timeline, index + 2, 1);
  g_auto(PgCaption) caption = pg_timeline_describe(timeline, index + 2);
  g_autofree PgSpot *spots = g_new(PgSpot, grid->width);
  int count = grid->width / stride;

  g_assert_nonnull(caption.text);
  for (int y = 0; y < grid->height; y++) {
    pg_scene_read(scene, stride - 1, y, stride, count, spots);
    for (int i = 0, x = stride - 1; i < count; i++, x += stride) {
      guint32 cell = y * grid->width + x;
      gboolean known = is_listed(proof->cells, 0, step.cells_end, cell);
      gboolean flagged = known && pg_grid_get(grid, x, y) == PG_MINE;
      guint marks = spots[i].marks;

      g_assert_cmpint((marks & PG_MARK_COVERED) != 0, ==, !known || flagged);
      g_assert_cmpint((marks & PG_MARK_FLAGGED) != 0, ==, flagged);
      g_assert_cmpint(spots[i].cell == PG_MINE, ==, flagged);
      g_assert_cmpint((marks & PG_MARK_CURRENT) != 0, ==,
                      is_listed(proof->numbers, before.numbers_end, step.numbers_end, cell));
      g_assert_cmpint(
          (marks & PG_MARK_CHOSEN) != 0, ==,
          is_listed(proof->cells, before.cells_end, before.cells_end + step.n_deduced, cell));
    }
  }
}

static void
test_scenes_follow_the_proof(void)
{
  PgRandom random = pg_random_start(8, 0);
  guint reasons = 0;

  for (int round = 0; round < 150; round++) {
    g_autoptr(PgGrid) grid = random_grid(&random, 9, 8, 22);
    g_autoptr(PgPuzzle) puzzle = pg_puzzle_new(&pg_mines_kind, grid, NULL);
    PgPoint start = pg_mines_check_no_guess(grid, NULL, PG_SEARCH_UNLIMITED).start;
    g_autoptr(PgProof) proof = pg_mines_prove(grid, start, PG_SEARCH_UNLIMITED);
    g_autoptr(PgTimeline) timeline =
        pg_mines_deductions_new(puzzle, pg_mines_prove(grid, start, PG_SEARCH_UNLIMITED), NULL);

    for (guint index = 1; index < proof->steps->len; index++) {
      reasons |= 1U << g_array_index(proof->steps, PgDeduction, index).reason;
      check_step(timeline, proof, index, 1 + round % 3);
    }
  }
  g_assert_cmphex(reasons, ==,
                  1U << PG_REASON_NUMBER | 1U << PG_REASON_PAIR | 1U << PG_REASON_CONTRADICTION |
                      1U << PG_REASON_TOTAL);
}

static void
test_chances_where_logic_stops(void)
{
  g_autoptr(PgPuzzle) puzzle = pg_kind_parse_literal(&pg_mines_kind, "..*../...../..*.*", NULL);
  g_autoptr(PgTimeline) timeline = pg_mines_deductions_new(
      puzzle, pg_mines_prove_with_chances(puzzle->grid, (PgPoint){4, 1}, PG_SEARCH_UNLIMITED),
      NULL);
  g_autoptr(PgScene) start = pg_timeline_scene(timeline, 2, 1);
  g_autoptr(PgScene) stop = pg_timeline_scene(timeline, timeline->length, 1);
  g_autofree char *inside = pg_scene_describe(stop, (PgPoint){0, 0});

  /* The 1 has five covered neighbours, and the other two mines are among nine cells. */
  g_assert_cmpuint(pg_scene_get(stop, 3, 0).figure, ==, 20);
  g_assert_cmpstr(inside, ==, "22.22% chance of a mine");
  g_assert_cmpuint(pg_scene_get(start, 3, 0).figure, ==, 0);
}

static void
test_hard_deductions(void)
{
  g_autoptr(PgTimeline) all = deduce("...../...../.*.*./.....", (PgPoint){0, 0});
  g_autoptr(PgTimeline) hard = pg_mines_deductions_keep_hard(all);
  g_autoptr(PgProof) proof = pg_mines_prove(all->puzzle->grid, (PgPoint){0}, PG_SEARCH_UNLIMITED);
  guint n_hard = 0;

  for (guint k = 0; k < proof->steps->len; k++)
    n_hard += g_array_index(proof->steps, PgDeduction, k).reason > PG_REASON_NUMBER;
  g_assert_cmpint(pg_proof_get_level(proof), ==, PG_REASON_PAIR);
  g_assert_cmpuint(hard->length, ==, n_hard + 3);
  g_assert_cmpuint(hard->length, <, all->length);
  assert_scene(hard, 3, 1, "00000/!!211/##+##/#####");
  assert_caption(hard, hard->length, "One number at a time is enough for the rest");
  assert_scene(hard, hard->length, 1, "00000/11211/1F2F1/11211");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mines/deductions/clearing", test_clearing);
  g_test_add_func("/mines/deductions/guesses-beside-numbers", test_guesses_beside_numbers);
  g_test_add_func("/mines/deductions/guesses-behind-a-wall", test_guesses_behind_a_wall);
  g_test_add_func("/mines/deductions/unknown-marks-no-guess", test_unknown_marks_no_guess);
  g_test_add_func("/mines/deductions/pairs", test_pairs);
  g_test_add_func("/mines/deductions/scenes-follow-the-proof", test_scenes_follow_the_proof);
  g_test_add_func("/mines/deductions/chances", test_chances_where_logic_stops);
  g_test_add_func("/mines/deductions/hard", test_hard_deductions);
  return g_test_run();
}
