#include "model/tags.h"
#include "toy.h"

static void
assert_split(const char *line, const char *expected)
{
  g_auto(GStrv) tags = pg_tags_split(line);
  g_autofree char *joined = g_strjoinv("|", tags);

  g_assert_cmpstr(joined, ==, expected);
}

static void
test_split(void)
{
  assert_split("", "");
  assert_split(" week 3 ,, easy, ", "week 3|easy");
  assert_split("階段、\u3000初級，쉬움", "階段|初級|쉬움");
  assert_split("\"a, b\", 5\" disk, \"say \"\"no\"\"\"", "a, b|5\" disk|say \"no\"");
  assert_split("\"left open, ", "left open, ");
}

static void
test_any_tag_survives_a_line(void)
{
  static const char *const tags[] = {"a", "a, b", " c ", "\"", "\"d\"", "e、f", ",", "g\nh", NULL};
  g_autofree char *line = pg_tags_join(tags);
  g_auto(GStrv) again = pg_tags_split(line);

  g_assert_cmpstrv(again, tags);
}

static PgPuzzle *
tagged(const char *line)
{
  g_autoptr(PgPuzzle) plain = toy_puzzle(".");

  return pg_puzzle_with_text(plain, PG_TEXT_TAGS, line);
}

static void
test_editing_what_puzzles_have_in_common(void)
{
  g_autoptr(GPtrArray) puzzles = pg_puzzle_array_new();

  g_ptr_array_add(puzzles, tagged("draft, own, easy"));
  g_ptr_array_add(puzzles, tagged("easy,draft"));

  g_autofree char *common = pg_tags_in_common(puzzles);
  g_autoptr(PgPuzzle) edited = pg_puzzle_retag(puzzles->pdata[0], common, "new, easy, own, new");

  g_assert_cmpstr(common, ==, "draft, easy");
  g_assert_cmpstr(edited->texts[PG_TEXT_TAGS], ==, "own, easy, new");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tags/split", test_split);
  g_test_add_func("/tags/any-tag-survives-a-line", test_any_tag_survives_a_line);
  g_test_add_func("/tags/editing-what-puzzles-have-in-common",
                  test_editing_what_puzzles_have_in_common);
  return g_test_run();
}
