#include "base/words.h"

#include <libintl.h>
#include <locale.h>

static void
test_numeral_holds_any_number(void)
{
  setlocale(LC_ALL, "C");
  g_assert_cmpstr(pg_numeral(0).text, ==, "0");
  g_assert_cmpstr(pg_numeral(G_MININT64).text, ==, "-9223372036854775808");
}

static void
test_numeral_groups_as_the_locale_does(void)
{
  if (setlocale(LC_ALL, "en_US.UTF-8") == NULL) {
    g_test_skip("the locale en_US.UTF-8 is not installed");
    return;
  }
  g_assert_cmpstr(pg_numeral(48378).text, ==, "48,378");
  g_assert_cmpstr(pg_numeral(G_MININT64).text, ==, "-9,223,372,036,854,775,808");
}

static void
test_init_binds_the_translations(void)
{
  pg_words_init();
  g_assert_cmpstr(textdomain(NULL), ==, "popgrid");
  g_assert_cmpstr(bind_textdomain_codeset("popgrid", NULL), ==, "UTF-8");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/words/numeral-holds-any-number", test_numeral_holds_any_number);
  g_test_add_func("/words/numeral-groups-as-the-locale-does",
                  test_numeral_groups_as_the_locale_does);
  g_test_add_func("/words/init-binds-the-translations", test_init_binds_the_translations);
  return g_test_run();
}
