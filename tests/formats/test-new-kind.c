/* A kind that gives only its symbols, its answer and its steps can be saved, opened, copied as text
 * and solved. This program defines pg_kinds and the command line's output, so the linker does not
 * take those from the libraries. */
#include "base/error.h"
#include "cli/cli.h"
#include "cli/report.h"
#include "formats/file-usage.h"
#include "formats/judges.h"
#include "formats/reading.h"
#include "kinds/mines/mines.h"

static PgAnswer *
solve(const PgPuzzle *puzzle, GCancellable *cancellable)
{
  PgAnswer *answer = pg_answer_new(g_strdup("1 press"));

  pg_answer_add_figure(answer, "Lit", "3");
  return answer;
}

static void
describe(const PgTimeline *timeline, guint step, PgCaption *caption)
{
  caption->text = g_strdup("Press the corner");
}

static void
clear(PgTimeline *timeline)
{
}

static PgTimeline *
explain(const PgPuzzle *puzzle, GCancellable *cancellable)
{
  static const PgTimelineClass class = {.describe = describe, .clear = clear};
  PgTimeline *timeline = pg_timeline_new(sizeof *timeline, &class, puzzle);

  timeline->length = 1;
  return timeline;
}

static const PgKind lights_kind = {
    .id = "lights",
    .name = "Lights Out",
    .depth = PG_GRID_BITS,
    .max_side = 9,
    .symbols = "-~",
    .solve = solve,
    .explain = explain,
};

const PgKind *const pg_kinds[] = {&pg_mines_kind, &lights_kind, NULL};

static GString *output;

GString *
pg_cli_output(void)
{
  return output;
}

gboolean
pg_cli_drain(void)
{
  return TRUE;
}

#define LIGHTS "{'kind': 'lights', 'title': 'Corner', 'level': 2, 'rows': ['~~', '~-']}"

static PgReading *
read_document(const char *text)
{
  g_autofree char *json = test_json(text);

  return test_read(json, NULL);
}

static void
test_popgrid(void)
{
  g_autoptr(PgReading) reading = read_document(DOCUMENT "[" LIGHTS "]}");
  g_autofree char *saved = test_write(&pg_format_popgrid, reading->collection, NULL);
  g_autofree char *expected =
      test_json("{\n\t'format': 'popgrid',\n\t'version': 1,\n\t'puzzles': [\n"
                "\t\t{\n\t\t\t'kind': 'lights',\n\t\t\t'title': 'Corner',\n\t\t\t'level': 2,\n"
                "\t\t\t'rows': [\n\t\t\t\t'~~',\n\t\t\t\t'~-'\n\t\t\t]\n\t\t}\n\t]\n}\n");

  g_assert_true(pg_collection_get(reading->collection, 0)->kind == &lights_kind);
  g_assert_cmpstr(saved, ==, expected);
  g_assert_cmpint(pg_file_usage_of(reading->collection).bytes, >=, strlen(saved));
}

static void
test_text(void)
{
  const struct {
    const PgFormat *format;
    const char *text, *first_loss;
  } cases[] = {
      {&pg_format_text, "~~\n~-\n\n*\n", "Titles are left out."},
      {&pg_format_emoji, "~~\n~-\n\n💣\n", "Titles are left out."},
      {&pg_format_swea, "1\n1\n*\n", "Puzzle 1 is left out. Lights Out"},
      {&pg_format_expected, "1 press\n#1 0\n", NULL},
  };
  g_autoptr(PgReading) reading =
      read_document(DOCUMENT "[" LIGHTS ", {'kind': 'mines', 'rows': ['*']}]}");

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *text = test_write(cases[i].format, reading->collection, losses);

    g_assert_cmpstr(text, ==, cases[i].text);
    g_assert_cmpstr(losses->len > 0 ? losses->pdata[0] : NULL, ==, cases[i].first_loss);
  }
}

static void
test_solve(void)
{
  g_autoptr(PgPuzzle) puzzle = pg_kind_parse_literal(&lights_kind, "~~/~-", NULL);
  g_autofree char *expected =
      test_json("Case #3: 1 press\n"
                "{'kind': 'lights', 'rows': ['~~', '~-'], 'answer': '1 press', "
                "'figures': [{'name': 'Lit', 'value': '3'}], "
                "'steps': [{'text': 'Press the corner', 'figure': null}]}\n");

  output = g_string_new(NULL);
  pg_judge_append_expected(&pg_judge_kickstart, 2, puzzle, output, NULL);
  pg_report_json(puzzle, TRUE);
  g_assert_cmpstr(output->str, ==, expected);
  g_string_free(output, TRUE);
}

static void
test_text_is_not_misread(void)
{
  g_autoptr(GBytes) rows = g_bytes_new_static("110\n100\n", 8);
  g_autoptr(GError) error = NULL;

  g_assert_null(pg_read_bytes(rows, &(PgReadOptions){.kind = &lights_kind}, &error));
  g_assert_error(error, PG_ERROR, PG_ERROR_UNSUPPORTED);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/new-kind/popgrid", test_popgrid);
  g_test_add_func("/new-kind/text", test_text);
  g_test_add_func("/new-kind/solve", test_solve);
  g_test_add_func("/new-kind/text-is-not-misread", test_text_is_not_misread);
  return g_test_run();
}
