#include "studio/collection/query.h"

static gboolean
finds(const char *typed, const char *texts, const char *answer)
{
  g_autoptr(PgQuery) query = pg_query_new(typed);
  g_autofree char *folded_texts = pg_fold_text(texts);
  g_autofree char *folded_answer = pg_fold_figure(answer);

  return pg_query_matches(
      query, &(PgSearchable){folded_texts, "make 4 or more chains.", {"6x13", folded_answer}});
}

static void
test_words(void)
{
  g_assert_null(pg_query_new(" \u3000\"\" "));
  g_assert_true(finds("STAIR kim", "Long stairs\nKim", ""));
  g_assert_false(finds("stair lee", "Long stairs\nKim", ""));
  g_assert_true(finds("stairs long", "Long stairs", ""));
  g_assert_false(finds("\"stairs long\"", "Long stairs", ""));
  g_assert_true(finds("\"long sta", "Long stairs", ""));
}

static void
test_scripts(void)
{
  g_assert_true(finds("eclair strasse", "Éclair Straße", ""));
  g_assert_true(finds("ÉCLAIR", "eclair", ""));
  g_assert_true(finds("계단", "긴 계단쌓기", ""));
  g_assert_true(finds("계ㄷ", "계단", ""));
  g_assert_false(finds("계산", "계단", ""));
  g_assert_true(finds("さんど\u3000階段", "階段とサンドイッチ", ""));
  g_assert_true(finds("ｻﾝﾄﾞ ＧＴＲ", "サンド gtr", ""));
  g_assert_false(finds("ぷよ", "ふよ", ""));
}

static void
test_numbers_are_whole(void)
{
  g_assert_false(finds("week 1", "Week 12", ""));
  g_assert_false(finds("2", "Week 12", ""));
  g_assert_true(finds("42", "No. 0042", ""));
  g_assert_true(finds("100", "No. 100", ""));
  g_assert_true(finds("1234 clicks", "", "1,234 clicks"));
}

static void
test_figures(void)
{
  g_assert_true(finds("5 chains", "", "5 chains"));
  g_assert_true(finds("stairs 5 ch", "Stairs", "5 chains"));
  g_assert_true(finds("5", "", "5 chains"));
  g_assert_true(finds("5 연쇄", "", "5연쇄"));
  g_assert_true(finds("클릭 8번", "", "클릭 8번"));
  g_assert_true(finds("８クリック", "", "8 クリック"));
  g_assert_true(finds("6 × 13", "", ""));
  g_assert_false(finds("6x1", "", ""));
  g_assert_false(finds("5 chains", "", "15 chains"));
  g_assert_false(finds("5 chains", "Week 5", "3 chains"));
  g_assert_false(finds("week 3", "Week 2", "3 chains"));
  g_assert_false(finds("click", "Stairs", "3 clicks"));
}

/* Every puzzle here has the goal of 4 or more chains. */
static void
test_goals(void)
{
  g_assert_true(finds("stairs more", "Stairs", ""));
  g_assert_true(finds("4 chains", "", ""));
  g_assert_true(finds("make 4", "", ""));
  g_assert_false(finds("week 4", "Week 2", ""));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/query/words", test_words);
  g_test_add_func("/query/scripts", test_scripts);
  g_test_add_func("/query/numbers-are-whole", test_numbers_are_whole);
  g_test_add_func("/query/figures", test_figures);
  g_test_add_func("/query/goals", test_goals);
  return g_test_run();
}
