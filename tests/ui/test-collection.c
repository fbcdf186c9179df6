#include "ui/collection/pane.h"
#include "ui/collection/places.h"
#include "ui/collection/selection-bar.h"
#include "ui/collection/selection.h"
#include "ui/stage.h"

static Stage *
new_stage(const char *letters)
{
  Stage *stage = stage_new(PG_TYPE_COLLECTION_PANE, NULL);

  for (; *letters != '\0'; letters++) {
    append_mines(stage->document, "*.");
    pg_document_type(stage->document, PG_FIELD_TITLE, (char[]){*letters, '\0'});
  }
  stage_settle(stage);
  return stage;
}

static void
assert_order(Stage *stage, const char *expected)
{
  const PgCollection *collection = pg_document_get_collection(stage->document);
  g_autoptr(GString) letters = g_string_new(NULL);

  for (guint i = 0; i < collection->puzzles->len; i++)
    g_string_append(letters, pg_collection_get(collection, i)->texts[PG_TEXT_TITLE]);
  g_assert_cmpstr(letters->str, ==, expected);
}

static void
test_the_grid_fills_the_window(void)
{
  g_autoptr(Stage) stage = new_stage("ab");
  const int *notifications = count_signal(stage->component, "notify::fills-window");

  stage_activate(stage, "show-grid", NULL);
  g_assert_true(get_boolean(stage->component, "fills-window"));
  stage_click(stage, "Show Puzzle");
  g_assert_false(get_boolean(stage->component, "fills-window"));
  g_assert_true(get_boolean(stage->component, "shown"));
  g_assert_cmpint(*notifications, ==, 2);
}

static void
test_rows_follow_their_puzzles(void)
{
  g_autoptr(Stage) stage = new_stage("ab");

  pg_document_type(stage->document, PG_FIELD_TITLE, "Stairs");
  pg_document_type(stage->document, PG_FIELD_TAGS, "easy");
  g_assert_nonnull(stage_find(stage, "Stairs"));
  g_assert_nonnull(stage_find(stage, "easy"));
  g_assert_null(stage_find(stage, "b"));
}

static void
test_moving_several(void)
{
  g_autoptr(Stage) stage = new_stage("abcde");
  g_autoptr(GtkSelectionModel) selection = NULL;

  g_object_get(stage->component, "selection", &selection, NULL);
  gtk_selection_model_select_item(selection, 0, TRUE);
  gtk_selection_model_select_item(selection, 3, FALSE);
  g_assert_nonnull(stage_find(stage, "2 selected"));
  g_assert_false(stage_is_enabled(stage, "duplicate-puzzle"));
  stage_activate(stage, "move-puzzle-up", NULL);
  assert_order(stage, "abdce");
  stage_activate(stage, "move-puzzle-to-bottom", NULL);
  assert_order(stage, "bcead");
  g_assert_cmpuint(pg_document_get_index(stage->document), ==, 3);

  stage_activate(stage, "sort-puzzles", g_variant_new_string("title"));
  wait_until(stage_is_enabled(stage, "keep-order"));
  g_assert_false(stage_is_enabled(stage, "move-puzzle-up"));
  g_assert_true(gtk_selection_model_is_selected(selection, 0));
  stage_activate(stage, "show-puzzles", NULL);
  g_assert_cmpuint(pg_puzzle_selection_count(PG_PUZZLE_SELECTION(selection)), ==, 1);
}

static void
search(PgPuzzleSelection *selection, const char *query)
{
  PgPuzzleList *list = pg_puzzle_selection_get_list(selection);

  g_object_set(list, "query", query, NULL);
  wait_until(!pg_puzzle_list_is_busy(list));
}

