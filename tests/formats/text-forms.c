#include "formats/text-forms.h"

#include "kinds/mines/around.h"
#include "kinds/mines/mines.h"
#include "kinds/puyo/puyo.h"

#define PICK(choices) (choices)[g_rand_int_range(writer->random, 0, G_N_ELEMENTS(choices))]
#define ONE_IN(n) (g_rand_int_range(writer->random, 0, n) == 0)
#define BETWEEN(least, most) g_rand_int_range(writer->random, least, (most) + 1)

typedef struct {
  const char *cells[6]; /* For the first values of a cell. An empty cell of NULL is its count. */
  const char *zero;     /* In place of a count of 0, or NULL. */
  gboolean needs_separator, needs_kind, is_spoiler;
} Spelling;

static const Spelling mines_spellings[] = {
    {{".", "*"}},
    {{".", "x"}},
    {{"·", "*"}},
    {{"E", "M"}},
    {{"0", "*"}},
    {{"．", "＊"}},
    {{"⬜", "💣"}},
    {{"🟦", "💣"}},
    {{NULL, "*"}},
    {{NULL, "X"}, "."},
    {{NULL, "M"}, "B"},
    {{NULL, "-1"}, .needs_separator = TRUE},
    {{"0", "1"}, .needs_kind = TRUE},
    {{NULL, "💣"}, .is_spoiler = TRUE},
};
static const Spelling puyo_spellings[] = {
    {{".", "R", "G", "B", "Y", "P"}},          {{".", "R", "G", "B", "Y", "P"}},
    {{".", "r", "g", "b", "y", "p"}},          {{"．", "Ｒ", "Ｇ", "Ｂ", "Ｙ", "Ｐ"}},
    {{"⚪", "🔴", "🟢", "🔵", "🟡", "🟣"}},
};

typedef struct {
  const char *open, *row_start, *between_cells, *row_end, *between_rows, *close;
  const char *empty;     /* In place of the spelling's, or NULL. */
  const char *label_end; /* After a row number; NULL if the layout takes none. */
  const char *floor;     /* Repeated under each column, and above; or NULL. */
  gboolean is_table;     /* Whether a ruled line follows the first one. */
  gboolean only_puyo;
} Layout;

static const Layout layouts[] = {
    {"", "", "", "", "\n", "", NULL, " "},
    {"", "", "", "", "\n", "", NULL, ": ", "-"},
    {"", "", "", "", "\n", "", " ", .only_puyo = TRUE},
    {"", "", " ", "", "\n", "", NULL, " "},
    {"", "", " ", "", "\n", "", NULL, " | ", "--"},
    {"", "", ",", "", "\n", "", NULL, ","},
    {"", "", ", ", "", "\n", "", NULL, ", "},
    {"", "", "\t", "", "\n", "", NULL, "\t"},
    {"", "", "\t", "", "\n", "", "", "\t"},
    {"", "", ";", "", "\n", "", "", ";"},
    {"", "\"", "\",\"", "\"", "\n", "", ""},
    {"", "|", "", "|", "\n", "", NULL, " ", "-"},
    {"", "│", "", "│", "\n", "", NULL, "", "─"},
    {"", "| ", " ", " |", "\n", "", NULL, " ", "=="},
    {"", "|", "", "|", "\n", "", " ", " ", "=", .only_puyo = TRUE},
    {"", "|| ", " ", " ||", "\n", "", " ", " ", "==", .only_puyo = TRUE},
    {"", "| ", " | ", " |", "\n", "", .is_table = TRUE},
    {"", "|", "|", "|", "\n", "", " ", .is_table = TRUE, .only_puyo = TRUE},
    {"", "", "", "", " ", ""},
    {"", "\"", "", "\"", ",\n", ""},
    {"", "\"", "", "\"", ",\n", "", " "},
    {"String s = ", "\"", "", "\\n\"", " +\n\t", ";"},
    {"s = '", "", "", "", "\\n", "'"},
    {"rows = [", "'", "", "'", ", ", "]"},
    {"rows = (\n", "  list('", "", "')", ",\n", ")"},
    {"[", "[\"", "\", \"", "\"]", ", ", "]"},
    {"b = (", "('", "', '", "')", ",\n", ")"},
    {"char b[][9] = {", "{'", "','", "'}", ",\n  ", "};"},
    {"[\n", " [\n  \"", "\",\n  \"", "\"\n ]", ",\n", "\n]"},
};

typedef struct {
  const char *open, *prefix, *close;
} Wrapper;

