/* The Minesweeper formats that are text, and every writer. */
#include "formats/mines/formats.h"
#include "formats/reading.h"
#include "kinds/mines/mines.h"
#include "kinds/position/position.h"

#include <string.h>

#define ROWS "..*./..../*..."
#define RAWVF "Width: 4\nHeight: 3\nBoard:\n"
#define BOARD "# MINESWEEPER-BOARD v0.1\n# Render: ascii\nrows: 3\ncolumns: 4\nmines: 2\n"

static const PgFormat *const writers[] = {&pg_format_mbf, &pg_format_mbf_hex, &pg_format_rawvf,
                                          &pg_format_ptt, &pg_format_tatham};

static const struct {
  const char *format;
  guint notes;
  const char *text;
} spellings[] = {
    {"mbf-hex", 0, "04 03 00 02 00 02 02 00"},
    {"mbf-hex", 0, "\xEF\xBB\xBF 0403000202000002\r\n"},
    {"mbf-hex", 0, "04 03\n00 02\n00 02\n02 00\n"},
    {"mbf-hex", 0, "```\n04 03 00 02 00 02 02 00\n```\n"},
    {"rawvf", 0, RAWVF "00*0\n0000\n*000\n"},
    {"rawvf", 0, "Player: \xFF\rWIDTH : 4\r\rheight:3\rboard: \r00*0\r0000\r*000\rEvents:"},
    {"rawvf", 1, "Site: https://example.org/\r\n" RAWVF "00*0\r\n0o00\r\n*000\r\n0.000 lc (0 0)"},
    {"rawvf", 1, "Mines: 9\n" RAWVF "..*.\n....\n*...\n"},
    {"board", 0, BOARD "[real]\n# A comment: here\n01*1\n1211\n*100"},
    {"board", 1, BOARD "[view]\n#UUU\nUUUU\nUUUU\n[real]\n01*1\n1211\n*100"},
    {"board", 1, BOARD "[view]\n#1X1\nU?11\nF100"},
    {"board", 0,
     BOARD
     "[real]\n0️⃣1️⃣💣1️⃣\n1️⃣2️⃣1️⃣1️⃣\n💣1️⃣0️⃣0️⃣"},
    {"ptt", 0, "b=43&m=420"},
    {"ptt", 0, "?m=420&b=0403"},
    {"ptt", 0, "https://llamasweeper.com/#/game/board-editor?b=43&amp;m=420"},
    {"ptt", 1, "?b=43&m=42"},
    {"ptt", 1, "?b=43&m=420&c=AA"},
    {"tatham", 0, "4x3:u208"},
    {"tatham", 0, "4x3n2a:0,1,208"},
    {"tatham", 0, "4x3:208"},
};

static void
test_spellings(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
    g_test_message("%" G_GSIZE_FORMAT, i);
    g_autoptr(PgReading) reading = test_read(spellings[i].text, NULL);

    g_assert_cmpstr(reading->format->id, ==, spellings[i].format);
    g_assert_cmpuint(reading->collection->puzzles->len, ==, 1);
    g_assert_cmpuint(reading->notes->len, ==, spellings[i].notes);
    assert_rows(pg_collection_get(reading->collection, 0), ROWS);
  }
}

/* What is left may be plain text, or a view. Otherwise these formats give the whole board, an error
 * or a note. */
static void
test_cut_short(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
    for (gsize length = 0; length < strlen(spellings[i].text); length++) {
      g_autoptr(GError) error = NULL;
      g_autoptr(PgReading) reading = test_try_read(spellings[i].text, length, NULL, &error);

      if (reading == NULL)
        g_assert_true(error->domain == PG_ERROR);
      else if (g_str_equal(reading->format->id, spellings[i].format) && reading->notes->len == 0 &&
               !pg_is_position(pg_collection_get(reading->collection, 0)))
        assert_rows(pg_collection_get(reading->collection, 0), ROWS);
    }
  }
}

static void
test_details(void)
{
  g_autoptr(PgReading) masked = test_read("5x5:3,4,mfa2f220", NULL);
  g_autofree char *plain = test_write(&pg_format_tatham, masked->collection, NULL);
  g_autoptr(PgReading) joined = test_read(
      BOARD "author: A\ncomment: b: c\n[real]\n01*1\n1211\n*100\n" BOARD "[real]\n**10\n2210\n0000",
      NULL);
  const PgPuzzle *first = pg_collection_get(joined->collection, 0);

  g_assert_cmpstr(plain, ==, "5x5:3,4,u1001080\n");
  g_assert_cmpstr(pg_puzzle_get_text(first, PG_TEXT_AUTHOR), ==, "A");
  g_assert_cmpstr(pg_puzzle_get_text(first, PG_TEXT_NOTES), ==, "b: c");
  g_assert_cmpuint(joined->collection->puzzles->len, ==, 2);
  assert_rows(pg_collection_get(joined->collection, 1), "**../..../....");
}

