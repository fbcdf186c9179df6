#include "boards.h"
#include "kinds/mines/chords/steps.h"
#include "kinds/mines/play.h"
#include "kinds/mines/scenes.h"

static void
assert_shows_game(const PgScene *scene, const PgMinesGame *game, const PgMinesGame *before)
{
  for (int y = 0; y < game->open->height; y++)
    for (int x = 0; x < game->open->width; x++) {
      guint marks = pg_scene_get(scene, x, y).marks;
      gboolean changed = pg_grid_get(game->open, x, y) != pg_grid_get(before->open, x, y) ||
                         pg_grid_get(game->flagged, x, y) != pg_grid_get(before->flagged, x, y);

      g_assert_cmpint(!(marks & PG_MARK_COVERED), ==, pg_grid_get(game->open, x, y));
      g_assert_cmpint(!!(marks & PG_MARK_FLAGGED), ==, pg_grid_get(game->flagged, x, y));
      g_assert_cmpint(!!(marks & PG_MARK_ACTIVE), ==, changed);
      g_assert_cmpint(!!(marks & PG_MARK_CLICKED), ==, pg_point_equal(game->cell, (PgPoint){x, y}));
    }
}

static void
assert_caption(const PgTimeline *steps, guint step, PgClick click)
{
  static const char *const verbs[] = {"Open", "Flag", "Chord"};
  g_auto(PgCaption) caption = pg_timeline_describe(steps, step);
  g_autofree char *text = g_strdup_printf("Row %d, column %d", click.y + 1, click.x + 1);

  g_assert_cmpstr(caption.text, ==, text);
  g_assert_true(pg_rect_contains(caption.focus, (PgPoint){click.x, click.y}));
  g_assert_cmpstr(caption.figure, ==, verbs[click.kind]);
}

static void
assert_follows_game(const PgPuzzle *puzzle, const PgChordPath *path)
{
  g_autoptr(PgTimeline) steps = pg_mines_chord_steps_new(puzzle, path, NULL);
  g_autoptr(PgMinesGame) game = pg_mines_game_new(puzzle, NULL);
  g_autoptr(PgScene) overview = pg_timeline_scene(steps, 0, 1);

  g_assert_cmpuint(steps->length, ==, path->clicks->len);
  for (guint step = 1; step <= steps->length; step++) {
    PgClick click = g_array_index(path->clicks, PgClick, step - 1);
    PgMinesPlay play = click.kind == PG_CLICK_FLAG ? PG_MINES_PLAY_FLAG : PG_MINES_PLAY_OPEN;
    PgSpot spot = pg_scene_get(overview, click.x, click.y);
    g_autoptr(PgMinesGame) before = game;
    g_autoptr(PgScene) scene = pg_timeline_scene(steps, step, 1);

    game = pg_mines_game_play(before, play, (PgPoint){click.x, click.y}, NULL);
    assert_shows_game(scene, game, before);
    assert_caption(steps, step, click);
    g_assert_cmpuint(pg_scene_get(scene, click.x, click.y).label, ==, step);
    if (steps->length <= PG_MINES_MAX_BADGES)
      g_assert_true(spot.label == step || (click.kind == PG_CLICK_CHORD && spot.label < step));
    else if (click.kind == PG_CLICK_CHORD)
      g_assert_cmpuint(spot.label, ==, PG_LABEL_DOT);
    g_assert_cmpint(!!(spot.marks & PG_MARK_FLAGGED), ==, click.kind == PG_CLICK_FLAG);
  }
  g_assert_cmpuint(game->n_covered, ==, 0);
}

static void
test_steps_follow_the_game(void)
{
  PgRandom random = pg_random_start(8, 0);

  for (guint i = 0; i < 80; i++) {
    int width = 1 + (int)pg_random_below(&random, 12);
    int height = 1 + (int)pg_random_below(&random, 8);
    g_autoptr(PgGrid) grid = random_grid(&random, width, height, i == 0 ? 100 : i % 8 * 5);
    g_autoptr(PgPuzzle) puzzle = pg_puzzle_new(&pg_mines_kind, grid, NULL);
    g_autoptr(PgChordPath) zini = pg_mines_zini(grid, PG_SEARCH_UNLIMITED);
    g_autoptr(PgChordPath) best = pg_mines_fewest_clicks(grid, zini, PG_SEARCH_UNLIMITED);

    assert_follows_game(puzzle, zini);
    assert_follows_game(puzzle, best);
  }
}

static void
test_spreading_and_cancelling(void)
{
  g_autoptr(PgPuzzle) puzzle = pg_mines_new(30, 1);
  g_autoptr(PgChordPath) path = pg_mines_zini(puzzle->grid, PG_SEARCH_UNLIMITED);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(PgTimeline) steps = pg_mines_chord_steps_new(puzzle, path, cancellable);
  g_autoptr(PgScene) halfway = pg_timeline_scene(steps, 1, 0.5);

  g_assert_false(pg_scene_get(halfway, 10, 0).marks & PG_MARK_COVERED);
  g_assert_true(pg_scene_get(halfway, 29, 0).marks & PG_MARK_COVERED);
  g_cancellable_cancel(cancellable);
  g_assert_null(pg_mines_chord_steps_new(puzzle, path, cancellable));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/chord-steps/follow-the-game", test_steps_follow_the_game);
  g_test_add_func("/chord-steps/spreading-and-cancelling", test_spreading_and_cancelling);
  return g_test_run();
}
