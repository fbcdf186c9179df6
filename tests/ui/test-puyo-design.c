/* The components that edit, solve, play and present a Nazo puzzle. */
#include "kinds/puyo/nazo/replay.h"
#include "kinds/puyo/nazo/step-sources.h"
#include "ui/panel/step-list.h"
#include "ui/puyo/goal-editor.h"
#include "ui/puyo/goal-form.h"
#include "ui/puyo/pairs-section.h"
#include "ui/puyo/play-panel.h"
#include "ui/puyo/score-section.h"
#include "ui/puyo/solutions-section.h"
#include "ui/stage.h"

/* Two red and yellow pairs make two chains. The pairs carry one of the solutions, "12 1N". */
static PgPuzzle *
nazo(void)
{
  static const PgPuyoTurn turns[] = {
      {.pivot = PG_PUYO_RED, .second = PG_PUYO_YELLOW, .move = {PG_PUYO_RIGHT, 0}},
      {.pivot = PG_PUYO_RED, .second = PG_PUYO_YELLOW, .move = {PG_PUYO_UP, 0}},
  };
  g_autoptr(PgPuzzle) field = puyos("....../....../....../....../....../....../....../....../"
                                    "....../....../....../RY..../RY....");

  return pg_puyo_with_setup(field, &(PgPuyoSetup){PG_PUYO_TSU, {PG_PUYO_GOAL_CHAIN, 2}, 2, turns});
}

static const PgPuyoSetup *
get_setup(Stage *stage)
{
  return pg_puyo_get_setup(pg_document_get_puzzle(stage->document));
}

static int
get_selected(Stage *stage)
{
  int selected;

  g_object_get(stage->component, "selected", &selected, NULL);
  return selected;
}

static gboolean
has_source(Stage *stage, const char *id)
{
  return pg_analysis_has_source(pg_studio_get_analysis(stage->studio), id);
}

static void
show_own_moves(Stage *stage)
{
  pg_analysis_show_steps(pg_studio_get_analysis(stage->studio),
                         pg_nazo_moves_source(pg_studio_get_puzzle(stage->studio)));
  stage_settle(stage);
}

static void
draw_garbage(Stage *stage)
{
  const PgPuzzle *puzzle = pg_document_get_puzzle(stage->document);
  g_autoptr(PgGrid) grid = pg_grid_fork(puzzle->grid);
  g_autoptr(PgPuzzle) edited = NULL;

  pg_grid_set(grid, 5, 12, PG_PUYO_GARBAGE);
  edited = pg_puzzle_with_grid(puzzle, grid);
  pg_document_replace(stage->document, edited);
  stage_settle(stage);
}

static void
test_solutions_wait_for_show(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_SOLUTIONS_SECTION, nazo());
  g_autoptr(PgPuzzle) other = nazo();

  wait_until(stage_find(stage, "Show") != NULL);
  g_assert_null(stage_find(stage, "12 1N"));
  g_assert_true(has_source(stage, PG_STEPS_ANSWER));
  stage_click(stage, "Show");
  wait_until(stage_find(stage, "12 1N") != NULL);

  draw_garbage(stage);
  g_assert_true(get_boolean(stage->component, "revealed"));
  pg_document_undo(stage->document);
  g_assert_true(get_boolean(stage->component, "revealed"));
  pg_document_append(stage->document, other);
  g_assert_false(get_boolean(stage->component, "revealed"));
}

static void
test_own_moves_stay_through_edits(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_SOLUTIONS_SECTION, nazo());
  g_autoptr(PgPuzzle) other = nazo();

  show_own_moves(stage);
  g_assert_true(get_boolean(stage->component, "revealed"));
  wait_until(get_selected(stage) >= 0);
  draw_garbage(stage);
  g_assert_true(has_source(stage, PG_STEPS_MOVES));
  g_assert_cmpuint(pg_studio_get_scene(stage->studio)->movers->len, ==, 4);

  pg_document_append(stage->document, other);
  stage_settle(stage);
  g_assert_true(has_source(stage, PG_STEPS_ANSWER));
  g_assert_null(pg_studio_get_scene(stage->studio)->movers);
  g_assert_false(get_boolean(stage->component, "revealed"));
  g_assert_cmpint(get_selected(stage), ==, -1);
}

static void
test_an_edit_closes_the_other_orders(void)
{
  g_autoptr(PgPuzzle) marked = nazo();
  g_autoptr(GArray) no_moves = g_array_new(FALSE, FALSE, sizeof(PgPuyoMove));
  g_autoptr(Stage) stage =
      stage_new(PG_TYPE_SOLUTIONS_SECTION, pg_nazo_with_moves(marked, no_moves));

  stage_click(stage, "Try Other Orders");
  g_assert_true(get_boolean(stage->component, "reordering"));
  wait_until(stage_find(stage, "Trying other orders…") == NULL);
  draw_garbage(stage);
  g_assert_false(get_boolean(stage->component, "reordering"));
}

static void
test_marking_my_solution(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_SOLUTIONS_SECTION, nazo());
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(PgPuyoMove));

  show_own_moves(stage);
  wait_until(stage_find(stage, "My solution") != NULL && get_selected(stage) >= 0);
  g_assert_null(stage_find(stage, "Try Other Orders"));
  g_assert_false(get_boolean(stage->component, "can-mark"));

  g_array_append_vals(moves, (PgPuyoMove[]){{PG_PUYO_RIGHT, 0}, {PG_PUYO_RIGHT, 1}}, 2);
  pg_analysis_show_steps(pg_studio_get_analysis(stage->studio),
                         pg_nazo_solution_source("", g_array_ref(moves)));
  wait_until(get_boolean(stage->component, "can-mark"));
  stage_click(stage, "Mark as My Solution");
  g_assert_cmpint(get_setup(stage)->turns[1].move.direction, ==, PG_PUYO_RIGHT);
  pg_document_undo(stage->document);
  g_assert_cmpint(get_setup(stage)->turns[1].move.direction, ==, PG_PUYO_UP);
}

