#include "studio/studio.h"
#include "support/fixtures.h"

enum {
  SIDE = 12,
  N_ACTIONS = 600,
};

/* Repaints only the cells that it is told to, as a view does. */
typedef struct {
  PgSpot spots[SIDE][SIDE];
  PgRect damage;
  int partial_repaints;
} Screen;

static const PgRect whole_board = {0, 0, SIDE, SIDE};

static void
repaint(PgStudio *studio, const PgRect *cells, Screen *screen)
{
  screen->damage = cells != NULL ? pg_rect_intersect(*cells, whole_board) : whole_board;
  screen->partial_repaints += cells != NULL;
  for (int y = 0; y < SIDE; y++) {
    for (int x = 0; x < SIDE; x++) {
      PgSpot spot = pg_scene_get(pg_studio_get_scene(studio), x, y);

      if (pg_rect_contains(screen->damage, (PgPoint){x, y}))
        screen->spots[y][x] = spot;
      g_assert_true(spots_equal(screen->spots[y][x], spot));
    }
  }
}

static void
wait_for_steps(PgStudio *studio)
{
  wait_until(pg_analysis_is_complete(pg_studio_get_analysis(studio)));
}

/* Takes over `puzzle`. */
static void
add_solved(PgStudio *studio, PgPuzzle *puzzle)
{
  pg_document_append(pg_studio_get_document(studio), puzzle);
  pg_puzzle_unref(puzzle);
  wait_for_steps(studio);
}

static void
test_a_dab_damages_its_neighbours_only(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  Screen screen = {0};

  g_signal_connect(studio, "scene-changed", G_CALLBACK(repaint), &screen);
  add_solved(studio, pg_mines_new(SIDE, SIDE));
  pg_editor_begin_stroke(pg_studio_get_editor(studio), (PgPoint){5, 7}, PG_STROKE_PAINT);
  g_assert_cmpmem(&screen.damage, sizeof(PgRect), (&(PgRect){4, 6, 3, 3}), sizeof(PgRect));
  g_assert_cmpint(screen.spots[7][5].cell, ==, PG_MINE);
}

static void
test_concealing_hides_the_marks_of_the_drawing_only(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();

  add_solved(studio, mines("..*"));
  g_assert_cmpuint(pg_scene_get(pg_studio_get_scene(studio), 0, 0).label, ==, 1);
  pg_studio_set_concealed(studio, TRUE);
  g_assert_cmpuint(pg_scene_get(pg_studio_get_scene(studio), 0, 0).label, ==, 0);
  pg_playback_seek(pg_studio_get_playback(studio), 1);
  g_assert_true(pg_scene_get(pg_studio_get_scene(studio), 0, 0).marks & PG_MARK_CLICKED);
}

static void
act_at_random(PgStudio *studio, GRand *random)
{
  PgEditor *editor = pg_studio_get_editor(studio);
  PgDocument *document = pg_studio_get_document(studio);
  PgPoint cell = {g_rand_int_range(random, 0, SIDE), g_rand_int_range(random, 0, SIDE)};

  switch (g_rand_int_range(random, 0, 8)) {
  case 0:
    pg_editor_extend_stroke(editor, cell);
    break;
  case 1:
    pg_editor_end_stroke(editor);
    break;
  case 2:
    pg_document_show(document, cell.x % pg_document_get_length(document));
    break;
  case 3:
    pg_playback_next(pg_studio_get_playback(studio));
    break;
  case 4:
    wait_for_steps(studio);
    break;
  default:
    pg_editor_begin_stroke(editor, cell, PG_STROKE_PAINT);
  }
}

static void
test_damage_covers_every_change(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(PgGrid) field = pg_grid_new(SIDE, SIDE, PG_GRID_BYTES);
  Screen screen = {0};

  g_signal_connect(studio, "scene-changed", G_CALLBACK(repaint), &screen);
  add_solved(studio, pg_mines_new(SIDE, SIDE));
  add_solved(studio, pg_mines_new(SIDE, SIDE));
  add_solved(studio, pg_puyo_new(field, PG_PUYO_CLASSIC));
  for (int i = 0; i < N_ACTIONS; i++) {
    act_at_random(studio, random);
    g_assert_true(pg_puzzle_same_problem(pg_studio_get_scene(studio)->puzzle,
                                         pg_editor_get_puzzle(pg_studio_get_editor(studio))));
  }
  g_assert_cmpint(screen.partial_repaints, >, 0);
}

static void
test_another_puzzle_starts_at_its_drawing(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  const int *boards = count_signal(studio, "board-changed");

  add_solved(studio, mines(".*."));
  pg_playback_seek(pg_studio_get_playback(studio), 2);
  add_solved(studio, mines(".*."));
  g_assert_cmpint(*boards, ==, 2);
  g_assert_cmpuint(pg_playback_get_step(pg_studio_get_playback(studio)), ==, 0);

  pg_document_reset(pg_studio_get_document(studio), pg_collection_new());
  g_assert_null(pg_studio_get_scene(studio));
  g_assert_false(pg_studio_return_to_drawing(studio));
}

static void
test_another_puzzle_never_shows_the_old_answer(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  PgAnalysis *analysis = pg_studio_get_analysis(studio);

  add_solved(studio, mines(".*."));
  add_solved(studio, mines("..."));
  pg_document_show(pg_studio_get_document(studio), 0);
  g_assert_null(pg_analysis_get_answer(analysis));
  g_assert_null(pg_analysis_get_timeline(analysis));
}

