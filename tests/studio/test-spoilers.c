#include "studio/spoilers.h"

static void
test_sentences(void)
{
  static const char *const cases[][3] = {
      {"", "1 click", ""},
      {"Flood it. That makes 8 clicks. Why?", "8 clicks", "Flood it. … Why?"},
      {"Clicks: 8\nLook at row 8.", "8 clicks", "…\nLook at row 8."},
      {"It is not 18 clicks, nor 80 clicks.", "8 clicks", "It is not 18 clicks, nor 80 clicks."},
      {"Large. It takes 48,378 clicks.", "48,378 clicks", "Large. …"},
      {"Count. Row 2 is odd.", NULL, "Count. …"},
      {"먼저 세어 보세요. 8번의 클릭이 필요합니다.", "클릭 8번", "먼저 세어 보세요. …"},
      {"赤4個が消えます。全部で4連鎖です。", "4連鎖", "赤4個が消えます。…"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *shown = pg_notes_without_answer(cases[i][0], cases[i][1]);

    g_assert_cmpstr(shown, ==, cases[i][2]);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/document/spoilers/sentences", test_sentences);
  return g_test_run();
}
