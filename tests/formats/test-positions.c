#include "formats/reading.h"
#include "kinds/mines/mines.h"
#include "kinds/position/position.h"

#include <string.h>

#define ROWS "HHHHH\nHHHHF\n11211\n00000\n"
#define ROWS_READ "HHHHH/HHHHF/11211/00000"
#define BOARD "# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 4\n"
#define ONE "1\uFE0F\u20E3"

static const PgReadOptions as_position = {.kind = &pg_position_kind};

/* A position goes by its rows and its total, and any other puzzle by its kind. */
static char *
describe(const PgReading *reading)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < reading->collection->puzzles->len; i++) {
    const PgPuzzle *puzzle = pg_collection_get(reading->collection, i);
    g_autofree char *rows = test_rows(puzzle->kind, puzzle->grid);

    g_string_append(text, i > 0 ? "; " : "");
    g_string_append(text, pg_is_position(puzzle) ? rows : puzzle->kind->id);
    if (pg_is_position(puzzle) && pg_position_get_total(puzzle) != PG_NO_TOTAL)
      g_string_append_printf(text, " of %d", pg_position_get_total(puzzle));
  }
  return g_string_free(text, FALSE);
}

static void
assert_read(const char *text, const PgReadOptions *options, const char *expected)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(PgReading) reading = test_try_read(text, strlen(text), options, &error);
  g_autofree char *found = reading != NULL ? describe(reading) : g_strdup(error->message);

  if (!g_str_equal(found, expected)) {
    g_test_message("“%s” is read as “%s”, not as “%s”", text, found, expected);
    g_test_fail();
  }
}

