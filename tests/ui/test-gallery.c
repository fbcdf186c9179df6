#include "studio/lessons.h"
#include "ui/gallery/gallery.h"
#include "ui/gallery/welcome-bar.h"
#include "ui/stage.h"

static void
test_the_welcome_stays_until_it_is_dismissed(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_WELCOME_BAR, NULL);

  g_assert_null(stage_find(stage, "Lessons"));
  stage_activate(stage, "welcome", NULL);
  g_assert_nonnull(stage_find(stage, "Lessons"));
  stage_click(stage, "Dismiss");
  g_assert_null(stage_find(stage, "Lessons"));
}

static void
test_the_welcome_goes_with_the_examples(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_WELCOME_BAR, NULL);

  stage_activate(stage, "welcome", NULL);
  pg_document_reset(stage->document, pg_lesson_to_collection(&pg_examples));
  g_assert_nonnull(stage_find(stage, "Help"));
  pg_document_reset(stage->document, pg_lesson_to_collection(pg_lessons[0]));
  g_assert_null(stage_find(stage, "Help"));
}

static void
keep_lesson(const PgLesson **kept, const PgLesson *lesson)
{
  *kept = lesson;
}

static void
test_a_card_chooses_its_lesson_and_closes_the_gallery(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_WELCOME_BAR, NULL);
  Stage gallery = {.component = g_object_ref(pg_gallery_new(stage->window))};
  const PgLesson *chosen = NULL;

  g_signal_connect_swapped(gallery.component, "chosen", G_CALLBACK(keep_lesson), &chosen);
  gtk_window_present(gallery.component);
  g_assert_nonnull(stage_find(&gallery, "6 boards"));
  stage_click(&gallery, "Chain Shapes");
  g_assert_true(chosen == pg_lesson_find("chain-shapes"));
  stage_settle(stage);
  g_assert_finalize_object(gallery.component);
}

int
main(int argc, char **argv)
{
  stage_init(&argc, &argv);
  g_test_add_func("/gallery/welcome/dismissed", test_the_welcome_stays_until_it_is_dismissed);
  g_test_add_func("/gallery/welcome/other-document", test_the_welcome_goes_with_the_examples);
  g_test_add_func("/gallery/card", test_a_card_chooses_its_lesson_and_closes_the_gallery);
  return g_test_run();
}
