#include "formats/reading.h"
#include "kinds/mines/mines.h"
#include "kinds/puyo/puyo.h"

#include <string.h>

#define CASES "2\n3\n..*\n..*\n**.\n2\n.*\n..\n"
#define CASES_READ "mines ..*/..*/**.; mines .*/.."
#define FOUR_EMPTY "......\n......\n......\n......\n"
#define EMPTY_FIELD FOUR_EMPTY FOUR_EMPTY FOUR_EMPTY
#define FIELD FOUR_EMPTY FOUR_EMPTY ".Y....\n.YG...\nRRYG..\nRRYGG#\n"
#define FIVE_TABBED "\t\t\t\t\t\n\t\t\t\t\t\n\t\t\t\t\t\n\t\t\t\t\t\n\t\t\t\t\t\n"
#define SHEET FIVE_TABBED FIVE_TABBED "\t\t\t\t\t\nR\tG\t\t\t\t\n"
#define FIVE_SPACED "      \n      \n      \n      \n      \n"
#define SPACED FIVE_SPACED FIVE_SPACED "      \nRRG   \n"
#define FIELD_ROWS ".Y..../.YG.../RRYG../RRYGG#"
#define FIELD_READ "classic 12 " FIELD_ROWS

/* A Puyo field goes by its rules, its height and its rows from the first that is not empty. */
static void
describe_puzzle(const PgPuzzle *puzzle, GString *text)
{
  g_autofree char *rows = test_rows(puzzle->kind, puzzle->grid);
  const char *shown = rows;

  if (puzzle->kind != &pg_puyo_kind) {
    g_string_append_printf(text, "%s %s", puzzle->kind->id, rows);
    return;
  }
  while (g_str_has_prefix(shown, "....../"))
    shown += strlen("....../");
  gboolean tsu = pg_puyo_rules_equal(pg_puyo_get_setup(puzzle)->rules, PG_PUYO_TSU);
  g_string_append_printf(text, "%s %d %s", tsu ? "tsu" : "classic", puzzle->grid->height, shown);
}

static char *
describe(const PgReading *reading)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < reading->collection->puzzles->len; i++) {
    g_string_append(text, i > 0 ? "; " : "");
    describe_puzzle(pg_collection_get(reading->collection, i), text);
  }
  return g_string_free(text, FALSE);
}

typedef struct {
  const char *text, *format, *puzzles;
  const char *note; /* A part of the one note; or NULL. */
  PgReadOptions options;
} Form;

static const Form forms[] = {
    {CASES, "swea", CASES_READ},
    {CASES "#1 2\n", "swea", CASES_READ, "Ignored text"},
    {"1\n1\n*\n\n\n.\n", "swea", "mines *", "Ignored text"},
    {"..*\n..*\n**.\n\n.*\n..\n", "text", CASES_READ},
    {"*.\n\n..\n.*\n\n*\n", "text", "mines *.; mines ../.*; mines *"},
    {FIELD, "boj", FIELD_READ},
    {FIELD FIELD, "boj", FIELD_READ "; " FIELD_READ},
    {FIELD "\n" EMPTY_FIELD, "boj", FIELD_READ "; classic 12 ......"},
    {"RG....\n......\n", "boj", "classic 12 RG..../......", "bottom left"},
    {"......\n......\n", "text", "mines ....../......"},
    {FIELD "\n*.\n.*\n", "text", FIELD_READ "; mines *./.*"},
    {"......\n" FIELD, "text", "tsu 13 " FIELD_ROWS, "Tsu rules"},
    {"R.\nRG\n", "boj", "classic 12 R...../RG....", "bottom left"},
    {"667788\nRR..99\n", "boj", "classic 12 667788/RR..99", "bottom left"},
    {"RRRR...\n", "text", "classic 1 RRRR..."},
    {FIELD, "text", "tsu 13 " FIELD_ROWS, "bottom left", {.rules = PG_RULES_TSU}},
    {"......\n" FIELD, "text", "classic 13 " FIELD_ROWS, NULL, {.rules = PG_RULES_CLASSIC}},
    {"......\n" FIELD "......\n" FIELD,
     "text",
     "tsu 13 " FIELD_ROWS "; tsu 13 " FIELD_ROWS,
     NULL,
     {.rules = PG_RULES_TSU}},
    {"...\n...\n", "text", "mines .../..."},
    {EMPTY_FIELD, "boj", "classic 12 ......"},
    {FIELD "\n..\n..\n", "boj", FIELD_READ "; classic 12 ......", "bottom left"},
    {"..\n", "boj", "classic 12 ......", "bottom left", {.kind = &pg_puyo_kind}},
    {FIELD "\n..\n..\n", "text", FIELD_READ "; mines ../..", NULL, {.kind = &pg_mines_kind}},
};

