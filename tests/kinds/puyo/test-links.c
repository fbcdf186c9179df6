/* The timeline of a chain: its links, captions and scenes. */
#include "fields.h"
#include "kinds/puyo/links.h"
#include "kinds/puyo/plain.h"

static PgTimeline *
explain(const char *rows, PgPuyoRules rules)
{
  g_autoptr(PgPuzzle) puzzle = field_new(rows, rules);

  return pg_puyo_kind.explain(puzzle, NULL);
}

static char
show_cell(PgSpot spot)
{
  return pg_puyo_kind.symbols[spot.cell];
}

static char
show_joins(PgSpot spot)
{
  return "0123456789abcdef"[spot.joined_sides];
}

/* A label's digit, or the initial of a mark. */
static char
show_mark(PgSpot spot)
{
  if (spot.label != 0)
    return "0123456789"[spot.label];
  if (spot.marks & PG_MARK_ACTIVE)
    return 'a';
  if (spot.marks & PG_MARK_POPPING)
    return 'p';
  if (spot.marks & PG_MARK_FLOATING)
    return 'f';
  return spot.marks & PG_MARK_HIDDEN ? 'h' : '.';
}

static void
assert_scene(const PgScene *scene, char (*show)(PgSpot), const char *expected)
{
  g_autoptr(GString) rows = g_string_new(NULL);

  for (int y = 0; y < scene->puzzle->grid->height; y++) {
    g_string_append(rows, y > 0 ? "/" : "");
    for (int x = 0; x < scene->puzzle->grid->width; x++)
      g_string_append_c(rows, show(pg_scene_get(scene, x, y)));
  }
  g_assert_cmpstr(rows->str, ==, expected);
}

static void
assert_step(const PgTimeline *links, guint step, double phase, const char *cells, const char *marks)
{
  g_autoptr(PgScene) scene = pg_timeline_scene(links, step, phase);

  assert_scene(scene, show_cell, cells);
  assert_scene(scene, show_mark, marks);
}

static void
assert_caption(const PgTimeline *links, guint step, const char *text, const char *figure)
{
  g_auto(PgCaption) caption = pg_timeline_describe(links, step);

  g_assert_cmpstr(caption.text, ==, text);
  g_assert_cmpstr(pg_caption_get_report_figure(&caption), ==, figure);
  g_assert_cmpint(caption.figure != NULL, ==, pg_puyo_keeps_score(links->puzzle));
}

static void
test_link(void)
{
  g_autoptr(PgTimeline) links = explain(THREE_CHAIN, PG_PUYO_CLASSIC);
  g_autoptr(PgPuyoLink) link = pg_puyo_links_get(links, 2);
  const PgPuyoGroup *group = &g_array_index(link->groups, PgPuyoGroup, 0);
  const PgPoint cells[] = {{1, 2}, {2, 2}, {1, 3}, {2, 3}};

  g_assert_cmpuint(links->length, ==, 3);
  g_assert_cmpuint(links->n_sections, ==, 0);
  g_assert_cmpuint(link->groups->len, ==, 1);
  g_assert_cmpint(group->color, ==, PG_PUYO_YELLOW);
  g_assert_cmpmem(group->cells->data, group->cells->len * sizeof(PgPoint), cells, sizeof cells);
  g_assert_cmpint(link->score, ==, 320);
  assert_grid(link->after, "....../....../...G../..GGG.");
}

static void
test_captions(void)
{
  g_autoptr(PgTimeline) sample = explain(THREE_CHAIN, PG_PUYO_CLASSIC);
  g_autoptr(PgTimeline) two = explain("....../.RRRR./.BBBBB", PG_PUYO_CLASSIC);
  g_autoptr(PgTimeline) many = explain("RRGBY", (PgPuyoRules){.pop = 1});
  g_auto(PgCaption) caption = pg_timeline_describe(two, 1);
  const PgRect focus = {1, 1, 5, 2};

  assert_caption(sample, 1, "4 red", "+40");
  assert_caption(sample, 3, "4 green", "+640");
  assert_caption(two, 1, "4 red, 5 blue", "+450");
  assert_caption(many, 1, "4 groups, 5 puyos", "+700");
  g_assert_cmpint(caption.icon.cell, ==, PG_PUYO_RED);
  g_assert_cmpmem(&caption.focus, sizeof(PgRect), &focus, sizeof focus);
}

static void
test_color_captions(void)
{
  for (int color = PG_PUYO_RED; color <= PG_PUYO_N_COLORS; color++) {
    const char rows[] = {pg_puyo_kind.symbols[color], '\0'};
    g_autoptr(PgTimeline) links = explain(rows, (PgPuyoRules){.pop = 1});
    g_autofree char *text = g_strconcat("1 ", pg_puyo_kind.cell_names[color], NULL);

    assert_caption(links, 1, text, "+10");
  }
}