static void
test_faults(void)
{
  assert_refused("04 03 00 02\n00 0g 02 00", PG_ERROR_INVALID, 2, "Byte 5");
  assert_refused("04 03 00 02 00 02", PG_ERROR_INVALID, 0, "cut short at byte 6");
  assert_refused(RAWVF "00*0\n000\n*000", PG_ERROR_INVALID, 5, "length of this row is 3");
  assert_refused(RAWVF "00*0\n0000\nEvents:", PG_ERROR_INVALID, 6, "Row 3 is missing");
  assert_refused(RAWVF "00*0\n0000\n*000\n0000", PG_ERROR_INVALID, 7, "one too many");
  assert_refused("Width: 4\nBoard:\n0000", PG_ERROR_INVALID, 2, "“Height” must be stated");
  assert_refused("Width: x\nBoard:\n0000", PG_ERROR_INVALID, 1, "whole number");
  assert_refused("Width: 1\nHeight: 99999999999\nBoard:\n0", PG_ERROR_LIMIT, 2, "limit");
  assert_refused("RawVF_Version: Rev6.1\nWidth: 4", PG_ERROR_INVALID, 2, "Board:");
  assert_refused(BOARD "[real]\n01F1", PG_ERROR_INVALID, 7, "Column 3");
  assert_refused("?b=43&m=420\n?b=43&m=4z0", PG_ERROR_INVALID, 2, "Character 2");
  assert_refused("?b=43&m=421", PG_ERROR_INVALID, 1, "past the end");
  assert_refused("?b=43&m=4200", PG_ERROR_INVALID, 1, "past the end");
  assert_refused("?b=4&m=0", PG_ERROR_INVALID, 1, "“b=”");
  assert_refused("?b=40&m=0", PG_ERROR_INVALID, 1, "at least one row");
  assert_refused("?b=50005000&m=0", PG_ERROR_LIMIT, 1, "limit");
  assert_refused("5000x5:0,0,u0", PG_ERROR_LIMIT, 1, "limit");
  assert_refused("4x3:0,0,u20", PG_ERROR_INVALID, 1, "needs 3");
  assert_refused("4x3:0,0,u2z8", PG_ERROR_INVALID, 1, "Digit 2");
  assert_refused("4x3:4,0,u208", PG_ERROR_INVALID, 1, "outside");
  assert_refused("9x9n10#12345", PG_ERROR_UNSUPPORTED, 1, "does not say where");
  assert_refused("9x9:r10,u,0123abcd", PG_ERROR_UNSUPPORTED, 1, "does not say where");
}

static void
test_plain_text_is_left_alone(void)
{
  static const char *const texts[] = {
      "0101\n0000\n",
      "01\n01\n00\n00\n",
      "01010000\n",
      "2 2\n0000000000\n1100000000\n",
      "BBBB00\nBB0000\n",
      "9x9:10\n..*\n...\n",
      "3x2:medium\n..*\n...\n",
      "3x2#1\n..*\n...\n",
      "Width: 4\nHeight: 1\nBoard:\nRRGG\n",
      "..*\n...\n\x1A",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(GBytes) input = g_bytes_new_static(texts[i], strlen(texts[i]));
    const PgFormat *const *format = pg_formats_list();

    while ((*format)->recognize == NULL || !(*format)->recognize(input))
      format++;
    g_assert_cmpstr((*format)->id, ==, "text");
  }
}

static PgCollection *
collection_of(PgPuzzle *puzzle)
{
  PgCollection *collection = pg_collection_new();

  g_ptr_array_add(collection->puzzles, puzzle);
  return collection;
}

static void
check_round_trip(const PgFormat *format, int width, int height, double density, GRand *random)
{
  g_autoptr(PgGrid) grid = pg_grid_new(width, height, PG_GRID_BITS);
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GError) error = NULL;

  for (int cell = 0; density > 0 && cell < width * height; cell++)
    pg_grid_set(grid, cell % width, cell / width, g_rand_double(random) < density);

  g_autoptr(PgCollection) collection = collection_of(pg_puzzle_new(&pg_mines_kind, grid, NULL));
  g_autoptr(GBytes) output = pg_write_bytes(format, collection, losses, NULL, &error);
  g_assert_no_error(error);
  g_autoptr(PgReading) reading = pg_read_bytes(output, NULL, &error);
  g_assert_no_error(error);
  g_assert_cmpstr(reading->format->id, ==, format->id);
  g_assert_true(test_collections_equal(reading->collection, collection));
  g_assert_cmpuint(losses->len + reading->notes->len, ==, 0);
}

static void
test_round_trips(void)
{
  static const int sides[] = {1, 2, 3, 4, 9, 10, 16, 30, 99, 100};
  g_autoptr(GRand) random = g_rand_new_with_seed(4);

  for (gsize i = 0; i < G_N_ELEMENTS(writers); i++) {
    for (gsize x = 0; x < G_N_ELEMENTS(sides); x++) {
      for (gsize y = 0; y < G_N_ELEMENTS(sides); y++) {
        if (writers[i] != &pg_format_tatham || sides[x] * sides[y] >= 10)
          check_round_trip(writers[i], sides[x], sides[y], g_rand_int_range(random, 0, 5) / 4.0,
                           random);
      }
    }
  }
}

