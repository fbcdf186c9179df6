#include "ui/help/help-window.h"
#include "ui/help/manual-view.h"
#include "ui/help/manual.h"
#include "ui/stage.h"

static void
test_the_guides_come_first(void)
{
  g_autoptr(GPtrArray) pages = pg_manual_list_pages();
  const PgManualPage *first = pages->pdata[0];
  const PgManualPage *last = pages->pdata[pages->len - 1];

  g_assert_cmpstr(first->title, ==, "Draw a puzzle");
  g_assert_true(first->is_guide);
  g_assert_cmpstr(last->name, ==, "window.md");
  g_assert_false(last->is_guide);
}

static void
assert_link_leads_somewhere(const char *page, const char *address)
{
  g_auto(GStrv) parts = g_strsplit(address, "#", 2);
  g_autoptr(GPtrArray) blocks = pg_manual_read(parts[0][0] != '\0' ? parts[0] : page);
  gboolean found = parts[1] == NULL;

  for (guint i = 0; i < blocks->len && !found; i++)
    found = g_strcmp0(((PgMarkdownBlock *)blocks->pdata[i])->target, parts[1]) == 0;
  g_assert_true(found);
}

static void
assert_links_lead_somewhere(const char *page, const char *markup)
{
  g_auto(GStrv) pieces = g_regex_split_simple("<a href=\"(.*?)\">", markup, 0, 0);

  /* The pieces at odd places are the addresses. */
  for (guint i = 1; i < g_strv_length(pieces); i += 2)
    assert_link_leads_somewhere(page, pieces[i]);
}

static void
assert_block_is_whole(PgManualView *view, const char *page, const PgMarkdownBlock *block)
{
  assert_links_lead_somewhere(page, block->markup);
  for (guint i = 0; block->cells != NULL && i < block->cells->len; i++)
    assert_links_lead_somewhere(page, g_array_index(block->cells, PgMarkdownCell, i).markup);
  if (block->type == PG_MARKDOWN_HEADING)
    g_assert_nonnull(pg_manual_view_find_heading(view, block->target));
  if (block->type == PG_MARKDOWN_PICTURE) {
    g_autoptr(GdkTexture) picture = pg_manual_load_picture(block->target);

    g_assert_nonnull(picture);
  }
}

static void
test_every_page_has_its_headings_pictures_and_links(void)
{
  g_autoptr(GPtrArray) pages = pg_manual_list_pages();
  PgManualView *view = g_object_ref_sink(g_object_new(PG_TYPE_MANUAL_VIEW, NULL));

  for (guint i = 0; i < pages->len; i++) {
    const PgManualPage *page = pages->pdata[i];
    g_autoptr(GPtrArray) blocks = pg_manual_read(page->name);

    g_object_set(view, "page", page->name, NULL);
    for (guint j = 0; j < blocks->len; j++)
      assert_block_is_whole(view, page->name, blocks->pdata[j]);
  }
  g_assert_finalize_object(view);
}

static void
test_links_and_the_way_back(void)
{
  PgHelpWindow *window = g_object_ref(g_object_new(PG_TYPE_HELP_WINDOW, NULL));
  const int *turns = count_signal(window, "notify::page");

  pg_help_window_follow_link(window, "check.md");
  pg_help_window_follow_link(window, "examples/puyo.py");
  pg_help_window_follow_link(window, "#puyopy");
  assert_string(window, "page", "examples/puyo.py");
  g_assert_cmpint(*turns, ==, 2);
  for (int i = 0; i < 4; i++)
    gtk_widget_activate_action(GTK_WIDGET(window), "help.go-back", NULL);
  assert_string(window, "page", "draw.md");
  gtk_window_destroy(GTK_WINDOW(window));
  g_assert_finalize_object(window);
}

int
main(int argc, char **argv)
{
  stage_init(&argc, &argv);
  g_test_add_func("/help/order", test_the_guides_come_first);
  g_test_add_func("/help/pages", test_every_page_has_its_headings_pictures_and_links);
  g_test_add_func("/help/links", test_links_and_the_way_back);
  return g_test_run();
}
