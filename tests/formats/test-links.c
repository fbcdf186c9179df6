/* Links as people paste them. */
#include "formats/links.h"
#include "formats/reading.h"

#include <glib/gstdio.h>
#include <string.h>

#define ISHIKAWA "https://ishikawapuyo.net/simu/pn.html?r4AA3r_E1E1__200"
#define NEXUS "https://puyonexus.com/chainsim/?w=3&h=6&chain=444"
#define PUYOP "https://www.puyop.com/s/1001"
#define LONG_FIELD "https://ishikawapuyo.net/simu/pe.html?~123459"
#define PON2 "https://24ik.github.io/pon2/stable/studio/?field=0_rgb"
#define STRANGER "https://example.org/a?b"

static void
assert_same_puzzles(const PgReading *reading, const char *clean)
{
  g_autoptr(PgReading) expected = test_read(clean, NULL);

  g_assert_true(test_collections_equal(reading->collection, expected->collection));
}

static void
assert_noted_lines(const PgReading *reading, const char *expected)
{
  g_autoptr(GString) lines = g_string_new(NULL);

  for (guint i = 0; i < reading->notes->len; i++)
    g_string_append_printf(lines, "%u", g_array_index(reading->notes, PgReadingNote, i).line);
  g_assert_cmpstr(lines->str, ==, expected);
}

static void
test_pasted(void)
{
  static const struct {
    const char *pasted, *clean, *noted_lines;
  } cases[] = {
      {"\xEF\xBB\xBF\r\n  " PUYOP " \t\r\n\r\n" NEXUS "\r\n", PUYOP "\n" NEXUS, ""},
      {"\u00A0\u200B" PUYOP "\u3000\r" NEXUS, PUYOP "\n" NEXUS, ""},
      {"<" NEXUS ">", NEXUS, ""},
      {"* **" PUYOP "**\n- ||" NEXUS "||\n> `" PUYOP "`", PUYOP "\n" NEXUS "\n" PUYOP, ""},
      {"[\"" PUYOP "\", \"" NEXUS "\"]", PUYOP "\n" NEXUS, ""},
      {PUYOP "," NEXUS ";", PUYOP "\n" NEXUS, ""},
      {PUYOP " " PUYOP, PUYOP "\n" PUYOP, ""},
      {"[" NEXUS "](" NEXUS ")", NEXUS, ""},
      {"[ishikawapuyo.net/simu/pn.html?r4…](" ISHIKAWA ")", ISHIKAWA, "1"},
      {"[Three](https://puyonexus.com/chainsim/?\?(3,6)444)", NEXUS, "1"},
      {"<a href=\"" PUYOP "\">" PUYOP "</a>", PUYOP, "1"},
      {"https://puyonexus.com/chainsim/?w=3&amp;h=6&amp;amp;chain=444", NEXUS, ""},
      {"https://puyonexus.com/chainsim/?\?%283%2c6%29444", NEXUS, ""},
      {"https%3A%2F%2Fwww.puyop.com%2Fs%2F1001", PUYOP, ""},
      {"https://ishikawapuyo.net/simu/pn.html?r4AA3r\\_E1E1\\_\\_200", ISHIKAWA, ""},
      {"puyop.com/s/1001\nHTTP://WWW.PUYOP.COM/s/1001", PUYOP "\n" PUYOP, ""},
      {ISHIKAWA "&fbclid=x\n" NEXUS "#top\n" PUYOP "?utm_source=x", ISHIKAWA "\n" NEXUS "\n" PUYOP,
       ""},
      {"Week 3\nby me\n\nTry " ISHIKAWA ".\n(or " PUYOP ")\nBye", ISHIKAWA "\n" PUYOP, "156"},
      {"問題：" ISHIKAWA "です。", ISHIKAWA, "1"},
      {"\x96\xE2\x91\xE8\n" ISHIKAWA, ISHIKAWA, "1"},
      {PUYOP "\n..*\n*..\n", PUYOP, "20"},
      {"> ..*\n> *..\n\n" PUYOP, PUYOP, "10"},
      {"My field\nRG....\nRRGG..\n" PUYOP, PUYOP, "10"},
      {PON2 ".\n" LONG_FIELD ".", PON2 ".\n" LONG_FIELD ".", ""},
      {"Try\n" LONG_FIELD ".", LONG_FIELD ".", "12"},
      {PON2 ".\nIt is hard", PON2 ".", "12"},
      {"Try\n" PON2 "&mode=0.", PON2, "1"},
      {"https://puyonexus.com/chainsim/?chain=444&h=6&w=3.", NEXUS, ""},
      {"See\n" STRANGER "\n" PUYOP, PUYOP, "12"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_test_message("case %" G_GSIZE_FORMAT, i);
    g_autoptr(PgReading) reading = test_read(cases[i].pasted, NULL);

    assert_same_puzzles(reading, cases[i].clean);
    assert_noted_lines(reading, cases[i].noted_lines);
  }
}

static void
test_collection(void)
{
  g_autoptr(PgReading) mixed = test_read(PUYOP "\n" NEXUS "\n" PUYOP, NULL);
  g_autoptr(PgReading) alike = test_read(PUYOP "\n" PUYOP, NULL);

  g_assert_cmpuint(mixed->collection->puzzles->len, ==, 3);
  assert_rows(pg_collection_get(mixed->collection, 1), ".../.../.../.../.../.../RRR");
  g_assert_true(mixed->format == &pg_format_links);
  g_assert_true(alike->format == &pg_format_puyop);
}

static void
test_refusals(void)
{
  assert_refused(PUYOP "\r\n\r\n" NEXUS "x\r\n", PG_ERROR_INVALID, 3, "“x”");
  assert_refused(PUYOP "\r" PUYOP "…", PG_ERROR_INVALID, 2, "cut short");
  assert_refused(PUYOP "...", PG_ERROR_INVALID, 1, "“.”");
  assert_refused("\n" STRANGER, PG_ERROR_UNSUPPORTED, 2, "example.org");
  assert_refused(PUYOP "\n" STRANGER "\n" NEXUS, PG_ERROR_UNSUPPORTED, 2, "never fetched");
  assert_refused("https://puyop.com.example.org/s/1001", PG_ERROR_UNSUPPORTED, 1, "example.org");
}

static void
test_board_with_its_source(void)
{
  static const char *const texts[] = {STRANGER "\n..*\n*..\n", "..*\n*..\n" STRANGER,
                                      "> ..*\n> *..\n" STRANGER, "| . | * |\n| * | . |\n" STRANGER};

  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(GBytes) input = g_bytes_new_static(texts[i], strlen(texts[i]));
    g_assert_false(pg_format_links.recognize(input));
  }
}

