/* The parts of the Design page that every kind shares. */
#include "ui/design/design-page.h"
#include "ui/design/figures-section.h"
#include "ui/design/overlay-chooser.h"
#include "ui/design/result-grid.h"
#include "ui/design/search-status.h"
#include "ui/stage.h"

static void
test_the_page_follows_the_kind(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_DESIGN_PAGE, puyos("G.../RRRR/GGG."));

  wait_until(stage_find(stage, "5 garbage puyos sent") != NULL);
  g_assert_nonnull(stage_find(stage, "Garbage sent"));
  g_assert_true(gtk_widget_get_ancestor(stage_find(stage, "10 × 4 × (8 + 0 + 0) = 320"),
                                        GTK_TYPE_SCROLLED_WINDOW) ==
                adw_bin_get_child(stage->component));
  append_mines(stage->document, "..*.*..");
  stage_settle(stage);
  g_assert_nonnull(stage_find(stage, "Islands"));
  g_assert_null(stage_find(stage, "Garbage sent"));
}

static void
test_figures_keep_their_names_while_hidden(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_FIGURES_SECTION, puyos("G.../RRRR/GGG."));

  g_assert_nonnull(stage_find(stage, "360"));
  pg_studio_set_concealed(stage->studio, TRUE);
  g_assert_null(stage_find(stage, "360"));
  g_assert_nonnull(stage_find(stage, "Score"));
}

static int
measure_height(GtkWidget *widget)
{
  int height;

  gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, 400, &height, NULL, NULL, NULL);
  return height;
}

static void
test_a_legend_needs_its_marks(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_OVERLAY_CHOOSER, puyos("RRRR"));
  g_autoptr(PgPuzzle) quiet = puyos("RRR.");
  int height;

  pg_overlays_choose(pg_studio_get_overlays(stage->studio), "link-numbers");
  height = measure_height(stage->component);
  wait_until(get_boolean(stage->component, "shows-legend"));
  assert_string(stage->component, "summary", "4 puyos pop.");
  g_assert_cmpint(measure_height(stage->component), ==, height);

  pg_playback_seek(pg_studio_get_playback(stage->studio), 1);
  g_assert_false(get_boolean(stage->component, "shows-legend"));
  pg_document_replace(stage->document, quiet);
  wait_until(stage_find(stage, "Nothing pops yet.") != NULL);
  g_assert_false(get_boolean(stage->component, "shows-legend"));
}

static GtkWidget *
create_item(PgResultGrid *grid, guint position, GArray *created)
{
  g_array_append_val(created, position);
  return pg_result_grid_item_new(gtk_label_new("item"), "item");
}

static void
test_the_grid_makes_one_page(void)
{
  PgResultGrid *grid = g_object_ref_sink(g_object_new(PG_TYPE_RESULT_GRID, NULL));
  g_autoptr(GArray) created = g_array_new(FALSE, FALSE, sizeof(guint));

  g_signal_connect(grid, "create-item", G_CALLBACK(create_item), created);
  pg_result_grid_set_items(grid, 0, 10);
  g_assert_false(get_boolean(grid, "has-pages"));
  pg_result_grid_set_items(grid, 10, 1000);
  g_assert_cmpuint(created->len, ==, 24);

  g_object_set(grid, "selected", 999, NULL);
  assert_string(grid, "range", "985–1000 of 1000");
  g_assert_false(get_boolean(grid, "can-go-on"));
  pg_result_grid_set_items(grid, 0, 30);
  assert_string(grid, "range", "1–24 of 30");
  g_assert_finalize_object(grid);
}

static gpointer
give_up(const PgSearchInput *input, gboolean *complete)
{
  *complete = input->limits->seconds == 0;
  return NULL;
}

static void
test_the_status_shows_an_unfinished_search(void)
{
  static const PgSearch search = {.run = give_up};
  g_autoptr(PgLiveResult) live = pg_live_result_new(&search, (PgLiveTiming){PG_LANE_SEARCH});
  g_autoptr(PgPuzzle) puzzle = puyos("R");
  GtkWidget *status = g_object_ref_sink(g_object_new(PG_TYPE_SEARCH_STATUS, "search", live, NULL));

  g_assert_false(gtk_widget_get_visible(status));
  pg_live_result_follow(live, puzzle, PG_KEEP_NOTHING);
  pg_live_result_set_active(live, TRUE);
  wait_until(get_boolean(status, "unfinished"));
  assert_string(status, "command", "Search On");
  g_signal_emit_by_name(gtk_widget_get_last_child(status), "clicked");
  wait_until(!gtk_widget_get_visible(status));
  g_assert_finalize_object(status);
}

int
main(int argc, char **argv)
{
  stage_init(&argc, &argv);
  g_test_add_func("/design/page", test_the_page_follows_the_kind);
  g_test_add_func("/design/figures", test_figures_keep_their_names_while_hidden);
  g_test_add_func("/design/legend", test_a_legend_needs_its_marks);
  g_test_add_func("/design/result-grid", test_the_grid_makes_one_page);
  g_test_add_func("/design/search-status", test_the_status_shows_an_unfinished_search);
  return g_test_run();
}