static void
check_form(const Form *form, const char *text)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(PgReading) reading = test_try_read(text, strlen(text), &form->options, &error);
  g_autofree char *shown = g_strescape(text, NULL);

  g_test_message("%s", shown);
  g_assert_no_error(error);

  g_autofree char *puzzles = describe(reading);
  g_assert_cmpstr(puzzles, ==, form->puzzles);
  g_assert_cmpstr(reading->format->id, ==, form->format);
  g_assert_cmpuint(reading->notes->len, ==, form->note != NULL);
  if (form->note != NULL)
    g_assert_nonnull(strstr(g_array_index(reading->notes, PgReadingNote, 0).text, form->note));
}

/* Each form, with each way to end a line, with and without a mark before and a newline after. */
static void
test_forms(void)
{
  static const char *const endings[] = {"\n",   "\r\n",           "\r",    " \t\n",
                                        "\n\n", "\r\n\u00A0\r\n", "\n\n\n"};

  for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
    for (gsize j = 0; j < G_N_ELEMENTS(endings); j++) {
      g_autoptr(GString) text = g_string_new(forms[i].text);

      g_string_replace(text, "\n", endings[j], 0);
      check_form(&forms[i], text->str);
      g_string_prepend(text, endings[j]);
      g_string_prepend(text, "\xEF\xBB\xBF");
      check_form(&forms[i], g_strchomp(text->str));
    }
  }
}

