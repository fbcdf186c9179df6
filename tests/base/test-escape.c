#include "base/escape.h"

static void
assert_escaped(const char *text, gssize length, const char *kept, const char *expected)
{
  g_autoptr(GString) shown = g_string_new(NULL);

  pg_append_escaped(shown, text, length, kept);
  g_assert_cmpstr(shown->str, ==, expected);
}

static void
test_controls_are_spelled_out(void)
{
  assert_escaped("a\033[2J\a\r\n", -1, "", "a\\x1b[2J\\x07\\x0d\\x0a");
  assert_escaped("\177\302\233", -1, "", "\\u007f\\u009b");
  assert_escaped("\342\200\256x\342\200\254\342\200\217", -1, "", "\\u202ex\\u202c\\u200f");
  assert_escaped("\233 \355\225", -1, "", "\\x9b \\xed\\x95");
  assert_escaped("a\0b", 3, "\n", "a\\x00b");
}

static void
test_words_stay(void)
{
  assert_escaped("지뢰 ぷよ “é” 💣\\", -1, "", "지뢰 ぷよ “é” 💣\\");
  assert_escaped("a\tb\n", -1, "\n", "a\\x09b\n");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/escape/controls-are-spelled-out", test_controls_are_spelled_out);
  g_test_add_func("/escape/words-stay", test_words_stay);
  return g_test_run();
}
