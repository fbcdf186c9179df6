/* Both solvers against the answers of other programs. */
#include "kinds/mines/clicks.h"
#include "kinds/mines/mines.h"
#include "kinds/mines/solver.h"
#include "support/support.h"

/* NULL, with the test skipped, if the file is not there. */
static GStrv
read_lines(const char *name)
{
  g_autofree char *path = test_case_path(name);
  g_autofree char *text = NULL;

  if (path == NULL)
    return NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return g_strsplit(text, "\n", -1);
}

static guint
number_after(const char *line, const char *prefix)
{
  const char *found = strstr(line, prefix);

  g_assert_nonnull(found);
  return g_ascii_strtoull(found + strlen(prefix), NULL, 10);
}

static PgMinesFigures
solve_lines(char **lines, guint height)
{
  g_autoptr(GString) rows = g_string_new(lines[0]);
  PgMinesFigures figures;

  for (guint y = 1; y < height; y++)
    g_string_append_printf(rows, "/%s", lines[y]);

  g_autoptr(PgPuzzle) puzzle = pg_kind_parse_literal(&pg_mines_kind, rows->str, NULL);
  g_autoptr(PgTimeline) clicks = pg_mines_clicks_new(puzzle, NULL);

  g_assert_true(pg_mines_solve(puzzle->grid, &figures, NULL));
  g_assert_cmpuint(clicks->length, ==, figures.clicks);
  return figures;
}

/* The boards have a blank line between them, and their figures a line each after a "[". */
static void
test_expert(void)
{
  const guint height = 16;
  g_auto(GStrv) boards = read_lines("mines/expert100.txt");
  g_auto(GStrv) answers = read_lines("mines/expert100.json");

  if (boards == NULL || answers == NULL)
    return;
  for (guint i = 0; i < 100; i++) {
    PgMinesFigures figures = solve_lines(boards + i * (height + 1), height);

    g_assert_cmpuint(figures.clicks, ==, number_after(answers[i + 1], "\"clicks\":"));
    g_assert_cmpuint(figures.openings, ==, number_after(answers[i + 1], "\"openings\":"));
    g_assert_cmpuint(figures.islands, ==, number_after(answers[i + 1], "\"islands\":"));
    g_assert_cmpuint(figures.mines, ==, 99);
  }
}

static void
test_kickstart(gconstpointer set)
{
  g_autofree char *input_name = g_strdup_printf("judge/kickstart-%s.in", (const char *)set);
  g_autofree char *answers_name = g_strdup_printf("judge/kickstart-%s.ans", (const char *)set);
  g_auto(GStrv) input = read_lines(input_name);
  g_auto(GStrv) answers = read_lines(answers_name);

  if (input == NULL || answers == NULL)
    return;

  char **line = input;
  guint n_cases = number_after(*line++, "");

  g_assert_cmpuint(n_cases, >, 0);
  for (guint i = 0; i < n_cases; i++) {
    guint side = number_after(*line++, "");

    g_assert_cmpuint(solve_lines(line, side).clicks, ==, number_after(answers[i], ":"));
    line += side;
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mines/cases/expert", test_expert);
  g_test_add_data_func("/mines/cases/kickstart-sample", "sample", test_kickstart);
  g_test_add_data_func("/mines/cases/kickstart-small", "small", test_kickstart);
  g_test_add_data_func("/mines/cases/kickstart-large", "large", test_kickstart);
  return g_test_run();
}
