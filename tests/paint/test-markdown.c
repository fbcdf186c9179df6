#include "paint/markdown.h"

#include <string.h>

static gboolean
is_page(const char *address)
{
  return g_str_has_suffix(address, ".md");
}

static void
append_cells(GString *outline, const PgMarkdownBlock *table)
{
  for (guint i = 0; i < table->cells->len; i++) {
    const PgMarkdownCell *cell = &g_array_index(table->cells, PgMarkdownCell, i);
    static const char alignments[] = "LCR";

    g_string_append_c(outline, i % table->n_columns == 0 ? '/' : '|');
    g_string_append_printf(outline, "%c%s", alignments[cell->alignment], cell->markup);
  }
}

/* An outline has a line for each block: its indent as dashes, its marker, type, target and text. */
static void
assert_outline(const char *markdown, const char *expected)
{
  static const char *const types[] = {"p", "h", "code", "picture", "table", "rule"};
  g_autoptr(GPtrArray) blocks = pg_markdown_parse(markdown, is_page);
  g_autoptr(GString) outline = g_string_new(NULL);

  for (guint i = 0; i < blocks->len; i++) {
    const PgMarkdownBlock *block = blocks->pdata[i];

    g_string_append_printf(outline, "%.*s%s%s", (int)block->indent, "----",
                           block->marker != NULL ? block->marker : "", types[block->type]);
    if (block->type == PG_MARKDOWN_HEADING)
      g_string_append_printf(outline, "%u", block->level);
    if (block->target != NULL)
      g_string_append_printf(outline, "[%s]", block->target);
    g_string_append_printf(outline, ":%s", block->markup);
    if (block->type == PG_MARKDOWN_TABLE)
      append_cells(outline, block);
    g_string_append_c(outline, '\n');
  }
  g_assert_cmpstr(outline->str, ==, expected);
}

static void
test_blocks(void)
{
  assert_outline("", "");
  assert_outline("## The checker’s *own* inputs\n\nOne\ntwo  \n**three**\n\n---\n",
                 "h2[the-checkers-own-inputs]:The checker’s <i>own</i> inputs\n"
                 "p:One two\n<b>three</b>\n"
                 "rule:\n");
  assert_outline("```c\n  a < b\n\nc\n```\n", "code:  a &lt; b\n\nc\n");
  assert_outline("| a | b |\n|---|--:|\n| *1* |\n", "table:/La|Rb/L<i>1</i>|R\n");
}

static void
test_a_bar_in_a_cell_loses_its_backslash(void)
{
  g_autoptr(GPtrArray) blocks = pg_markdown_parse("| `a\\|b` |\n|---|\n", NULL);
  const PgMarkdownBlock *table = blocks->pdata[0];

  g_assert_nonnull(strstr(g_array_index(table->cells, PgMarkdownCell, 0).markup, ">a|b<"));
}

static void
test_lists(void)
{
  assert_outline("3. a\n   - b\n   -\n4. c\n\n   d\n\n> e\n\nf",
                 "-3.p:a\n--•p:b\n--•p:\n-4.p:c\n-p:d\n-p:e\np:f\n");
  assert_outline("- - a", "-•p:\n--•p:a\n");
}

static void
test_pictures(void)
{
  assert_outline("a ![A board](b.png) c", "p:a\npicture[b.png]:A board\np:c\n");
  assert_outline("# ![a](b.png)\n*![c](d.png)*", "h1[a]:a\np:<i>c</i>\n");
}

static void
test_only_accepted_links_are_live(void)
{
  assert_outline("[a](x\"y.md) [b](c.py)", "p:<a href=\"x&quot;y.md\">a</a> b\n");
  assert_outline("[a](https://example.org) <https://example.org>",
                 "p:a (https://example.org) https://example.org\n");
}

static void
test_html_stays_text(void)
{
  assert_outline("<b>a</b> &amp; &#65; &copy; &#0;",
                 "p:&lt;b&gt;a&lt;/b&gt; &amp; A &amp;copy; &amp;#0;\n");
}

static void
assert_is_markup(const char *markup)
{
  g_autoptr(GError) error = NULL;

  pango_parse_markup(markup, -1, 0, NULL, NULL, NULL, &error);
  g_assert_no_error(error);
}

static void
test_any_text_gives_valid_markup(void)
{
  static const char *const pieces[] = {
      "*", "**", "_",  "`",  "```", "[",  "](a)",    "![",  "<",  ">",     "&",  "&lt;", "\\",
      "a", "뿌", "\1", "\n", " ",   "- ", "\n|-|\n", "1. ", "# ", "<a:b>", "\t", "|",    "\n\n",
  };
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (int round = 0; round < 5000; round++) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    g_autoptr(GPtrArray) blocks = NULL;

    for (int i = 0; i < 24; i++)
      g_string_append(markdown, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
    blocks = pg_markdown_parse(markdown->str, NULL);
    for (guint i = 0; i < blocks->len; i++) {
      const PgMarkdownBlock *block = blocks->pdata[i];

      assert_is_markup(block->markup);
      for (guint cell = 0; block->cells != NULL && cell < block->cells->len; cell++)
        assert_is_markup(g_array_index(block->cells, PgMarkdownCell, cell).markup);
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/markdown/blocks", test_blocks);
  g_test_add_func("/markdown/bar-in-a-cell", test_a_bar_in_a_cell_loses_its_backslash);
  g_test_add_func("/markdown/lists", test_lists);
  g_test_add_func("/markdown/pictures", test_pictures);
  g_test_add_func("/markdown/only-accepted-links-are-live", test_only_accepted_links_are_live);
  g_test_add_func("/markdown/html-stays-text", test_html_stays_text);
  g_test_add_func("/markdown/any-text-gives-valid-markup", test_any_text_gives_valid_markup);
  return g_test_run();
}