static void
test_the_score_follows_the_moves(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_SCORE_SECTION, nazo());

  g_assert_false(get_boolean(stage->component, "has-score"));
  show_own_moves(stage);
  wait_until(stage_find(stage, "Score of Turn 2") != NULL);
  pg_playback_seek(pg_studio_get_playback(stage->studio), 3);
  assert_string(stage->component, "caption", "0 garbage puyos sent up to chain 1");
  g_assert_cmpint(get_selected(stage), ==, 0);
}

static void
test_pairs_need_a_tsu_field(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_PAIRS_SECTION, puyos("RRRR"));
  const int *notifications = count_signal(stage->component, "notify::is-empty");

  g_assert_null(stage_find(stage, "There is no goal."));
  gtk_widget_activate_action(stage->component, "pairs.convert", NULL);
  g_assert_nonnull(stage_find(stage, "There is no goal."));
  gtk_widget_activate_action(stage->component, "pairs.add-pair", NULL);
  gtk_widget_activate_action(stage->component, "pairs.add-pair", NULL);
  g_assert_cmpuint(get_setup(stage)->n_turns, ==, 2);
  g_assert_cmpint(*notifications, ==, 1);
}

static void
test_the_goal_form_edits_only_when_used(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_GOAL_EDITOR, nazo());
  guint64 version = pg_document_get_version(stage->document);
  GtkWidget *kind;

  stage_click(stage, "Edit Goal");
  stage_settle(stage);
  g_assert_cmpuint(pg_document_get_version(stage->document), ==, version);
  kind = gtk_widget_get_ancestor(stage_find(stage, "Chain length"), GTK_TYPE_DROP_DOWN);
  gtk_drop_down_set_selected(GTK_DROP_DOWN(kind), PG_PUYO_GOAL_CONNECT);
  assert_string(stage->component, "sentence", "Pop a group of exactly 5 puyos.");
  g_assert_true(get_boolean(gtk_widget_get_ancestor(kind, PG_TYPE_GOAL_FORM), "has-color"));

  pg_document_undo(stage->document);
  g_assert_cmpuint(gtk_drop_down_get_selected(GTK_DROP_DOWN(kind)), ==, PG_PUYO_GOAL_CHAIN);
  g_assert_true(pg_document_can_redo(stage->document));
}

static void
test_steering_needs_a_game(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_PLAY_PANEL, nazo());

  g_assert_false(stage_is_enabled(stage, "steer"));
  pg_studio_play(stage->studio, PG_PLAY_TRY_IT);
  g_assert_nonnull(stage_find(stage, "Make exactly 2 chains."));
  for (int pair = 0; pair < 2; pair++) {
    stage_activate(stage, "steer", g_variant_new_string("Down"));
    pg_mode_advance(pg_studio_get_mode(stage->studio), 60);
  }
  g_assert_nonnull(stage_find(stage, "No pairs are left."));
  g_assert_false(stage_is_enabled(stage, "steer"));
  g_assert_false(stage_is_enabled(stage, "keep-moves"));
}

static void
test_a_lost_game_leads_to_a_solution(void)
{
  g_autoptr(PgPuzzle) solved = nazo();
  g_autoptr(Stage) stage = stage_new(PG_TYPE_PLAY_PANEL, solved->kind->without_solution(solved));

  pg_studio_play(stage->studio, PG_PLAY_TRY_IT);
  for (int pair = 0; pair < 2; pair++) {
    g_assert_null(stage_find(stage, "Show a Solution"));
    stage_activate(stage, "steer", g_variant_new_string("Down"));
    pg_mode_advance(pg_studio_get_mode(stage->studio), 60);
  }
  stage_click(stage, "Show a Solution");
  stage_settle(stage);
  g_assert_null(pg_studio_get_mode(stage->studio));
  g_assert_true(has_source(stage, PG_STEPS_SOLUTION));
}

static void
test_the_empty_steps_point_to_the_solutions(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_STEP_LIST, nazo());

  wait_until(
      stage_find(stage,
                 "To see the steps, choose a solution in the menu above or on the Design page.") !=
      NULL);
}

int
main(int argc, char **argv)
{
  stage_init(&argc, &argv);
  g_test_add_func("/puyo-design/show", test_solutions_wait_for_show);
  g_test_add_func("/puyo-design/own-moves", test_own_moves_stay_through_edits);
  g_test_add_func("/puyo-design/other-orders", test_an_edit_closes_the_other_orders);
  g_test_add_func("/puyo-design/score", test_the_score_follows_the_moves);
  g_test_add_func("/puyo-design/pairs", test_pairs_need_a_tsu_field);
  g_test_add_func("/puyo-design/goal", test_the_goal_form_edits_only_when_used);
  g_test_add_func("/puyo-design/play", test_steering_needs_a_game);
  g_test_add_func("/puyo-design/lost", test_a_lost_game_leads_to_a_solution);
  g_test_add_func("/puyo-design/my-solution", test_marking_my_solution);
  g_test_add_func("/puyo-design/no-steps", test_the_empty_steps_point_to_the_solutions);
  return g_test_run();
}
