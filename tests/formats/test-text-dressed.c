/* Random boards, dressed in random combinations of the forms of text, must read as themselves. */
#include "formats/reading.h"
#include "mines/mines.h"
#include "puyo/puyo.h"

#include <string.h>

#define PICK(random, choices) (choices)[g_rand_int_range(random, 0, G_N_ELEMENTS(choices))]

/* How each symbol of a kind is written. */
typedef struct {
  const char *cells[6];
} Spelling;

static const char mines_symbols[] = ".*", puyo_symbols[] = ".RGBY#";
static const Spelling mines_spellings[] = {
    {{".", "*"}},   {{".", "x"}}, {{"E", "M"}},    {{"1", "*"}},
    {{"．", "＊"}}, {{"⬜", "💣"}}, {{"🟦", "💣"}}, {{"||:two:||", "||:bomb:||"}},
};
static const Spelling puyo_spellings[] = {
    {{".", "R", "G", "B", "Y", "#"}},
    {{".", "r", "g", "b", "y", "o"}},
    {{"．", "Ｒ", "Ｇ", "Ｂ", "Ｙ", "＠"}},
    {{"⚪", "🔴", "🟢", "🔵", "🟡", "O"}},
};

typedef struct {
  const char *open, *row_start, *between_cells, *row_end, *between_rows, *close;
  const char *empty; /* In place of the spelling's, or NULL. */
} Layout;

static const Layout layouts[] = {
    {"", "", "", "", "\n", ""},
    {"", "", " ", "", "\n", ""},
    {"", "", ",", "", "\n", ""},
    {"", "", ", ", "", "\n", ""},
    {"", "", "\t", "", "\n", ""},
    {"", "", ";", "", "\n", "", ""},
    {"", "", "", "", " ", ""},
    {"", "\"", "", "\"", ",\n", ""},
    {"String s = ", "\"", "", "\\n\"", " +\n\t", ";"},
    {"s = '", "", "", "", "\\n", "'"},
    {"rows = [", "'", "", "'", ", ", "]"},
    {"[", "[\"", "\", \"", "\"]", ", ", "]"},
    {"char b[][9] = {", "{'", "','", "'}", ",\n  ", "};"},
    {"[\n", " [\n  \"", "\",\n  \"", "\"\n ]", ",\n", "\n]"},
};

static const struct {
  const char *open, *prefix, *close;
} wrappers[] = {
    {"", "", ""},
    {"", "    ", ""},
    {"", "// ", ""},
    {"", "\t//", ""},
    {"", "# ", ""},
    {"```text\n", "", "```\n"},
    {"/* input\n", "", "*/\n"},
    {"/**\n", " * ", " */\n"},
    {"data = \"\"\"\n", "", "\"\"\"\n"},
};

/* The first row has a piece, since dots alone do not tell the kind, and the last starts with one.
 */
static PgPuzzle *
random_puzzle(GRand *random, gboolean puyo, gboolean square)
{
  const PgKind *kind = puyo ? &pg_puyo_kind : &pg_mines_kind;
  const char *symbols = puyo ? puyo_symbols : mines_symbols;
  int width = puyo ? PG_PUYO_WIDTH : g_rand_int_range(random, 3, 13);
  int height = puyo ? PG_PUYO_CLASSIC_HEIGHT : square ? width : g_rand_int_range(random, 2, 13);
  g_autoptr(PgGrid) grid = pg_grid_new(width, height, kind->depth);

  for (int pieces = g_rand_int_range(random, 0, width * height); pieces > 0; pieces--) {
    char symbol = symbols[g_rand_int(random) % strlen(symbols)];
    int x = g_rand_int_range(random, 0, width);
    int y = g_rand_int_range(random, 0, height);
    pg_grid_set(grid, x, y, strchr(kind->symbols, symbol) - kind->symbols);
  }
  pg_grid_set(grid, width - 1, 0, 1);
  pg_grid_set(grid, 0, height - 1, 1);
  return puyo ? pg_puyo_new(grid, PG_PUYO_CLASSIC) : pg_puzzle_new(kind, grid, NULL);
}

static void
append_board(GString *text, const PgPuzzle *puzzle, const Spelling *spelling, const Layout *layout)
{
  const char *symbols = puzzle->kind == &pg_puyo_kind ? puyo_symbols : mines_symbols;

  g_string_append(text, layout->open);
  for (int y = 0; y < puzzle->grid->height; y++) {
    g_string_append_printf(text, "%s%s", y > 0 ? layout->between_rows : "", layout->row_start);
    for (int x = 0; x < puzzle->grid->width; x++) {
      gsize cell =
          strchr(symbols, puzzle->kind->symbols[pg_grid_get(puzzle->grid, x, y)]) - symbols;
      g_string_append(text, x > 0 ? layout->between_cells : "");
      g_string_append(text,
                      cell == 0 && layout->empty != NULL ? layout->empty : spelling->cells[cell]);
    }
    g_string_append(text, layout->row_end);
  }
  g_string_append_printf(text, "%s\n", layout->close);
}

typedef enum {
  BARE,
  COUNTED,
  SIDES,
  PAIRS,
  N_HEADERS
} Headers;

