#include "ui/lazy-bin.h"
#include "ui/stage.h"
#include "ui/transport.h"

static void
test_actions_go_with_their_component(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_TRANSPORT, mines("..*"));
  g_autoptr(GtkWidget) component = g_object_ref(stage->component);

  gtk_window_set_child(stage->window, NULL);
  g_assert_false(g_action_group_has_action(G_ACTION_GROUP(stage->window), "next-step"));
  gtk_window_set_child(stage->window, component);
  g_assert_true(stage_is_enabled(stage, "next-step"));
}

static void
test_a_lazy_bin_builds_once_on_show(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_TRANSPORT, mines("..*"));
  AdwBin *bin = g_object_new(PG_TYPE_LAZY_BIN, "child-type", PG_TYPE_TRANSPORT, "studio",
                             stage->studio, "visible", FALSE, NULL);
  GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "child", bin, NULL);
  GtkWidget *child;

  gtk_window_present(window);
  g_assert_null(adw_bin_get_child(bin));
  gtk_widget_set_visible(GTK_WIDGET(bin), TRUE);
  child = adw_bin_get_child(bin);
  g_assert_true(pg_component_get_studio(child) == stage->studio);
  gtk_widget_set_visible(GTK_WIDGET(bin), FALSE);
  gtk_widget_set_visible(GTK_WIDGET(bin), TRUE);
  g_assert_true(adw_bin_get_child(bin) == child);
  gtk_window_destroy(window);
}

int
main(int argc, char **argv)
{
  stage_init(&argc, &argv);
  g_test_add_func("/component/actions-go-with-their-component",
                  test_actions_go_with_their_component);
  g_test_add_func("/component/a-lazy-bin-builds-once-on-show", test_a_lazy_bin_builds_once_on_show);
  return g_test_run();
}
