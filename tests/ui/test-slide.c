#include "ui/present/caption-bar.h"
#include "ui/present/slide-aside.h"
#include "ui/present/slide-heading.h"
#include "ui/stage.h"

static void
test_the_caption_bar_keeps_the_answer_back(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_CAPTION_BAR, mines("..*.*.."));

  pg_presentation_set_running(pg_studio_get_presentation(stage->studio), TRUE);
  assert_string(stage->component, "text",
                "With the mines in view, how few clicks open every safe cell?");
  pg_playback_seek(pg_studio_get_playback(stage->studio), 1);
  g_assert_nonnull(stage_find(stage, "Row 1, column 1"));
  g_assert_null(stage_find(stage, "3 clicks"));
  pg_playback_seek(pg_studio_get_playback(stage->studio), 3);
  g_assert_nonnull(stage_find(stage, "3 clicks"));
}

static void
test_the_heading_counts_the_pages(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_SLIDE_HEADING, mines("..*"));

  append_mines(stage->document, "*");
  g_assert_nonnull(stage_find(stage, "2 / 2"));
  g_assert_nonnull(stage_find(stage, "Puzzle 2"));
  g_object_set(pg_studio_get_presentation(stage->studio), "show-title", FALSE, NULL);
  g_assert_null(stage_find(stage, "Puzzle 2"));
}

static void
test_notes_come_when_asked_for(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_SLIDE_ASIDE, mines("..*"));
  PgPresentation *presentation = pg_studio_get_presentation(stage->studio);

  pg_document_type(stage->document, PG_FIELD_NOTES, "Look left.");
  pg_presentation_set_running(presentation, TRUE);
  g_assert_null(stage_find(stage, "Look left."));
  g_object_set(presentation, "show-notes", TRUE, NULL);
  g_assert_nonnull(stage_find(stage, "Look left."));
}

int
main(int argc, char **argv)
{
  stage_init(&argc, &argv);
  g_test_add_func("/slide/the-caption-bar-keeps-the-answer-back",
                  test_the_caption_bar_keeps_the_answer_back);
  g_test_add_func("/slide/the-heading-counts-the-pages", test_the_heading_counts_the_pages);
  g_test_add_func("/slide/notes-come-when-asked-for", test_notes_come_when_asked_for);
  return g_test_run();
}