/* What depends on the exact white space, or on an option. */
static void
test_settled_cases(void)
{
  static const Form settled[] = {
      {"R.....\nG.....\r\nB.....\r\nY.....\nP.....", "boj",
       "classic 12 R...../G...../B...../Y...../P.....", "bottom left"},
      {"R.....\r\nG.....\r\n\r\nB.....\r\nY.....\r", "boj",
       "classic 12 R...../G.....; classic 12 B...../Y.....", "bottom left"},
      {EMPTY_FIELD EMPTY_FIELD FOUR_EMPTY "......\n......\nR.....\nG.....\nB.....\nYO...P\n",
       "text", "classic 34 R...../G...../B...../Y#...P"},
      {"Sample\n" FIELD, "boj", FIELD_READ, "Ignored text"},
      {FIELD "\n======\n", "boj", FIELD_READ, "Ignored text"},
      {"# RGBB\n# RGBY\n", "boj", "classic 12 #.RGBB/#.RGBY", "bottom left"},
      {"  RG  \n      \n RRGB \n", "boj", "classic 12 ..RG../....../.RRGB.", "bottom left"},
      {FOUR_EMPTY FOUR_EMPTY "......\n......\nA.....\nAZRRGB\n", "boj", "classic 12 Y...../YPRRGB",
       "further colours"},
      {"[[1, -1], [1, 1]]", "text", "mines .*/.."},
      {"d = [[0,1],[-1,0]]\n# ..*\n# *..\n", "text", "mines ..*/*..", "Ignored text"},
      {"d = [(1, 1), (-1, 1), (1, -1)]\n.*\n..\n", "text", "mines .*/..", "Ignored text"},
      {"b = [\n '*..',\n # '***',\n '..*',\n]", "text", "mines *../..*", "to line 3"},
      {"{\"..*\", \"*..\"}", "text", "mines ..*/*.."},
      {"5x2\n*....\n...*.\n", "text", "mines *..../...*."},
      {"| # | A | B |\n|-|-|-|\n| **1** | * | 1 |\n| **2** | 1 | 1 |", "text", "mines *./.."},
      {"| | |\n|-|-|\n|*| |\n| |*|", "text", "mines *./.*"},
      {"1,*,.\n\n2,.,*\n3,.,.\n", "text", "mines *./.*/.."},
      {"| Sign | Is |\n|-|-|\n| * | mine |\n| . | safe |\n\n..*\n*..\n", "text", "mines ..*/*..",
       "to line 4"},
      {"2024. 3. 5. 14:22\n\nQ1.\n..*\n*..\n", "text", "mines ..*/*..", "to line 3"},
      {"N = 3\n..*\n*..\n", "text", "mines ..*/*..", "Ignored text"},
      {"rg....\nRgbyrg\n", "boj", "classic 12 RG..../RGBYRG", "bottom left"},
      {"b = {\n'*','.',\n'.','.'\n};", "text", "mines *./..", "Ignored code"},
      {SHEET "\t\t\t\t\t\nChains\t0\t\t\t\t\n", "boj", "classic 12 RG....", "Ignored text"},
      {"A,B,C\n1,0,0\n0,0,1\n", "text", "mines *../..*", NULL, {.kind = &pg_mines_kind}},
      {"c1,c2,c3\n*,,\n,,*\n", "text", "mines *../..*", "Ignored text"},
      {"2 *.. 2\n1 ..* 1\n  abc\n", "text", "mines *../..*"},
      {"#R.....#\n#RG....#\n########\n", "boj", "classic 12 R...../RG....", "bottom left"},
      {FIELD "======\n", "boj", FIELD_READ, "Ignored text"},
      {"#..\n..#\n", "text", "mines *../..*", NULL, {.kind = &pg_mines_kind}},
      {"1\n3\n010\n000\n000\n", "swea", "mines .*./.../..."},
      {"[[0, -1], [0, 0]]", "text", "mines .*/.."},
      {"def f():\n  ...\n\n..*\n*..\n", "text", "mines ..*/*..", "to line 2"},
      {"..*\n*..\n\n***\n\nThanks\n", "text", "mines ..*/*..", "to line 6"},
      {"by\n\n..*\n*..\n", "text", "mines ..*/*..", "Ignored text"},
      {"[\"..*\", # top\n\"*..\"]; run()\n", "text", "mines ..*/*..", "rows from here to line 2"},
      {"||:zero:||||:zero:||\n||0|| ||0||\n", "text", "mines ../.."},
      {"https://example.com/1\n..*\n*..\n", "text", "mines ..*/*..", "Ignored text"},
      {"2\n" FIELD FOUR_EMPTY FOUR_EMPTY "......\n......\n......\nAA....\n", "boj",
       FIELD_READ "; classic 12 RR....", "further colours"},
      {SPACED "      \n" SPACED, "boj", "classic 12 RRG...; classic 12 RRG..."},
      {SHEET "\t\t\t\t\t\n" SHEET, "boj", "classic 12 RG....; classic 12 RG...."},
      {".X\nME\n", "text", "mines .*/*."},
      {"0100\n0001\n", "text", "mines .*../...*", NULL, {.kind = &pg_mines_kind}},
      {"0100\n0002\n", "boj", "classic 12 .R..../...G..", "bottom left", {.kind = &pg_puyo_kind}},
      {"1 3\n0123456789\n", "mooyo", "classic 1 .RGBYP6789"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(settled); i++)
    check_form(&settled[i], settled[i].text);
  assert_refused("0100\n0001\n", PG_ERROR_AMBIGUOUS, 1, "digits");
  assert_refused("#..\n..#\n", PG_ERROR_AMBIGUOUS, 1, "“#”");
  assert_refused("2\n" FIELD, PG_ERROR_INVALID, 1, "2 cases, but the text has 1");
}

/* Files as people really paste and save them. */
static void
test_pastes(void)
{
  static const struct {
    const char *file, *puzzles;
    guint line; /* Of the error, if there are no puzzles. */
    const char *cause;
    const PgKind *kind;
  } pastes[] = {
      {"zero-one.txt", "mines .*..../....../....*./*...../...*..", .kind = &pg_mines_kind},
      {"other-safe-cells.txt", "mines .*..../....../....*./*...../...*.."},
      {"leetcode-blank.txt", "mines ...*../....../.*..../....../......"},
      {"rulers.csv", "mines *...*/.*.../*..../..*.."},
      {"two-columns-of-counts.txt", "mines **/../**"},
      {"wrapped-document.md", "mines *..../...*./...../.*..."},
      {"stray-puzzles.toml", "classic 12 B...../G...../RB..../RGB.../RRGGB."},
      {"walls.txt", "classic 12 B...../G...../RB..../RGB.../RRGGB."},
      {"marked-rows.txt", "classic 12 B...../G...../RB..../RGB.../RRGGB."},
      {"garbage-in-first-column.tsv", "classic 12 G...../G...../#..B../G..BB./G..BRR"},
      {"counts-without-mines.csv", NULL, 2, "The count 2 in column 2 disagrees"},
      {"rows-dropped.csv", NULL, 3, "“✅”"},
      {"two-mine-letters.txt", NULL, 1, "which symbol"},
      {"side-by-side.txt", NULL, 2, "side by side"},
      {"game-in-progress.mine", "position HHHHH/HHHHH/11211/00000", .kind = &pg_mines_kind},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(pastes); i++) {
    g_autoptr(GFile) file = g_file_new_for_path(
        g_test_get_filename(G_TEST_DIST, "fixtures", "pastes", pastes[i].file, NULL));
    g_autoptr(GError) error = NULL;
    g_autoptr(PgReading) reading = pg_read_file(file, &(PgReadOptions){pastes[i].kind}, &error);
    g_autofree char *puzzles = reading != NULL ? describe(reading) : NULL;

    g_test_message("%s", pastes[i].file);
    g_assert_cmpstr(puzzles, ==, pastes[i].puzzles);
    if (pastes[i].cause != NULL) {
      g_assert_cmpuint(pg_error_get_line(error), ==, pastes[i].line);
      g_assert_nonnull(strstr(error->message, pastes[i].cause));
    }
  }
}

/* A student's source is full of short strings and lists, and has the sample in a comment. */
static void
test_sample_beside_a_solution(void)
{
  static const char *const solutions[] = {"Solution.java", "mooyo.cpp", "puyo.py"};

  for (gsize i = 0; i < G_N_ELEMENTS(solutions); i++) {
    const char *path = g_test_get_filename(G_TEST_DIST, "judge", "programs", solutions[i], NULL);
    g_autofree char *source = NULL;

    g_assert_true(g_file_get_contents(path, &source, NULL, NULL));
    g_assert_null(test_try_read(source, strlen(source), NULL, NULL));

    g_autofree char *text = g_strconcat(source, "/*\n" CASES "*/\n", NULL);
    g_autoptr(PgReading) reading = test_read(text, NULL);
    g_autofree char *puzzles = describe(reading);
    g_assert_cmpstr(puzzles, ==, CASES_READ);
  }
}

static void
test_pictures_are_named(void)
{
  static const char png[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\n..*\n*..\n";
  static const char workbook[] = "PK\3\4\x14\0\6\0\x08\0\xFF\xFF\n..*\n*..\n";
  g_autoptr(GError) picture_error = NULL;
  g_autoptr(GError) workbook_error = NULL;

  g_assert_null(test_try_read(png, sizeof png - 1, NULL, &picture_error));
  g_assert_nonnull(strstr(picture_error->message, "This is a picture"));
  assert_refused("\xFF\xD8\xFF\xE0 JFIF", PG_ERROR_UNSUPPORTED, 0, "This is a picture");
  assert_refused("<?xml version='1.0'?>\n<svg><path d='M'/>", PG_ERROR_UNSUPPORTED, 0, "picture");
  g_assert_null(test_try_read(workbook, sizeof workbook - 1, NULL, &workbook_error));
  g_assert_nonnull(strstr(workbook_error->message, "not text"));
}

static void
test_note_names_the_lines(void)
{
  g_autoptr(PgReading) reading = test_read(CASES "\nOutput\n#1 2\n#2 3\n\n", NULL);
  const PgReadingNote *note = &g_array_index(reading->notes, PgReadingNote, 0);

  g_assert_cmpuint(note->line, ==, 10);
  g_assert_nonnull(strstr(note->text, "to line 12"));
}

static void
test_refusals(void)
{
  static const struct {
    const char *text;
    guint line;
    const char *cause;
  } refusals[] = {
      {"", 1, "empty"},
      {" \n\n", 1, "empty"},
      {"Dear class.\nSee you on Monday.\n", 1, "No board"},
      {"0\n", 1, "0 cases"},
      {"3\n1\n*\n1\n.\n", 1, "3 cases, but the text has 2"},
      {"2\n3\n...\n...\n1\n.\n", 2, "3 rows, but the board has 2"},
      {"1\n3\n...\n", 2, "3 rows, but the board has 1"},
      {"1\n2\n..\n..\n.*\n", 5, "more rows than line 2"},
      {"1\n2\n\n..\n\n..\n\n.*\n", 8, "more rows than line 2"},
      {"1\n2\n...\n...\n", 3, "3 cells, but the board is 2 wide"},
      {"1\n0\n", 2, "above 0"},
      {"1\n2\n..\n.R\n", 4, "“R” in column 2"},
      {"..*\n..\n*..\n", 2, "2 cells"},
      {"..\n..*\n*..\n", 1, "2 cells"},
      {"..*\n\n.*\n", 3, "2 cells"},
      {"R..\n..*\n*..\n", 1, "“R” in column 1"},
      {"...*....\n...+....\n*.......\n", 2, "“+” in column 4"},
      {"..*\n.\xFF*\n", 2, "0xFF"},
      {"Input: *....\n...*.\n.....\n", 1, "“I” in column 1"},
      {"*,.,.\n.,mine,.\n", 2, "“mine” in column 2"},
      {"1*1\n111\n010\n", 3, "The count 1 in column 2"},
      {"⬜⬛⬜\n⬜⬜⬜\n", 1, "which symbol"},
      {"⬛⚪⬛\n🔴🔴🟢\n", 1, "two symbols"},
      {"b = ['*...', '.' * 4, '..*.']", 1, "computed"},
      {"*,.,,.,*\n.,.,,*,.\n", 1, "side by side"},
      {"R,G,,,,\n,,,,,\nB,Y,,,,\n", 2, "This empty row"},
      {"RG....\nRRㄱGB#\n", 2, "“ㄱ”"},
      {"R   G\nR B\n", 2, "uneven"},
      {"A B C D\n* . .\n. . *\n", 1, "4 columns, but the board is 3 wide"},
      {FIELD "\nPairs:\nGBYYRB\n", 15, "a board of their own"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++)
    assert_refused(refusals[i].text, PG_ERROR_INVALID, refusals[i].line, refusals[i].cause);
}

/* A lone 0 is no count, and another letter for a mine might as well be a safe cell. */
static gboolean
is_cell_among_mines(int byte, int x)
{
  return byte != 0 && (strchr(".*Ee0", byte) != NULL || byte == (x == 0 ? '5' : '8'));
}

/* Mines are packed eight at a time, so try each byte in each place of a row. */
static void
test_each_byte_in_a_row(void)
{
  for (int x = 0; x < 73; x++) {
    for (int byte = 0; byte < 256; byte++) {
      g_autofree char *text = test_repeat("*", 3 * 75);

      text[74] = text[149] = text[224] = '\n';
      /* At the start of a row, a slash would open a comment. */
      text[75 + x] = (char)(x == 0 && byte == '/' ? '?' : byte);
      g_autoptr(PgReading) reading = test_try_read(text, 225, NULL, NULL);
      g_assert_cmpint(reading != NULL, ==, is_cell_among_mines(byte, x));
      if (reading != NULL) {
        text[75 + x] = byte == '*' ? '*' : '.';
        const PgPuzzle *board = pg_collection_get(reading->collection, 0);
        g_strdelimit(text, "\n", '/');
        text[224] = '\0';
        assert_rows(board, text);
      }
    }
  }
}

static void
test_truncated_cases_are_refused(void)
{
  for (gsize length = 0; length < strlen(CASES) - 1; length++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(test_try_read(CASES, length, NULL, &error));
    g_assert_cmpuint(pg_error_get_line(error), >, 0);
  }
}

static void
test_progress_and_cancelling(void)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  PgProgress progress = {0};
  PgReadOptions options = {.cancellable = cancellable, .progress = &progress};
  g_autoptr(GError) error = NULL;
  const char *half_broken = FIELD "\n?" FIELD;

  g_assert_null(test_try_read(half_broken, strlen(half_broken), &options, NULL));
  g_assert_cmpfloat_with_epsilon(pg_progress_get(&progress), 0.5, 0.05);

  pg_reading_free(test_read(FIELD, &options));
  g_assert_cmpfloat(pg_progress_get(&progress), ==, 1);

  g_cancellable_cancel(cancellable);
  g_assert_null(test_try_read(FIELD, strlen(FIELD), &options, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/text/forms", test_forms);
  g_test_add_func("/text/settled-cases", test_settled_cases);
  g_test_add_func("/text/pastes", test_pastes);
  g_test_add_func("/text/sample-beside-a-solution", test_sample_beside_a_solution);
  g_test_add_func("/text/pictures-are-named", test_pictures_are_named);
  g_test_add_func("/text/note-names-the-lines", test_note_names_the_lines);
  g_test_add_func("/text/refusals", test_refusals);
  g_test_add_func("/text/each-byte-in-a-row", test_each_byte_in_a_row);
  g_test_add_func("/text/truncation", test_truncated_cases_are_refused);
  g_test_add_func("/text/progress-and-cancelling", test_progress_and_cancelling);
  return g_test_run();
}
