#include "kinds/mines/heat.h"
#include "studio/studio.h"
#include "support/fixtures.h"

static guint
count_ghosts(PgStudio *studio)
{
  const GArray *movers = pg_studio_get_scene(studio)->movers;

  return movers != NULL ? movers->len : 0;
}

static guint
label_at(PgStudio *studio, int x, int y)
{
  return pg_scene_get(pg_studio_get_scene(studio), x, y).label;
}

static PgStudio *
studio_with(const char *rows, const char *overlay)
{
  PgStudio *studio = pg_studio_new();
  PgOverlays *overlays = pg_studio_get_overlays(studio);
  g_autoptr(PgPuzzle) puzzle = puyos(rows);

  pg_document_append(pg_studio_get_document(studio), puzzle);
  pg_overlays_choose(overlays, overlay);
  /* The answer goes first. */
  g_assert_false(pg_runner_is_running(pg_overlays_get_runner(overlays)));
  wait_until(pg_overlays_get_summary(overlays) != NULL);
  return studio;
}

static void
test_only_on_the_open_drawing(void)
{
  g_autoptr(PgStudio) studio = studio_with("G.../RRRR/GGG.", "link-numbers");
  PgPlayback *playback = pg_studio_get_playback(studio);

  g_assert_cmpuint(label_at(studio, 2, 2), ==, 2);
  pg_playback_seek(playback, 1);
  g_assert_cmpuint(label_at(studio, 2, 2), ==, 0);
  pg_playback_seek(playback, 0);
  pg_studio_set_concealed(studio, TRUE);
  g_assert_cmpuint(label_at(studio, 2, 2), ==, 0);
  pg_studio_set_concealed(studio, FALSE);
  g_assert_cmpuint(label_at(studio, 2, 2), ==, 2);
  pg_overlays_choose(pg_studio_get_overlays(studio), "no-such-overlay");
  g_assert_cmpuint(label_at(studio, 2, 2), ==, 0);
  g_assert_cmpuint(label_at(studio, 0, 1), ==, 1);
}

static void
test_a_stroke_keeps_the_other_hints(void)
{
  g_autoptr(PgStudio) studio = studio_with(".RRR#GGG.", "what-if");
  PgOverlays *overlays = pg_studio_get_overlays(studio);

  g_assert_cmpuint(count_ghosts(studio), ==, 2);
  pg_editor_begin_stroke(pg_studio_get_editor(studio), (PgPoint){0, 0}, PG_STROKE_PAINT);
  g_assert_cmpuint(count_ghosts(studio), ==, 1);
  wait_until(
      g_strcmp0(pg_overlays_get_summary(overlays), "No single puyo makes the chain longer.") == 0);
  g_assert_cmpuint(count_ghosts(studio), ==, 0);
}

static void
test_another_board_inherits_the_choice_but_no_marks(void)
{
  g_autoptr(PgStudio) studio = studio_with("RRR.", "what-if");
  PgOverlays *overlays = pg_studio_get_overlays(studio);
  g_autoptr(PgPuzzle) other = puyos("GGG.");

  pg_document_append(pg_studio_get_document(studio), other);
  g_assert_cmpuint(count_ghosts(studio), ==, 0);
  wait_until(count_ghosts(studio) == 1);

  append_mines(pg_studio_get_document(studio), "..*");
  g_assert_cmpstr(pg_overlays_get_chosen(overlays)->id, ==, "solution");
  g_assert_null(pg_overlays_get_summary(overlays));
  pg_document_append(pg_studio_get_document(studio), other);
  g_assert_cmpstr(pg_overlays_get_chosen(overlays)->id, ==, "what-if");
  wait_until(count_ghosts(studio) == 1);
}

static int
heat_at(PgStudio *studio, int x, int y)
{
  return pg_scene_get(pg_studio_get_scene(studio), x, y).figure - PG_HEAT_ZERO;
}

static void
test_the_heat_map_keeps_up_with_a_stroke(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  PgOverlays *overlays = pg_studio_get_overlays(studio);
  PgEditor *editor = pg_studio_get_editor(studio);

  append_mines(pg_studio_get_document(studio), ".......");
  pg_overlays_choose(overlays, "heat-map");
  wait_until(heat_at(studio, 3, 0) == 1);

  pg_editor_begin_stroke(editor, (PgPoint){3, 0}, PG_STROKE_PAINT);
  g_assert_cmpint(heat_at(studio, 4, 0), ==, 1);
  wait_until(heat_at(studio, 3, 0) == -1);

  /* An edit overtakes the job, whose result must not pass for the last word. */
  pg_editor_extend_stroke(editor, (PgPoint){4, 0});
  wait_until(pg_runner_is_running(pg_overlays_get_runner(overlays)) || heat_at(studio, 3, 0) == 0);
  pg_editor_cancel_stroke(editor);
  wait_until(heat_at(studio, 3, 0) == 1);

  append_mines(pg_studio_get_document(studio), "...*...");
  g_assert_cmpuint(pg_scene_get(pg_studio_get_scene(studio), 3, 0).figure, ==, 0);
  wait_until(heat_at(studio, 3, 0) == -1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/overlays/only-on-the-drawing", test_only_on_the_open_drawing);
  g_test_add_func("/overlays/stroke", test_a_stroke_keeps_the_other_hints);
  g_test_add_func("/overlays/another-board", test_another_board_inherits_the_choice_but_no_marks);
  g_test_add_func("/overlays/heat-map", test_the_heat_map_keeps_up_with_a_stroke);
  return g_test_run();
}