/* The first bytes of an MBF can be those of JSON, a byte order mark or a replay. */
static void
test_mbf_of_any_size(void)
{
  static const PgPoint lookalikes[] = {{255, 254}, {254, 255}, {0xEF, 0xBB}, {0x11, 0x4D},
                                       {' ', '{'}, {'*', 'r'}, {'.', '\n'},  {255, 255}};
  g_autoptr(GRand) random = g_rand_new_with_seed(5);

  for (int width = 1; width <= 255; width++)
    check_round_trip(&pg_format_mbf, width, g_rand_int_range(random, 1, 40), 0.2, random);
  for (gsize i = 0; i < G_N_ELEMENTS(lookalikes); i++) {
    for (int halves = 0; halves <= 2; halves++)
      check_round_trip(&pg_format_mbf, lookalikes[i].x, lookalikes[i].y, halves / 2.0, random);
  }
}

static void
test_no_id_that_mines_refuses(void)
{
  for (int width = 1; width <= 10; width++) {
    for (int height = 1; height <= 10; height++) {
      g_autoptr(PgGrid) grid = pg_grid_new(width, height, PG_GRID_BITS);
      g_autoptr(PgCollection) collection = collection_of(pg_puzzle_new(&pg_mines_kind, grid, NULL));
      g_autoptr(GError) error = NULL;
      g_autoptr(GBytes) id = pg_write_bytes(&pg_format_tatham, collection, NULL, NULL, &error);

      g_assert_cmpint(id != NULL, ==, width * height >= 10);
      if (id == NULL)
        g_assert_nonnull(strstr(error->message, "10 cells or more"));
    }
  }
}

static void
test_losses(void)
{
  g_autoptr(PgPuzzle) bare = pg_kind_parse_literal(&pg_mines_kind, ROWS, NULL);
  g_autoptr(PgPuzzle) titled = pg_puzzle_with_text(bare, PG_TEXT_TITLE, "One");
  g_autoptr(PgCollection) collection = collection_of(pg_mines_with_start(titled, &(PgPoint){3, 2}));

  g_ptr_array_add(collection->puzzles, pg_puzzle_ref(bare));
  for (gsize i = 0; i < G_N_ELEMENTS(writers); i++) {
    g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GBytes) output = pg_write_bytes(writers[i], collection, losses, NULL, NULL);
    g_autoptr(PgReading) reading = pg_read_bytes(output, NULL, NULL);

    g_ptr_array_add(losses, NULL);
    g_autofree char *all = g_strjoinv(" ", (char **)losses->pdata);
    gboolean kept_start =
        pg_mines_get_start(pg_collection_get(reading->collection, 0), &(PgPoint){0});
    g_assert_nonnull(strstr(all, "Titles"));
    g_assert_cmpint(kept_start, ==, writers[i] == &pg_format_tatham);
    g_assert_cmpint(strstr(all, "Start cells") == NULL, ==, kept_start);
    g_assert_cmpuint(reading->collection->puzzles->len, ==, strstr(all, "one board") ? 1 : 2);
  }
}

static void
assert_not_written(const PgFormat *format, const PgCollection *collection, const char *cause)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) output = pg_write_bytes(format, collection, NULL, NULL, &error);

  g_assert_null(output);
  g_assert_error(error, PG_ERROR, PG_ERROR_UNSUPPORTED);
  g_assert_nonnull(strstr(error->message, cause));
}

static void
test_refusals(void)
{
  g_autoptr(PgReading) field = test_read("RRGG..\n", NULL);
  g_autoptr(PgCollection) wide = collection_of(pg_mines_new(256, 1));
  g_autoptr(PgCollection) empty = pg_collection_new();

  for (gsize i = 0; i < G_N_ELEMENTS(writers); i++) {
    assert_not_written(writers[i], field->collection, "only Minesweeper");
    assert_not_written(writers[i], empty, "no board");
  }
  assert_not_written(&pg_format_mbf, wide, "255 x 255");
  assert_not_written(&pg_format_mbf_hex, wide, "255 x 255");
  assert_not_written(&pg_format_ptt, wide, "100 x 100");
  assert_refused("# MINESWEEPER-BOARD v0.1\nrows: 1\ncolumns: 2\n[real]\n*1\n[real]\n1*\n",
                 PG_ERROR_INVALID, 6, "twice");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mines-files/spellings", test_spellings);
  g_test_add_func("/mines-files/cut-short", test_cut_short);
  g_test_add_func("/mines-files/details", test_details);
  g_test_add_func("/mines-files/faults", test_faults);
  g_test_add_func("/mines-files/plain-text-is-left-alone", test_plain_text_is_left_alone);
  g_test_add_func("/mines-files/round-trips", test_round_trips);
  g_test_add_func("/mines-files/mbf-of-any-size", test_mbf_of_any_size);
  g_test_add_func("/mines-files/losses", test_losses);
  g_test_add_func("/mines-files/no-id-that-mines-refuses", test_no_id_that_mines_refuses);
  g_test_add_func("/mines-files/refusals", test_refusals);
  return g_test_run();
}