static void
test_sketch(void)
{
  g_autoptr(PgPuzzle) puzzle = field_new("RR.G/RR../RR##", PG_PUYO_TSU);
  g_autoptr(PgScene) scene = pg_puyo_kind.sketch(puzzle);
  PgSpot spots[2];

  assert_scene(scene, show_cell, "RR.G/RR../RR##");
  assert_scene(scene, show_joins, "0000/6c00/3900");
  assert_scene(scene, show_mark, "hhhf/..../....");

  pg_scene_read(scene, 1, 0, 2, 2, spots);
  g_assert_cmpint(spots[0].cell, ==, PG_PUYO_RED);
  g_assert_cmpint(spots[1].marks, ==, PG_MARK_HIDDEN | PG_MARK_FLOATING);
}

static void
test_scenes_at_rest(void)
{
  g_autoptr(PgTimeline) links = explain(THREE_CHAIN, PG_PUYO_CLASSIC);
  g_autoptr(PgTimeline) none = explain("R/./G", PG_PUYO_TSU);

  assert_step(links, 0, 1, THREE_CHAIN, "....../....../1a..../aa....");
  assert_step(links, 1, 1, "....../..G.../.YYG../.YYGG.", "....../....../....../......");
  assert_step(links, 3, 1, "....../....../....../......", "....../....../....../......");
  g_assert_cmpuint(none->length, ==, 0);
  assert_step(none, 0, 1, "R/./G", "f/./.");
}

static char
show_trace(PgSpot spot)
{
  return pg_puyo_kind.symbols[spot.tint];
}

static void
test_picture_matches_caption(void)
{
  g_autoptr(PgTimeline) links = explain(THREE_CHAIN, PG_PUYO_CLASSIC);
  g_autoptr(PgTimeline) tsu = explain("G../RR#/RR%", (PgPuyoRules){4, 0, TRUE});
  g_autoptr(PgScene) first = pg_timeline_scene(links, 1, 1);
  g_autoptr(PgScene) second = pg_timeline_scene(links, 2, 1);
  g_autoptr(PgScene) ahead = pg_puyo_links_scene_ahead(links, 1);
  g_autoptr(PgScene) cleared = pg_timeline_scene(tsu, 1, 1);
  g_autofree char *words = pg_scene_describe(second, (PgPoint){1, 3});

  assert_scene(first, show_trace, "....../....../RR..../RR....");
  assert_scene(second, show_trace, "....../....../.YY.../.YY...");
  g_assert_cmpstr(words, ==, "yellow popped here");
  assert_scene(ahead, show_mark, "....../....../.2a.../.aa...");
  assert_caption(tsu, 1, "4 red", "+40");
  assert_scene(cleared, show_trace, ".../RR./RR.");
  assert_scene(cleared, show_cell, ".../.../G.#");
}

static PgSpot
spot_at_phase(const PgTimeline *links, double phase, int x, int y)
{
  g_autoptr(PgScene) scene = pg_timeline_scene(links, 1, phase);

  return pg_scene_get(scene, x, y);
}

static void
test_flash_and_burst(void)
{
  const char *rows = "G.../RR#./RR%B";
  g_autoptr(PgTimeline) links = explain(rows, PG_PUYO_CLASSIC);

  g_assert_cmpfloat_with_epsilon(pg_timeline_duration(links, 1), 1, 1e-9);
  assert_step(links, 1, 0.1, rows, "..../1a../aa..");
  g_assert_cmpint(spot_at_phase(links, 0, 0, 1).effect, ==, 0);
  g_assert_cmpint(spot_at_phase(links, 0.1, 0, 1).effect, ==, PG_EFFECT_MAX);
  g_assert_cmpint(spot_at_phase(links, 0.1, 0, 0).effect, ==, 0);

  assert_step(links, 1, 0.5, rows, "..../ppp./pp..");
  g_assert_cmpint(spot_at_phase(links, 0.5, 2, 1).effect, <,
                  spot_at_phase(links, 0.6, 2, 1).effect);
  assert_step(links, 1, 0.8, "..../..../..#B", "..../..../....");
}