static void
test_forms(void)
{
  static const char *const forms[][2] = {
      {"5x4x2\n" ROWS, ROWS_READ " of 2"},
      {"4x5x2\n" ROWS, ROWS_READ " of 2"},
      {"5x4\n" ROWS, ROWS_READ},
      {"4 5\n" ROWS, ROWS_READ},
      {"2\n3\nHH1\nH21\n110\n3\nHHH\n121\n000\n", "HH1/H21/110; HHH/121/000"},
      {ROWS "\n..*\n*..\n\n3x1x1\nH1H\n", ROWS_READ "; mines; H1H of 1"},
      {"3x2x0\nHHH\nHHH\n", "HHH/HHH of 0"},
      {"3x2x3\nO?I\n121\n", "FHH/121 of 3"},
      {"3x2x1\n...\n111\n", "HHH/111 of 1"},
      {"3x2x1\n⬜⬜⬜\n⬜⬜⬜\n", "HHH/HHH of 1"},
      {"3x2x99\nHHH\n808\n", "HHH/808 of 99"},
      {"4x2x3\n1234\nHHHH\n", "1234/HHHH of 3"},
      {"5X2X1\nHHHHH\n11100\n", "HHHHH/11100 of 1"},
      {"Why?\nHHH\n808\n", "HHH/808"},
      {"uuf\n111\n", "HHF/111"},
      {"#1.\n#1.\n#1.\n", "H10/H10/H10"},
      {"########\n#111####\n#101####\n#111####\n########\n",
       "HHHHHHHH/H111HHHH/H101HHHH/H111HHHH/HHHHHHHH"},
      {"# # #\n# 1 1\n# 1 0\n", "HHH/H11/H10"},
      {"# H 1 0\n# H 1 0\n", "H10/H10"},
      {"F..\n121\n000\n", "FHH/121/000"},
      {"F1\n11\n", "F1/11"},
      {"HH*\nHX2\n", "HHF/HF2"},
      {"  A B C\n1 H H H\n2 1 2 1\n", "HHH/121"},
      {"ABC\nHHH\n121\n", "HHH/121"},
      {"H,1,\nH,1,\n", "H10/H10"},
      {"HHHH\nH211\nH1  \nH1\n", "HHHH/H211/H100/H100"},
      {"     1H\n     1H\n    12H\n    1HH\n", "01H/01H/12H/1HH"},
      {"|H1  |\n|H1  |\n", "H100/H100"},
      {"['H1 ', 'H1 ']", "H10/H10"},
      {"HHH  \n121  \n", "HHH/121"},
      {"⬜⬜🚩\n" ONE ONE ONE "\n", "HHF/111"},
      {"⬜🚩💥\n" ONE "22\n", "HFF/122"},
      {"🟦3" ONE "⬜\n🟦🟦" ONE "⬜\n", "H310/HH10"},
      {"⬜3" ONE "🟦\n⬜⬜" ONE "🟦\n", "H310/HH10"},
      {":blue_square::triangular_flag_on_post::question:\n:one::one::one:\n", "HFH/111"},
      {"[[10, 10, 11], [1, 1, 1]]", "HHF/111"},
      {"view = [\n [10, 10, 10],\n [1, 2, 1],\n]\nprint(view)\n", "HHH/121"},
      {"[[\"B\",\"1\",\"E\"],[\"B\",\"1\",\"E\"]]", "01H/01H"},
      {"1F10000HH\n1110000HH\n", "1F10000HH/1110000HH"},
      {BOARD "mines: 4\n[view]\nU?#@\n01FX\n", "HHHF/01FF of 4"},
      {BOARD "[view]\n⬜⬜⬜🚩\n" ONE ONE ONE ONE "\n", "HHHF/1111"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(forms); i++)
    assert_read(forms[i][0], NULL, forms[i][1]);
}

static void
test_chosen_kind(void)
{
  static const char *const forms[][2] = {
      {"110\n110\n", "110/110"},
      {"#..\n..#\n", "H00/00H"},
      {"...\n121\n", "HHH/121"},
      {"...\n...\n", "HHH/HHH"},
      {"HH\nHF\n", "HH/HF"},
      {"..*\n*..\n", "mines"},
      {"......\nRRGG..\n", "puyo"},
      {BOARD "mines: 1\n[real]\n*100\n1100\n[view]\nU100\n1100\n", "H100/1100 of 1"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(forms); i++)
    assert_read(forms[i][0], &as_position, forms[i][1]);
}

static void
test_other_text_is_no_position(void)
{
  static const char *const texts[] = {
      "HH\nFF\n",
      "Colours:\nFF0000\n00FF00\n",
      "Use these:\nH1\nH2\n",
      "Output\n#1 2\n#2 3\n",
      "#10\n#11\n",
      "format = ['HH', 'FF']\nrun(format)\n",
      "m = [[1, 2, 3], [4, 5, 6], [7, 8, 10]]\nrun(m)\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
    g_assert_null(test_try_read(texts[i], strlen(texts[i]), NULL, NULL));
  assert_read("HHH\nHHH\n\n..*\n*..\n", NULL, "mines");
  assert_read("3x2x1\n*10\n110\n", NULL, "mines");
  assert_read("##6677\n##8866\n\n" ROWS, NULL, "puyo; " ROWS_READ);
}

static void
test_refusals(void)
{
  g_autofree char *covered = test_repeat("H", PG_POSITION_MAX_SIDE);
  g_autofree char *too_wide = g_strdup_printf("1%s\n1%s\n", covered, covered);

  assert_refused("5x5x2\n" ROWS, PG_ERROR_INVALID, 1, "5 rows, but the board has 4");
  assert_refused("5x3x2\n" ROWS, PG_ERROR_INVALID, 5, "more rows than line 1");
  assert_refused("6x4x2\n" ROWS, PG_ERROR_INVALID, 2, "5 cells, but the board is 6 wide");
  assert_refused("5x4x262145\n" ROWS, PG_ERROR_LIMIT, 1, "144 mines");
  assert_refused(too_wide, PG_ERROR_LIMIT, 1, "512 x 512");
  assert_refused("HHHH\nHHZH\n1221\n", PG_ERROR_INVALID, 2, "“Z” in column 3");
  assert_refused("HHHH\n1221\n009\n", PG_ERROR_INVALID, 3, "“9” in column 3");
  assert_refused("HHHHH\n11211\n111\n", PG_ERROR_INVALID, 3, "3 cells");
  assert_refused("[[10, 10, 12], [1, 1, 1], [10, 10, 10]]", PG_ERROR_INVALID, 1, "“12”");
  assert_refused("1*1\n1?1\n000\n", PG_ERROR_INVALID, 2, "“?”");
  assert_refused("H1.\nH10\n", PG_ERROR_INVALID, 1, "which cells");
  assert_refused("🟦🟦🟦\n" ONE ONE ONE "\n⬜⬜⬜\n", PG_ERROR_INVALID, 1, "which cells");
  assert_refused("...\n121\n000\n", PG_ERROR_AMBIGUOUS, 1, "The dots");
  assert_refused("Look:\n1#\n00\n", PG_ERROR_UNSUPPORTED, 2, "as in “9x9”");
}

/* What a player sees of a random layout after opening some of it. */
static PgPuzzle *
random_position(GRand *random)
{
  enum {
    MAX_SIDE = 16
  };
  int width = g_rand_int_range(random, 4, MAX_SIDE), height = g_rand_int_range(random, 4, MAX_SIDE);
  g_autoptr(PgGrid) grid = pg_grid_new(width, height, PG_GRID_BYTES);
  gboolean mined[MAX_SIDE + 2][MAX_SIDE + 2] = {0};
  int total = 0;

  for (int i = 0; i < width * height; i++)
    total += mined[i / width + 1][i % width + 1] = i == 0 || (i > 1 && g_rand_int(random) % 6 == 0);
  /* The first cell stays covered, and the second shows a number. */
  for (int i = 1; i < width * height; i++) {
    int x = i % width, y = i / width, around = 0;

    for (int near = 0; near < 9; near++)
      around += mined[y + near / 3][x + near % 3];
    if (i == 1 || g_rand_int(random) % 3 > 0)
      pg_grid_set(grid, x, y,
                  mined[y + 1][x + 1] ? PG_POSITION_FLAG : pg_position_cell_for(around));
  }
  return pg_position_new(grid, g_rand_boolean(random) ? total : PG_NO_TOTAL);
}

#define PICK(random, choices) (choices)[g_rand_int(random) % G_N_ELEMENTS(choices)]

static GString *
dress(const PgPuzzle *position, GRand *random)
{
  static const char *const spellings[][3] = {
      {"H", "F", "0"}, {"h", "f", "."}, {"U", "F", "0"},    {"?", "F", "."},
      {"#", "F", "0"}, {"⬜", "🚩", "0"}, {"🟦", "🚩", "0"},
  };
  static const char *const separators[] = {"", "", " ", ",", "\t"};
  static const char *const prefixes[] = {"", "", "> ", "    ", "// "};
  static const char *const endings[] = {"\n", "\r\n", "  \n", "\n\n"};
  static const char *const frames[][2] = {
      {"", ""}, {"Is any cell safe?\n\n", "\nThanks!\n"}, {"See:\n```\n", "```\n"}, {"\uFEFF", ""}};
  const char *const *spelling = PICK(random, spellings), *const *frame = PICK(random, frames);
  const char *separator = PICK(random, separators), *prefix = PICK(random, prefixes);
  const char *ending = PICK(random, endings);
  const PgGrid *grid = position->grid;
  GString *text = g_string_new(frame[0]);

  if (pg_position_get_total(position) != PG_NO_TOTAL)
    g_string_append_printf(text, "%s%dx%dx%d%s", prefix, grid->width, grid->height,
                           pg_position_get_total(position), ending);
  for (int y = 0; y < grid->height; y++) {
    for (int x = 0; x < grid->width; x++) {
      char symbol[] = {pg_position_kind.symbols[pg_grid_get(grid, x, y)], '\0'};
      const char *special = strchr("HF0", *symbol);

      g_string_append(text, x == 0 ? prefix : separator);
      g_string_append(text, special != NULL ? spelling[strcspn("HF0", symbol)] : symbol);
    }
    g_string_append(text, ending);
  }
  return g_string_append(text, frame[1]);
}

static void
test_dressed(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(7);

  for (int round = 0; round < (g_test_thorough() ? 50000 : 1000); round++) {
    g_autoptr(PgReading) clean = pg_reading_new(&pg_format_text);
    PgPuzzle *position = random_position(random);
    g_autoptr(GString) text = dress(position, random);

    g_ptr_array_add(clean->collection->puzzles, position);
    g_autofree char *expected = describe(clean);
    assert_read(text->str, NULL, expected);
  }
}

static void
test_writing_loses_nothing(void)
{
  static const struct {
    const PgFormat *format;
    const char *read, *written;
  } cases[] = {
      {&pg_format_mine, "3x2x2\nO??\n121", "3x2x2\nFHH\n121\n"},
      {&pg_format_text, "5x4x2\n" ROWS, "5x4x2\n" ROWS},
      {&pg_format_text, "5x4\n" ROWS, ROWS},
      {&pg_format_text, "2x2\nHH\nHF", "2x2\nHH\nHF\n"},
      {&pg_format_emoji, "3x1x1\nH1F", "3x1x1\n⬜" ONE "🚩\n"},
      {&pg_format_emoji, "2x2\nHH\nHH", "2x2\nＨＨ\nＨＨ\n"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(PgReading) reading = test_read(cases[i].read, NULL);
    g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *written = test_write(cases[i].format, reading->collection, losses);

    g_assert_cmpstr(written, ==, cases[i].written);
    g_assert_cmpuint(losses->len, ==, 0);
  }
}

static void
test_mine_file(void)
{
  g_autoptr(PgReading) file = test_read("5x4x2\n" ROWS, NULL);
  g_autoptr(PgReading) several = test_read("..*\n*..\n\n5x4x2\n" ROWS "\n" ROWS, NULL);
  g_autoptr(PgReading) without_total = test_read(ROWS, NULL);
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *first = test_write(&pg_format_mine, several->collection, losses);
  g_autoptr(GError) error = NULL;

  g_assert_true(file->format == &pg_format_mine);
  g_assert_true(several->format == &pg_format_text);
  g_assert_cmpstr(first, ==, "5x4x2\n" ROWS);
  g_assert_cmpuint(losses->len, ==, 2);
  g_assert_null(pg_write_bytes(&pg_format_mine, without_total->collection, NULL, NULL, &error));
  g_assert_nonnull(strstr(error->message, "total"));
}

/* A format for layouts would have to make the mines up. */
static void
test_layout_formats_refuse(void)
{
  g_autoptr(PgReading) reading = test_read("5x4x2\n" ROWS, NULL);

  for (const PgFormat *const *format = pg_formats_list(); *format != NULL; format++) {
    if ((*format)->kind == &pg_mines_kind)
      g_assert_null(pg_write_bytes(*format, reading->collection, NULL, NULL, NULL));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/positions/forms", test_forms);
  g_test_add_func("/positions/chosen-kind", test_chosen_kind);
  g_test_add_func("/positions/other-text-is-no-position", test_other_text_is_no_position);
  g_test_add_func("/positions/refusals", test_refusals);
  g_test_add_func("/positions/dressed", test_dressed);
  g_test_add_func("/positions/writing-loses-nothing", test_writing_loses_nothing);
  g_test_add_func("/positions/mine-file", test_mine_file);
  g_test_add_func("/positions/layout-formats-refuse", test_layout_formats_refuse);
  return g_test_run();
}