static const Wrapper wrappers[] = {
    {"", "", ""},
    {"", "", ""},
    {"", "    ", ""},
    {"", "// ", ""},
    {"", "\t//", ""},
    {"", "# ", ""},
    {"", "> ", ""},
    {"> ```\n", "> ", "> ```\n"},
    {"```text\n", "", "```\n"},
    {"/* input\n", "", "*/\n"},
    {"/**\n", " * ", " */\n"},
    {"data = \"\"\"\n", "", "\"\"\"\n"},
};

typedef enum {
  HEADERS_NONE,
  HEADERS_COUNT,
  HEADERS_PAIRS,
  HEADERS_SIDES,
} Headers;

typedef struct {
  GRand *random;
  TestTextSort sort;
  TestText *result;
  const PgKind *kind;
  const Spelling *spelling;
  const Layout *layout;
  gboolean row_numbers, downward, column_letters, remarks;
  PgRect spoiled; /* The cells of the board being written that become `foreign`. */
  const char *foreign;
} Writer;

/* A thinner board has the same text as another board, or as a header. */
static int
find_least_side(const Writer *writer, gboolean has_header)
{
  gboolean has_digits = writer->spelling->cells[0] == NULL || *writer->spelling->cells[0] == '0';
  gboolean is_simple = has_header && *writer->layout->between_rows != ' ' && !writer->row_numbers &&
                       !writer->column_letters;

  if (has_digits)
    return is_simple ? 2 : 3;
  return is_simple && !writer->remarks ? 1 : 2;
}

static PgPuzzle *
new_board(Writer *writer, gboolean square, gboolean has_header)
{
  gboolean puyo = writer->kind == &pg_puyo_kind, any = writer->sort == TEST_TEXT_ANY;
  int least = any ? find_least_side(writer, has_header) : 3, most = ONE_IN(2) ? 4 : 12;
  int width = puyo ? PG_PUYO_WIDTH : BETWEEN(least, most);
  int height = puyo ? PG_PUYO_CLASSIC_HEIGHT : square ? width : BETWEEN(least, most);
  int values = puyo && any && ONE_IN(2) ? PG_PUYO_N_CELLS : puyo ? PG_PUYO_PURPLE + 2 : 2;
  g_autoptr(PgGrid) grid = pg_grid_new(width, height, writer->kind->depth);

  for (int pieces = BETWEEN(0, width * height * (any && ONE_IN(4) ? 4 : 1)); pieces > 0; pieces--) {
    int value = BETWEEN(any, values - 1);
    if (values < PG_PUYO_N_CELLS && value > PG_PUYO_PURPLE)
      value = PG_PUYO_GARBAGE;
    pg_grid_set(grid, BETWEEN(0, width - 1), BETWEEN(0, height - 1), value);
  }
  /* Nothing is written for an empty board of spaces, and LeetCode's is one of blue puyos. */
  if (!puyo && (writer->layout->empty != NULL || writer->spelling->zero != NULL))
    pg_grid_set(grid, BETWEEN(0, width - 1), BETWEEN(0, height - 1), PG_MINE);
  /* Empty cells alone do not tell the kind, nor spaces alone where the board ends. */
  if (!any) {
    pg_grid_set(grid, width - 1, 0, 1);
    pg_grid_set(grid, 0, height - 1, 1);
    pg_grid_set(grid, 1, height - 1, puyo ? PG_PUYO_GREEN : PG_MINE);
    pg_grid_set(grid, 1, 0, PG_CELL_EMPTY);
  }
  return pg_puzzle_new(writer->kind, grid, NULL);
}

static void
append_cell(Writer *writer, const PgGrid *grid, int x, int y)
{
  const Spelling *spelling = writer->spelling;
  GString *text = writer->result->text;
  PgCell cell = pg_grid_get(grid, x, y);

  g_string_append(text, spelling->is_spoiler ? "||" : "");
  if (pg_rect_contains(writer->spoiled, (PgPoint){x, y}) && writer->foreign != NULL) {
    g_string_append(text, writer->foreign);
  } else if (cell == PG_CELL_EMPTY && spelling->cells[0] == NULL) {
    PgMinesStrip strip = pg_mines_strip(grid, y);
    PgSpot spot;

    pg_mines_strip_read(&strip, x, &spot);
    spot.mines_around += pg_rect_contains(writer->spoiled, (PgPoint){x, y});
    if (spot.mines_around == 0 && (writer->layout->empty != NULL || spelling->zero != NULL))
      g_string_append(text, writer->layout->empty != NULL ? writer->layout->empty : spelling->zero);
    else
      g_string_append_c(text, '0' + spot.mines_around);
  } else if (cell == PG_CELL_EMPTY && writer->layout->empty != NULL) {
    g_string_append(text, writer->layout->empty);
  } else if (cell < G_N_ELEMENTS(spelling->cells)) {
    g_string_append(text, spelling->cells[cell]);
  } else {
    g_string_append_c(text, writer->kind->symbols[cell]);
  }
  g_string_append(text, spelling->is_spoiler ? "||" : "");
}