static void
test_nothing_edits_a_puzzle_out_of_sight(void)
{
  static const char *const actions[] = {"delete-puzzle", "duplicate-puzzle", "tag-puzzles",
                                        "share-puzzles", "rename-selected"};
  g_autoptr(Stage) stage = new_stage("ab");
  g_autoptr(PgPuzzleSelection) selection = NULL;

  g_object_get(stage->component, "selection", &selection, NULL);
  search(selection, "a");
  pg_editor_select(pg_studio_get_editor(stage->studio), (PgRect){0, 0, 1, 1});
  stage_activate(stage, "show-grid", NULL);
  g_assert_false(get_boolean(stage->studio, "can-draw"));
  g_assert_false(get_boolean(pg_studio_get_editor(stage->studio), "has-selection"));
  g_assert_false(stage_is_enabled(stage, "move-puzzle-to-top"));
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
    g_assert_false(stage_is_enabled(stage, actions[i]));
  search(selection, "b");
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
    g_assert_true(stage_is_enabled(stage, actions[i]));

  search(selection, "a");
  stage_activate(stage, "show-grid", NULL);
  g_assert_true(get_boolean(stage->studio, "can-draw"));
  stage_activate(stage, "delete-puzzle", NULL);
  assert_order(stage, "a");
}

static void
test_a_search_keeps_the_selected_matches(void)
{
  g_autoptr(Stage) stage = new_stage("abbb");
  g_autoptr(PgPuzzleSelection) selection = NULL;

  g_object_get(stage->component, "selection", &selection, NULL);
  stage_activate(stage, "select-all-puzzles", NULL);
  search(selection, "b");
  g_assert_cmpuint(pg_puzzle_selection_count(selection), ==, 3);
  stage_activate(stage, "sort-puzzles", g_variant_new_string("size"));
  stage_activate(stage, "reverse-puzzles", NULL);
  assert_string(stage->component, "status", "3 of 4 found\nSorted by size, reversed");
  search(selection, "a");
  g_assert_cmpuint(pg_puzzle_selection_count(selection), ==, 0);
}

static void
test_the_bar_takes_its_selection_first(void)
{
  g_autoptr(Stage) stage = new_stage("ab");
  g_autoptr(PgPuzzleSelection) selection = NULL;

  g_object_get(stage->component, "selection", &selection, NULL);

  GActionMap *bar =
      g_object_ref_sink(g_object_new(PG_TYPE_SELECTION_BAR, "selection", selection, NULL));

  g_object_set(bar, "studio", stage->studio, NULL);
  g_assert_true(g_action_get_enabled(g_action_map_lookup_action(bar, "move-puzzle-up")));
  g_assert_false(g_action_get_enabled(g_action_map_lookup_action(bar, "move-puzzle-down")));
  g_assert_finalize_object(bar);
}

static void
test_a_position_outlasts_its_item(void)
{
  g_autoptr(GtkStringList) words = gtk_string_list_new((const char *[]){"a", "b", "c", "d", NULL});
  g_autoptr(GListModel) positions = G_LIST_MODEL(pg_list_places_new(G_LIST_MODEL(words)));
  g_autoptr(PgListPlace) replaced = g_list_model_get_item(positions, 1);
  g_autoptr(PgListPlace) removed = g_list_model_get_item(positions, 2);
  g_autoptr(PgListPlace) shifted = g_list_model_get_item(positions, 3);
  const int *notifications = count_signal(replaced, "notify::item");

  gtk_string_list_splice(words, 1, 2, (const char *[]){"x", NULL});

  g_autoptr(GtkStringObject) word = pg_list_place_dup_item(replaced);
  g_autoptr(PgListPlace) last = g_list_model_get_item(positions, 2);

  g_assert_cmpstr(gtk_string_object_get_string(word), ==, "x");
  g_assert_cmpint(*notifications, ==, 1);
  g_assert_null(pg_list_place_dup_item(removed));
  g_assert_true(last == shifted);
}

int
main(int argc, char **argv)
{
  stage_init(&argc, &argv);
  g_test_add_func("/collection/grid", test_the_grid_fills_the_window);
  g_test_add_func("/collection/rows", test_rows_follow_their_puzzles);
  g_test_add_func("/collection/moving-several", test_moving_several);
  g_test_add_func("/collection/positions", test_a_position_outlasts_its_item);
  g_test_add_func("/collection/out-of-sight", test_nothing_edits_a_puzzle_out_of_sight);
  g_test_add_func("/collection/selected-matches", test_a_search_keeps_the_selected_matches);
  g_test_add_func("/collection/bar", test_the_bar_takes_its_selection_first);
  return g_test_run();
}
