/* The timeline of the solution: its steps, captions and scenes. */
#include "kinds/mines/clicks.h"
#include "kinds/mines/mines.h"

#define SAMPLE "..*../..*../.*..*/.*.../.*..."

static PgTimeline *
explain(const char *rows)
{
  g_autoptr(PgPuzzle) puzzle = pg_kind_parse_literal(&pg_mines_kind, rows, NULL);

  return pg_mines_kind.explain(puzzle, NULL);
}

/* A view shows one side of a spot as a character. */
typedef char (*View)(PgSpot spot);

static char
digit(guint value)
{
  g_assert_cmpuint(value, <, 16);
  return ".123456789abcdef"[value];
}

static char
faces(PgSpot spot)
{
  if (spot.cell == PG_MINE)
    return spot.marks & PG_MARK_COVERED ? 'x' : '*';
  return spot.marks & PG_MARK_COVERED ? '#' : digit(spot.mines_around);
}

static char
tints(PgSpot spot)
{
  return digit(spot.tint);
}

static char
labels(PgSpot spot)
{
  return spot.label == PG_LABEL_DOT ? 'o' : digit(spot.label);
}

static char
effects(PgSpot spot)
{
  return digit(spot.effect);
}

static char
borders(PgSpot spot)
{
  return spot.marks & PG_MARK_BORDER ? 'b' : '.';
}

static char
activity(PgSpot spot)
{
  return ".a?C"[(spot.marks & PG_MARK_ACTIVE ? 1 : 0) + (spot.marks & PG_MARK_CLICKED ? 2 : 0)];
}

static char *
look_at(const PgScene *scene, View view)
{
  const PgGrid *grid = scene->puzzle->grid;
  GString *rows = g_string_new(NULL);

  for (int y = 0; y < grid->height; y++) {
    g_string_append(rows, y > 0 ? "/" : "");
    for (int x = 0; x < grid->width; x++)
      g_string_append_c(rows, view(pg_scene_get(scene, x, y)));
  }
  return g_string_free(rows, FALSE);
}

static void
assert_scene(const PgScene *scene, View view, const char *expected)
{
  g_autofree char *actual = look_at(scene, view);

  g_assert_cmpstr(actual, ==, expected);
}

static void
assert_step(const PgTimeline *clicks, guint step, double phase, View view, const char *expected)
{
  g_autoptr(PgScene) scene = pg_timeline_scene(clicks, step, phase);

  assert_scene(scene, view, expected);
}

/* Each section's title, and under it each step's caption and waves. */
static void
assert_outline(const char *rows, const char *expected)
{
  g_autoptr(PgTimeline) clicks = explain(rows);
  g_autoptr(GString) text = g_string_new(NULL);
  guint section = 0;

  for (guint step = 1; step <= clicks->length; step++) {
    g_auto(PgCaption) caption = pg_timeline_describe(clicks, step);

    if (section < clicks->n_sections && clicks->sections[section].first_step == step)
      g_string_append_printf(text, "%s\n", clicks->sections[section++].title);
    g_string_append_printf(text, "%s: %s in %u\n", caption.text,
                           caption.figure != NULL ? caption.figure : "-",
                           pg_mines_clicks_get(clicks, step).waves);
  }
  g_assert_cmpuint(section, ==, clicks->n_sections);
  g_assert_cmpstr(text->str, ==, expected);
}

static void
test_outline(void)
{
  assert_outline(SAMPLE, "Blank cells open areas\n"
                         "Row 1, column 1: 4 cells in 2\n"
                         "Row 1, column 5: 4 cells in 2\n"
                         "Row 5, column 4: 6 cells in 2\n"
                         "The rest take a click each\n"
                         "Row 3, column 1: - in 1\n"
                         "Row 3, column 3: - in 1\n"
                         "Row 3, column 4: - in 1\n"
                         "Row 4, column 1: - in 1\n"
                         "Row 5, column 1: - in 1\n");
  assert_outline("..../....", "Blank cells open areas\nRow 1, column 1: 8 cells in 4\n");
  assert_outline("*.", "Each cell takes a click\nRow 1, column 2: - in 1\n");
  assert_outline("**", "");
}