static void
append_ruled_line(Writer *writer, const char *corner, const char *piece, int count)
{
  g_string_append(writer->result->text, corner);
  for (int i = 0; i < count; i++)
    g_string_append(writer->result->text, piece);
  g_string_append(writer->result->text, *corner == '+' ? corner : "");
}

static void
append_column_names(Writer *writer, int width)
{
  const Layout *layout = writer->layout;
  GString *text = writer->result->text;
  char first = "Aa01"[BETWEEN(0, *layout->between_cells == '\0' ? 2 : 3)];

  g_string_append(text, layout->is_table ? layout->row_start : "");
  if (writer->row_numbers)
    g_string_append_printf(text, "  %s", layout->label_end);
  for (int x = 0; x < width; x++) {
    g_string_append(text, x > 0 ? layout->between_cells : "");
    if (first == '1')
      g_string_append_printf(text, "%d", x + 1);
    else
      g_string_append_c(text, first == '0' ? '0' + x % 10 : first + x);
  }
  g_string_append_printf(text, "%s\n", layout->is_table ? layout->row_end : "");
}

static void
append_board(Writer *writer, const PgGrid *grid)
{
  static const char *const remarks[] = {"   <- floor", " ← 맨 아래", "  // top row", "  (here)"};
  const Layout *layout = writer->layout;
  GString *text = writer->result->text;
  const char *corner = *layout->row_start != '\0' ? "+" : "";

  if (writer->column_letters)
    append_column_names(writer, grid->width);
  if (layout->floor != NULL && ONE_IN(2)) {
    append_ruled_line(writer, corner, layout->floor, grid->width);
    g_string_append_c(text, '\n');
  }
  g_string_append(text, layout->open);
  for (int y = 0; y < grid->height; y++) {
    g_string_append(text, y > 0 ? layout->between_rows : "");
    if (layout->is_table && y == !writer->column_letters) {
      append_ruled_line(writer, "|", "---|", grid->width);
      g_string_append_c(text, '\n');
    }
    if (writer->row_numbers)
      g_string_append_printf(text, "%2d%s", writer->downward ? y : grid->height - y,
                             layout->label_end);
    g_string_append(text, layout->row_start);
    for (int x = 0; x < grid->width; x++) {
      g_string_append(text, x > 0 ? layout->between_cells : "");
      append_cell(writer, grid, x, y);
    }
    g_string_append(text, layout->row_end);
    if (writer->remarks && ONE_IN(4)) {
      g_string_append(text, PICK(remarks));
      writer->result->has_other_text = TRUE;
    }
  }
  g_string_append_printf(text, "%s\n", layout->close);
  if (layout->floor != NULL) {
    append_ruled_line(writer, corner, layout->floor, grid->width);
    g_string_append_c(text, '\n');
  }
}

/* Spoils one cell, a whole row, or one count. */
static void
choose_damage(Writer *writer, const PgGrid *grid)
{
  static const char *const single[] = {"?", "✅", "🚩", "□"};
  static const char *const longer[] = {"??", "10", "n/a"};
  const char *between = writer->layout->between_cells;
  int y = ONE_IN(2) ? BETWEEN(0, grid->height - 1) : ONE_IN(2) ? 0 : grid->height - 1;
  gboolean whole_row = ONE_IN(3);

  writer->spoiled =
      (PgRect){whole_row ? 0 : BETWEEN(0, grid->width - 1), y, whole_row ? grid->width : 1, 1};
  /* A word in the first column of a sheet is a heading. */
  writer->foreign =
      *between != '\0' && writer->spoiled.x > 1 && ONE_IN(3) ? PICK(longer) : PICK(single);
  if (writer->spelling->cells[0] == NULL && ONE_IN(3)) {
    writer->spoiled = (PgRect){1, 0, 1, 1};
    writer->foreign = NULL;
  }
}

static gboolean
go_together(const Writer *writer)
{
  const Spelling *spelling = writer->spelling;
  const Layout *layout = writer->layout;
  gboolean has_spaces = g_strcmp0(layout->empty, " ") == 0;

  if (layout->only_puyo && writer->kind != &pg_puyo_kind)
    return FALSE;
  if (spelling->is_spoiler)
    return layout == layouts;
  if (layout->empty != NULL && (spelling->zero != NULL || spelling->needs_kind))
    return FALSE;
  return !spelling->needs_separator || (*layout->between_cells != '\0' && !has_spaces);
}

