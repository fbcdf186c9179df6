#include "toy.h"

static double phase_asked;
static int times_cleared;

static void
describe(const PgTimeline *timeline, guint step, PgCaption *caption)
{
  caption->text = g_strdup_printf("step %u", step);
}

static PgScene *
note_phase(const PgTimeline *timeline, guint step, double phase)
{
  phase_asked = phase;
  return NULL;
}

static double
duration(const PgTimeline *timeline, guint step)
{
  return step / 2.0;
}

static void
count_clearing(PgTimeline *timeline)
{
  times_cleared++;
}

static PgTimeline *
three_steps(void)
{
  static const PgTimelineClass class = {describe, note_phase, duration, count_clearing};
  g_autoptr(PgPuzzle) puzzle = toy_puzzle("a");
  PgTimeline *timeline = pg_timeline_new(sizeof(PgTimeline), &class, puzzle);

  timeline->length = 3;
  return timeline;
}

static void
test_asks_its_class(void)
{
  g_autoptr(PgTimeline) timeline = three_steps();
  g_auto(PgCaption) caption = pg_timeline_describe(timeline, 3);

  g_assert_cmpstr(caption.text, ==, "step 3");
  g_assert_null(caption.figure);
  g_assert_cmpfloat(pg_timeline_duration(timeline, 3), ==, 1.5);
}

static void
test_phase_is_clamped_and_step_0_rests(void)
{
  static const struct {
    guint step;
    double given, passed_on;
  } cases[] = {{1, 0.25, 0.25}, {2, -1, 0}, {3, 7, 1}, {0, 0.25, 1}};
  g_autoptr(PgTimeline) timeline = three_steps();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    pg_timeline_scene(timeline, cases[i].step, cases[i].given);
    g_assert_cmpfloat(phase_asked, ==, cases[i].passed_on);
  }
}

static void
test_sections_keep_their_order(void)
{
  g_autoptr(PgTimeline) timeline = three_steps();

  pg_timeline_add_section(timeline, "Openings", 1);
  pg_timeline_add_section(timeline, "Single cells", 3);
  g_assert_cmpuint(timeline->n_sections, ==, 2);
  g_assert_cmpstr(timeline->sections[0].title, ==, "Openings");
  g_assert_cmpuint(timeline->sections[1].first_step, ==, 3);
}

static void
test_last_reference_clears(void)
{
  PgTimeline *timeline = three_steps();

  times_cleared = 0;
  pg_timeline_unref(pg_timeline_ref(timeline));
  g_assert_cmpint(times_cleared, ==, 0);
  pg_timeline_unref(timeline);
  g_assert_cmpint(times_cleared, ==, 1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/timeline/asks-its-class", test_asks_its_class);
  g_test_add_func("/timeline/phase-is-clamped-and-step-0-rests",
                  test_phase_is_clamped_and_step_0_rests);
  g_test_add_func("/timeline/sections-keep-their-order", test_sections_keep_their_order);
  g_test_add_func("/timeline/last-reference-clears", test_last_reference_clears);
  return g_test_run();
}