/* Adds the boards to `boards` too. */
static GString *
write_boards(GRand *random, PgCollection *boards)
{
  gboolean puyo = g_rand_boolean(random);
  Headers headers = g_rand_int_range(random, 0, puyo ? SIDES : N_HEADERS);
  const Spelling *spelling = puyo ? &PICK(random, puyo_spellings) : &PICK(random, mines_spellings);
  const Layout *layout = &PICK(random, layouts);
  gboolean sides = !puyo && (headers == COUNTED || headers == SIDES);
  int count = g_rand_int_range(random, 1, 4);
  GString *text = g_string_new(NULL);

  if (headers == COUNTED)
    g_string_append_printf(text, "%d\n", count);
  for (int i = 0; i < count; i++) {
    PgPuzzle *puzzle = random_puzzle(random, puyo, sides);

    g_ptr_array_add(boards->puzzles, puzzle);
    if (sides)
      g_string_append_printf(text, "%d\n", puzzle->grid->width);
    else if (headers == PAIRS)
      g_string_append_printf(text, "%d %d\n", puzzle->grid->height, puzzle->grid->width);
    else if (i > 0)
      g_string_append_c(text, '\n');
    append_board(text, puzzle, spelling, layout);
  }
  if (headers == PAIRS && g_rand_boolean(random))
    g_string_append(text, "0 0\n");
  return text;
}

/* Returns whether it has added text that must get a note. */
static gboolean
dress(GRand *random, GString *text)
{
  static const char *const titles[] = {"",
                                       "",
                                       "Sample\n",
                                       "Example\n",
                                       "INPUT\n",
                                       "예제 입력 1\n",
                                       "Bob's board [2]\n\n",
                                       "\xC0\xD4\xB7\xC2\n",
                                       "\x95\x5C 1\n"};
  static const char *const answers[] = {
      "", "", "#1 2\n#2 10\n", "=> 3\n", "\n8\n", "Output\n12\n", "Case #1: 4\n"};
  static const char *const endings[] = {"\n", "\r\n", "\r", "  \n", "\n\n", "\r\n\u00A0\r\n"};
  const char *title = PICK(random, titles), *answer = PICK(random, answers);
  int wrapper = g_rand_int_range(random, 0, G_N_ELEMENTS(wrappers));
  g_autofree char *prefix = g_strconcat("\n", wrappers[wrapper].prefix, NULL);

  g_string_prepend(text, title);
  g_string_append(text, answer);
  g_string_truncate(text, text->len - 1);
  g_string_replace(text, "\n", prefix, 0);
  g_string_prepend(text, wrappers[wrapper].prefix);
  g_string_prepend(text, wrappers[wrapper].open);
  g_string_append_printf(text, "\n%s", wrappers[wrapper].close);
  if (g_rand_boolean(random))
    g_string_truncate(text, text->len - 1);
  g_string_replace(text, "\n", PICK(random, endings), 0);
  return *title != '\0' || *answer != '\0';
}

static GBytes *
encode(GRand *random, const GString *text)
{
  static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
  g_autofree char *marked = g_strconcat("\uFEFF", text->str, NULL);
  gsize size;

  if (g_rand_boolean(random) || !g_utf8_validate(text->str, -1, NULL))
    return g_bytes_new(text->str, text->len);

  char *bytes = g_convert(marked, -1, PICK(random, encodings), "UTF-8", NULL, &size, NULL);
  return g_bytes_new_take(bytes, size);
}

static void
test_round_trip(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(4);

  for (int round = 0; round < 6000; round++) {
    g_autoptr(PgCollection) boards = pg_collection_new();
    g_autoptr(GString) text = write_boards(random, boards);
    gboolean noted = dress(random, text);
    g_autoptr(GBytes) input = encode(random, text);
    g_autoptr(GError) error = NULL;
    g_autoptr(PgReading) reading = pg_read_bytes(input, NULL, &error);

    if (reading == NULL || !test_collections_equal(boards, reading->collection) ||
        (noted && reading->notes->len == 0)) {
      g_autofree char *shown = g_strescape(text->str, "\"");
      g_test_fail_printf("round %d", round);
      g_test_message("%s (line %u): %s", error != NULL ? error->message : "Misread",
                     error != NULL ? pg_error_get_line(error) : 0, shown);
    }
  }
}

/* A text that is cut short anywhere is either read or refused with its line. */
static void
test_truncation(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(5);

  for (int round = 0; round < 3000; round++) {
    g_autoptr(PgCollection) boards = pg_collection_new();
    g_autoptr(GString) text = write_boards(random, boards);
    g_autoptr(GError) error = NULL;

    dress(random, text);
    g_autoptr(PgReading) reading =
        test_try_read(text->str, g_rand_int(random) % text->len, NULL, &error);
    g_assert_cmpuint(reading != NULL ? reading->collection->puzzles->len : pg_error_get_line(error),
                     >, 0);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/text-dressed/round-trip", test_round_trip);
  g_test_add_func("/text-dressed/truncation", test_truncation);
  return g_test_run();
}