static void
test_fall(void)
{
  g_autoptr(PgTimeline) links = explain("G./RB/RR/R=", PG_PUYO_CLASSIC);
  double heights[3];

  for (int i = 0; i < 3; i++) {
    g_autoptr(PgScene) scene = pg_timeline_scene(links, 1, 0.7 + 0.1 * i);
    const PgMover *green = &g_array_index(scene->movers, PgMover, 0);

    /* Blue has less far to go, and lands first. */
    g_assert_cmpuint(scene->movers->len, ==, i < 2 ? 2 : 1);
    assert_scene(scene, show_cell, i < 2 ? "../../../.=" : "../../.B/.=");
    g_assert_cmpint(green->spot.cell, ==, PG_PUYO_GREEN);
    g_assert_cmpint(green->x, ==, 0);
    heights[i] = green->y;
  }
  g_assert_cmpfloat(heights[1], >, heights[0]);
  g_assert_cmpfloat(heights[2] - heights[1], >, heights[1] - heights[0] + 0.1);
}

static void
test_first_fall(void)
{
  const char *rows = "RG/R./GR/../.R/RB";
  g_autoptr(PgTimeline) links = explain(rows, PG_PUYO_TSU);
  g_autoptr(PgScene) falling = pg_timeline_scene(links, 1, 0.1);

  assert_step(links, 0, 1, rows, "1f/a./fa/../.a/..");
  g_assert_cmpuint(falling->movers->len, ==, 5);
  assert_step(links, 1, 0.3, "../../RG/RR/GR/RB", "hh/../1./aa/.a/..");
  g_assert_cmpfloat(pg_timeline_duration(links, 1), >, 1.2);
}

static void
assert_reading_order(const GArray *groups)
{
  int previous = -1;

  for (guint i = 0; i < groups->len; i++) {
    PgPoint first = g_array_index(g_array_index(groups, PgPuyoGroup, i).cells, PgPoint, 0);
    int place = first.y * PG_PUYO_MAX_SIDE + first.x;

    g_assert_cmpint(place, >, previous);
    previous = place;
  }
}

/* Replays from checkpoints must give what the solver had at every `interval`th link. */
static void
assert_replays(const PgTimeline *links, guint interval)
{
  g_autoptr(PgPuyoChain) chain = pg_puyo_chain_new(links->puzzle);

  for (guint step = 1; step <= links->length; step++) {
    gint64 score_before = chain->outcome.score;
    g_autoptr(GArray) groups = pg_puyo_chain_next(chain);

    if (step % interval != 0)
      continue;

    g_autoptr(PgPuyoLink) link = pg_puyo_links_get(links, step);
    g_assert_cmpuint(link->groups->len, ==, groups->len);
    assert_reading_order(link->groups);
    g_assert_cmpint(link->score, ==, chain->outcome.score - score_before);
    g_assert_true(pg_grid_equal(link->after, chain->field));
  }
  g_assert_null(pg_puyo_chain_next(chain));
}

static void
test_random_replays(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);

  for (int i = 0; i < 24; i++) {
    g_autoptr(PgGrid) grid = field_random_grid(rand, 70, 70, "RRRRRGGGGGBBBBBYYYYY#%=!+$.....");
    g_autoptr(PgPuzzle) puzzle = pg_puyo_new(grid, (PgPuyoRules){3, i % 3, i % 2});
    g_autoptr(PgTimeline) links = pg_puyo_links_new(puzzle, NULL);

    g_assert_cmpuint(links->length, >, 3);
    assert_replays(links, 1);
  }
}

static void
test_long_chain(void)
{
  guint n_links;
  g_autoptr(PgPuzzle) puzzle = field_long_chain(4, &n_links);
  g_autoptr(PgTimeline) links = pg_puyo_links_new(puzzle, NULL);
  g_autoptr(PgScene) scene = pg_puyo_links_scene_ahead(links, n_links - 1);

  g_assert_cmpuint(links->length, ==, n_links);
  assert_caption(links, n_links, "4 blue", "+39960");
  g_assert_cmpuint(pg_scene_get(scene, PG_PUYO_MAX_SIDE - 1, PG_PUYO_MAX_SIDE - 4).label, ==,
                   n_links);
  assert_replays(links, 97);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/puyo/links/link", test_link);
  g_test_add_func("/puyo/links/captions", test_captions);
  g_test_add_func("/puyo/links/color-captions", test_color_captions);
  g_test_add_func("/puyo/links/sketch", test_sketch);
  g_test_add_func("/puyo/links/scenes-at-rest", test_scenes_at_rest);
  g_test_add_func("/puyo/links/picture-matches-caption", test_picture_matches_caption);
  g_test_add_func("/puyo/links/flash-and-burst", test_flash_and_burst);
  g_test_add_func("/puyo/links/fall", test_fall);
  g_test_add_func("/puyo/links/first-fall", test_first_fall);
  g_test_add_func("/puyo/links/random-replays", test_random_replays);
  g_test_add_func("/puyo/links/long-chain", test_long_chain);
  return g_test_run();
}