static void
test_another_puzzle_at_the_same_index(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  PgDocument *document = pg_studio_get_document(studio);
  PgAnalysis *analysis = pg_studio_get_analysis(studio);
  PgCollection *other = pg_collection_new();

  add_solved(studio, mines(".*."));
  add_solved(studio, mines("..."));
  move_puzzle(document, 1, 0);
  pg_document_show(document, 1);
  wait_for_steps(studio);
  pg_document_undo(document);
  g_assert_cmpuint(pg_document_get_index(document), ==, 1);
  g_assert_null(pg_analysis_get_answer(analysis));

  pg_document_show(document, 0);
  wait_for_steps(studio);
  delete_shown(document);
  g_assert_null(pg_analysis_get_answer(analysis));

  wait_for_steps(studio);
  g_ptr_array_add(other->puzzles, mines("*.."));
  pg_document_reset(document, other);
  g_assert_null(pg_analysis_get_answer(analysis));
}

static void
test_a_new_title_keeps_the_answer_and_the_step(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  PgDocument *document = pg_studio_get_document(studio);
  const int *boards = count_signal(studio, "board-changed");

  add_solved(studio, mines(".*."));
  pg_playback_seek(pg_studio_get_playback(studio), 2);
  pg_document_type(document, PG_FIELD_TITLE, "Two clicks");
  pg_document_type(document, PG_FIELD_DOCUMENT_TITLE, "Week 3");
  g_assert_true(pg_analysis_is_complete(pg_studio_get_analysis(studio)));
  g_assert_cmpuint(pg_playback_get_step(pg_studio_get_playback(studio)), ==, 2);
  g_assert_cmpint(*boards, ==, 1);
}

static void
test_an_edit_aimed_at_moved_pieces_is_dropped(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  PgPlayback *playback = pg_studio_get_playback(studio);

  add_solved(studio, mines(".*."));
  pg_playback_seek(playback, 1);
  g_assert_true(pg_studio_return_to_drawing(studio));
  g_assert_cmpuint(pg_playback_get_step(playback), ==, 0);

  add_solved(studio, puyos("G.../RRRR"));
  pg_playback_seek(playback, 1);
  g_assert_false(pg_studio_return_to_drawing(studio));
  g_assert_true(pg_studio_return_to_drawing(studio));
}

static void
test_release_frees_every_part(void)
{
  PgStudio *studio = pg_studio_new();
  gpointer parts[] = {pg_studio_get_document(studio), pg_studio_get_storage(studio),
                      pg_studio_get_editor(studio), pg_studio_get_analysis(studio),
                      pg_studio_get_playback(studio)};

  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    g_object_add_weak_pointer(parts[i], &parts[i]);
  add_solved(studio, mines("..."));
  pg_editor_begin_stroke(pg_studio_get_editor(studio), (PgPoint){0, 0}, PG_STROKE_PAINT);
  g_assert_finalize_object(studio);
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    g_assert_null(parts[i]);
}

static PgTimeline *
explain_another(const PgPuzzle *puzzle, gconstpointer other, GCancellable *cancellable,
                GError **error)
{
  return puzzle->kind->explain(other, cancellable);
}

static void
show_three_other_steps(PgStudio *studio)
{
  pg_analysis_show_steps(pg_studio_get_analysis(studio),
                         (PgStepSource){"other", "Other", PG_LIFETIME_UNTIL_EDIT, explain_another,
                                        mines(".*.*."), (GDestroyNotify)pg_puzzle_unref});
}

static void
test_other_steps_last_until_an_edit(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  g_autoptr(PgPuzzle) edited = mines("*....");
  PgDocument *document = pg_studio_get_document(studio);
  PgAnalysis *analysis = pg_studio_get_analysis(studio);
  PgPlayback *playback = pg_studio_get_playback(studio);

  add_solved(studio, mines("....."));
  show_three_other_steps(studio);
  pg_playback_seek(playback, G_MAXUINT);
  wait_for_steps(studio);
  pg_document_type(document, PG_FIELD_TITLE, "New");
  pg_analysis_rename_steps(analysis, "Renamed");
  g_assert_cmpstr(pg_analysis_get_source(analysis)->title, ==, "Renamed");
  g_assert_cmpuint(pg_playback_get_step(playback), ==, 3);

  pg_document_replace(document, edited);
  g_assert_null(pg_analysis_get_source(analysis)->title);
  wait_for_steps(studio);
  g_assert_cmpuint(pg_playback_get_timeline(playback)->length, ==, 1);

  show_three_other_steps(studio);
  pg_document_duplicate(document);
  g_assert_null(pg_analysis_get_source(analysis)->title);
  wait_for_steps(studio);
  g_assert_cmpuint(pg_playback_get_timeline(playback)->length, ==, 1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/studio/a-dab-damages-its-neighbours-only",
                  test_a_dab_damages_its_neighbours_only);
  g_test_add_func("/studio/damage-covers-every-change", test_damage_covers_every_change);
  g_test_add_func("/studio/another-puzzle-starts-at-its-drawing",
                  test_another_puzzle_starts_at_its_drawing);
  g_test_add_func("/studio/another-puzzle-never-shows-the-old-answer",
                  test_another_puzzle_never_shows_the_old_answer);
  g_test_add_func("/studio/another-puzzle-at-the-same-index",
                  test_another_puzzle_at_the_same_index);
  g_test_add_func("/studio/a-new-title-keeps-the-answer-and-the-step",
                  test_a_new_title_keeps_the_answer_and_the_step);
  g_test_add_func("/studio/an-edit-aimed-at-moved-pieces-is-dropped",
                  test_an_edit_aimed_at_moved_pieces_is_dropped);
  g_test_add_func("/studio/concealing-hides-the-marks-of-the-drawing-only",
                  test_concealing_hides_the_marks_of_the_drawing_only);
  g_test_add_func("/studio/other-steps-last-until-an-edit", test_other_steps_last_until_an_edit);
  g_test_add_func("/studio/release-frees-every-part", test_release_frees_every_part);
  return g_test_run();
}