static void
choose_form(Writer *writer)
{
  gboolean puyo = ONE_IN(2);

  writer->kind = puyo ? &pg_puyo_kind : &pg_mines_kind;
  do {
    writer->spelling = puyo ? &PICK(puyo_spellings) : &PICK(mines_spellings);
    writer->layout = &PICK(layouts);
  } while (!go_together(writer));

  const Layout *layout = writer->layout;
  gboolean takes_labels = layout->label_end != NULL;
  writer->column_letters = (takes_labels || layout->is_table) && ONE_IN(3);
  writer->row_numbers = takes_labels && ONE_IN(3);
  writer->downward = ONE_IN(2);
  writer->remarks = takes_labels && layout->empty == NULL && ONE_IN(4);
  /* The first column of a small grid of 0 and 1 cannot be told from row numbers. */
  if (writer->spelling->needs_kind) {
    writer->column_letters = writer->row_numbers = writer->row_numbers && writer->column_letters;
    writer->result->options.kind = &pg_mines_kind;
  }
  if (writer->sort == TEST_TEXT_ANY)
    writer->result->options.kind = writer->kind;
}

static void
append_boards(Writer *writer)
{
  gboolean puyo = writer->kind == &pg_puyo_kind;
  Headers headers = BETWEEN(HEADERS_NONE, puyo ? HEADERS_PAIRS : HEADERS_SIDES);
  gboolean sides = !puyo && (headers == HEADERS_COUNT || headers == HEADERS_SIDES);
  int count = BETWEEN(1, 3), spoiled = BETWEEN(0, count - 1);
  GString *text = writer->result->text;

  if (headers == HEADERS_COUNT)
    g_string_append_printf(text, "%d\n", count);
  for (int i = 0; i < count; i++) {
    PgPuzzle *puzzle = new_board(writer, sides, headers != HEADERS_NONE);
    const PgGrid *grid = puzzle->grid;

    g_ptr_array_add(writer->result->boards->puzzles, puzzle);
    if (sides)
      g_string_append_printf(text, "%d\n", grid->width);
    else if (headers == HEADERS_PAIRS)
      g_string_append_printf(text, "%d %d\n", grid->height, grid->width);
    else if (i > 0)
      g_string_append_c(text, '\n');
    writer->spoiled = (PgRect){0};
    if (writer->sort == TEST_TEXT_SPOILED && i == spoiled)
      choose_damage(writer, grid);
    append_board(writer, grid);
  }
  if (headers == HEADERS_PAIRS && ONE_IN(2))
    g_string_append(text, "0 0\n");
}

static void
dress(Writer *writer)
{
  static const char *const titles[] = {"",
                                       "",
                                       "",
                                       "Sample\n",
                                       "Example\n",
                                       "INPUT\n",
                                       "예제 입력 1\n",
                                       "Bob's board [2]\n\n",
                                       "\xC0\xD4\xB7\xC2\n",
                                       "\x95\x5C 1\n"};
  static const char *const answers[] = {
      "", "", "", "#1 2\n#2 10\n", "=> 3\n", "\n8\n", "Output\n12\n", "Case #1: 4\n"};
  static const char *const endings[] = {"\n", "\r\n", "\r", "\n\n", "\r\n\u00A0\r\n", "  \n"};
  GString *text = writer->result->text;
  const char *title = PICK(titles), *answer = PICK(answers);
  const Wrapper *wrapper = &PICK(wrappers);
  /* Where spaces and tabs are cells, more of them make another board. */
  gboolean has_white_cells = writer->layout->empty != NULL && *writer->layout->row_start == '\0';

  while (has_white_cells && *wrapper->prefix != '\0' && *wrapper->prefix != '>' &&
         *wrapper->prefix != '/')
    wrapper = &PICK(wrappers);

  g_autofree char *prefix = g_strconcat("\n", wrapper->prefix, NULL);
  g_string_prepend(text, title);
  g_string_append(text, answer);
  g_string_truncate(text, text->len - 1);
  g_string_replace(text, "\n", prefix, 0);
  g_string_prepend(text, wrapper->prefix);
  g_string_prepend(text, wrapper->open);
  g_string_append_printf(text, "\n%s", wrapper->close);
  if (ONE_IN(2))
    g_string_truncate(text, text->len - 1);
  g_string_replace(text, "\n", endings[BETWEEN(0, G_N_ELEMENTS(endings) - 1 - has_white_cells)], 0);
  writer->result->has_other_text |= *title != '\0' || *answer != '\0';
}

TestText
test_text_new(GRand *random, TestTextSort sort)
{
  TestText result = {g_string_new(NULL), pg_collection_new()};
  Writer writer = {random, sort, &result};

  choose_form(&writer);
  append_boards(&writer);
  dress(&writer);
  return result;
}

void
test_text_clear(TestText *text)
{
  g_string_free(text->text, TRUE);
  pg_collection_free(text->boards);
}