static void
test_notes_are_bounded(void)
{
  g_autofree char *text = test_repeat("Next\n" PUYOP "\n", 1000);
  g_autoptr(PgReading) reading = test_read(text, NULL);

  g_assert_cmpuint(reading->collection->puzzles->len, ==, 1000);
  g_assert_cmpuint(reading->notes->len, ==, 101);
}

static void
test_arguments(void)
{
  static const char *const links[] = {PUYOP, "<" NEXUS ">", "puyop.com/s/1001", STRANGER};
  static const char *const paths[] = {
      "", "-", "week:3.txt", "v1.2/a.txt", "file:///a.txt", "./puyop.com/s/1001", "/puyop.com/s/1",
  };
  g_autoptr(PgReading) reading = pg_read_link(NEXUS, NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(links); i++)
    g_assert_true(pg_is_link(links[i]));
  for (gsize i = 0; i < G_N_ELEMENTS(paths); i++)
    g_assert_false(pg_is_link(paths[i]));
  assert_same_puzzles(reading, NEXUS);
}

static void
test_a_file_wins(void)
{
  g_autofree char *before = g_get_current_dir();
  g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
  const char *name = "puyop.com%2Fs%2F1001";

  g_assert_no_errno(g_chdir(folder));
  g_assert_true(pg_is_link(name));
  g_assert_true(g_file_set_contents(name, "", 0, NULL));
  g_assert_false(pg_is_link(name));
  g_assert_no_errno(g_remove(name));
  g_assert_no_errno(g_chdir(before));
  g_assert_no_errno(g_rmdir(folder));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/formats/links/pasted", test_pasted);
  g_test_add_func("/formats/links/collection", test_collection);
  g_test_add_func("/formats/links/refusals", test_refusals);
  g_test_add_func("/formats/links/board-with-its-source", test_board_with_its_source);
  g_test_add_func("/formats/links/notes-are-bounded", test_notes_are_bounded);
  g_test_add_func("/formats/links/arguments", test_arguments);
  g_test_add_func("/formats/links/a-file-wins", test_a_file_wins);
  return g_test_run();
}