static void
test_caption(void)
{
  g_autoptr(PgTimeline) clicks = explain(SAMPLE);
  g_auto(PgCaption) opening = pg_timeline_describe(clicks, 3);
  g_auto(PgCaption) single = pg_timeline_describe(clicks, 5);
  PgRect focus = {3, 4, 1, 1};

  g_assert_cmpmem(&opening.focus, sizeof focus, &focus, sizeof focus);
  g_assert_cmpuint(opening.icon.tint, ==, 3);
  g_assert_cmpuint(opening.icon.label, ==, 0);
  g_assert_cmpuint(single.icon.mines_around, ==, 3);
  g_assert_cmpuint(single.icon.tint + single.icon.label + single.icon.marks, ==, 0);
}

static void
test_sketch(void)
{
  g_autoptr(PgPuzzle) puzzle = pg_kind_parse_literal(&pg_mines_kind, "***./*.*./***.", NULL);
  g_autoptr(PgScene) sketch = pg_mines_kind.sketch(puzzle);

  assert_scene(sketch, faces, "***2/*8*3/***2");
}

static void
test_solution(void)
{
  g_autoptr(PgTimeline) clicks = explain(SAMPLE);

  assert_step(clicks, 0, 1, faces, ".2*2./13*31/2*32*/3*311/2*2..");
  assert_step(clicks, 0, 1, tints, "11.22/11.22/...../..333/..333");
  assert_step(clicks, 0, 1, borders, ".b.b./bb.bb/...../..bbb/..b..");
  assert_step(clicks, 0, 1, labels, "1...2/...../4.56./7..../8..3.");
  assert_step(clicks, 0, 1, activity, "...../...../...../...../.....");
}

static void
test_tints(void)
{
  g_autoptr(PgTimeline) shared = explain("..*/.../*..");
  g_autoptr(PgTimeline) many = explain("..*...*...*...*...*...*...*...*..");

  assert_step(shared, 0, 1, tints, "11./112/.22");
  assert_step(shared, 2, 1, activity, ".../..a/.aC");
  assert_step(many, 0, 1, tints, "11.222.333.444.555.666.777.888.11");
}

static void
test_steps(void)
{
  g_autoptr(PgTimeline) clicks = explain(SAMPLE);

  assert_step(clicks, 2, 1, faces, ".2x2./13x31/#x##x/#x###/#x###");
  assert_step(clicks, 2, 1, tints, "11.22/11.22/...../...../.....");
  assert_step(clicks, 2, 1, labels, "1...2/...../...../...../.....");
  assert_step(clicks, 2, 1, activity, "...aC/...aa/...../...../.....");
  assert_step(clicks, 5, 0, activity, "...../...../..C../...../.....");
  assert_step(clicks, 5, 0, effects, "...../...../..f../...../.....");
  assert_step(clicks, 5, 1, effects, "...../...../...../...../.....");
  assert_step(clicks, 8, 1, faces, ".2x2./13x31/2x32x/3x311/2x2..");
  assert_step(clicks, 8, 1, labels, "1...2/...../4.56./7..../8..3.");
}

static void
test_dense_board_has_dots(void)
{
  g_autoptr(PgTimeline) sparse = explain("..*.*.*.*.*.*.*.*.*.*.");
  g_autoptr(PgTimeline) dense = explain("..*.*.*.*.*.*.*.*.*.*.*.");

  assert_step(sparse, 0, 1, labels, "1..2.3.4.5.6.7.8.9.a.b");
  assert_step(dense, 0, 1, labels, "1..o.o.o.o.o.o.o.o.o.o.o");
  assert_step(dense, 4, 1, labels, "1..o.o.4................");
}

static void
test_waves(void)
{
  g_autoptr(PgTimeline) clicks = explain(".....*.");

  assert_step(clicks, 1, 0, faces, ".####x#");
  assert_step(clicks, 1, 0, effects, "f......");
  assert_step(clicks, 1, 0.5, faces, "....#x#");
  assert_step(clicks, 1, 0.5, activity, "Caaa...");
  assert_step(clicks, 1, 0.5, effects, "..8f...");
  assert_step(clicks, 1, 1, faces, "....1x#");
  assert_step(clicks, 1, 1, effects, ".......");
}

static void
test_durations(void)
{
  g_autoptr(PgPuzzle) corridor = pg_mines_new(PG_MINES_MAX_SIDE, 1);
  g_autoptr(PgTimeline) long_way = pg_mines_clicks_new(corridor, NULL);
  g_autoptr(PgTimeline) clicks = explain("..*.....*.");

  g_assert_cmpfloat(pg_timeline_duration(clicks, 3), ==, 0.25);
  g_assert_cmpfloat(pg_timeline_duration(clicks, 1), >, pg_timeline_duration(clicks, 3));
  g_assert_cmpfloat(pg_timeline_duration(clicks, 2), >, pg_timeline_duration(clicks, 1));
  g_assert_cmpfloat(pg_timeline_duration(long_way, 1), ==, 1.5);
}

static void
test_scene_outlives_timeline(void)
{
  PgTimeline *clicks = explain("..*.");
  g_autoptr(PgScene) scene = pg_timeline_scene(clicks, 1, 1);

  pg_timeline_unref(clicks);
  assert_scene(scene, faces, ".1x#");
}

static guint
count_around(const PgGrid *grid, int x, int y)
{
  guint count = 0;

  for (int i = 0; i < 9; i++) {
    PgPoint near = {x + i % 3 - 1, y + i / 3 - 1};

    if (i != 4 && pg_rect_contains(pg_grid_bounds(grid), near))
      count += pg_grid_get(grid, near.x, near.y);
  }
  return count;
}

static void
assert_reads_row(const PgScene *scene, int first, int y, int stride)
{
  static const View views[] = {faces, tints, effects, borders, activity};
  const PgGrid *grid = scene->puzzle->grid;
  int count = (grid->width - first + stride - 1) / stride;
  g_autofree PgSpot *spots = g_new(PgSpot, count);

  pg_scene_read(scene, first, y, stride, count, spots);
  for (int i = 0, x = first; i < count; i++, x += stride) {
    PgSpot alone = pg_scene_get(scene, x, y);

    g_assert_cmpuint(spots[i].cell, ==, pg_grid_get(grid, x, y));
    if (!(spots[i].marks & PG_MARK_COVERED))
      g_assert_cmpuint(spots[i].mines_around, ==, count_around(grid, x, y));
    g_assert_cmpuint(spots[i].label, ==, alone.label);
    for (guint v = 0; v < G_N_ELEMENTS(views); v++)
      g_assert_cmpint(views[v](spots[i]), ==, views[v](alone));
  }
}

static void
assert_reads(const PgScene *scene)
{
  for (int y = 0; y < scene->puzzle->grid->height; y++) {
    for (int stride = 1; stride <= 64; stride *= 4)
      assert_reads_row(scene, stride - 1, y, stride);
  }
}

static void
test_reads_across_words(void)
{
  static const int widths[] = {64, 65, 128, 130};
  g_autoptr(GRand) rand = g_rand_new_with_seed(64);

  for (guint w = 0; w < G_N_ELEMENTS(widths); w++) {
    g_autoptr(PgGrid) grid = pg_grid_new(widths[w], 34, PG_GRID_BITS);

    for (int i = 0; i < grid->width * grid->height; i++)
      pg_grid_set(grid, i % grid->width, i / grid->width, g_rand_double(rand) < 0.12);

    g_autoptr(PgPuzzle) puzzle = pg_puzzle_new(&pg_mines_kind, grid, NULL);
    g_autoptr(PgTimeline) clicks = pg_mines_clicks_new(puzzle, NULL);
    g_autoptr(PgScene) sketch = pg_mines_kind.sketch(puzzle);
    g_autoptr(PgScene) solution = pg_timeline_scene(clicks, 0, 1);
    g_autoptr(PgScene) moving = pg_timeline_scene(clicks, clicks->sections[1].first_step / 2, 0.5);

    assert_reads(sketch);
    assert_reads(solution);
    assert_reads(moving);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mines/clicks/outline", test_outline);
  g_test_add_func("/mines/clicks/caption", test_caption);
  g_test_add_func("/mines/clicks/sketch", test_sketch);
  g_test_add_func("/mines/clicks/solution", test_solution);
  g_test_add_func("/mines/clicks/tints", test_tints);
  g_test_add_func("/mines/clicks/steps", test_steps);
  g_test_add_func("/mines/clicks/dense-board-has-dots", test_dense_board_has_dots);
  g_test_add_func("/mines/clicks/waves", test_waves);
  g_test_add_func("/mines/clicks/durations", test_durations);
  g_test_add_func("/mines/clicks/scene-outlives-timeline", test_scene_outlives_timeline);
  g_test_add_func("/mines/clicks/reads-across-words", test_reads_across_words);
  return g_test_run();
}
