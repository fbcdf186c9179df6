#include "formats/text/characters.h"

#define FULL_WIDTH_OFFSET (0xFF01 - '!')
#define SPOILER "||"

enum {
  LONGEST_WORD_SAMPLE = 24, /* Only this many letters of a token are looked at. */
};

/* A cell as a picture, and by the name that chat programs give it. The empty cells come first, so
 * that each has a bit of PgLine.empty_symbols, and the squares first among them. */
static const struct {
  gunichar character;
  char cell;
  /* Replaces `cell` where positions are sought. They may cover cells with one square and open them
   * with another, so each square gets its own spelling of an empty cell. */
  char position_cell;
  const char *name;
} pictures[] = {
    {0x2B1C, '.', .name = ":white_large_square:"},
    {0x2B1B, '.', 'e', ":black_large_square:"},
    {0x1F7E6, '.', 'E', ":blue_square:"},
    {0x26AA, '.', .name = ":white_circle:"},
    {0x26AB, '.', .name = ":black_circle:"},
    {0x00B7, '.'}, /* Middle dots */
    {0x30FB, '.'},
    {0xFF65, '.'},
    {0x1F4A3, '*', .name = ":bomb:"},
    {0x1F4A5, '*', .name = ":boom:"},
    {0x1F6A9, 0, 'F', ":triangular_flag_on_post:"},
    {0x2753, 0, '?', ":question:"},
    {0x1F534, 'R', .name = ":red_circle:"},
    {0x1F7E2, 'G', .name = ":green_circle:"},
    {0x1F535, 'B', .name = ":blue_circle:"},
    {0x1F7E1, 'Y', .name = ":yellow_circle:"},
    {0x1F7E3, 'P', .name = ":purple_circle:"},
    {0x1F7E0, '6', .name = ":orange_circle:"},
    {0x1F7E4, '9', .name = ":brown_circle:"},
    {'0', '0', .name = ":zero:"},
    {'1', '1', .name = ":one:"},
    {'2', '2', .name = ":two:"},
    {'3', '3', .name = ":three:"},
    {'4', '4', .name = ":four:"},
    {'5', '5', .name = ":five:"},
    {'6', '6', .name = ":six:"},
    {'7', '7', .name = ":seven:"},
    {'8', '8', .name = ":eight:"},
};

/* The ASCII spelling of a character, or NULL. Editors replace dots and quotes with typographic
 * ones. */
static const char *
find_ascii_form(gunichar character)
{
  switch (character) {
  case 0x200B: /* Zero-width space */
  case 0x200E: /* Marks of direction */
  case 0x200F:
  case 0x20E3: /* Keycap */
  case 0xFE0E: /* Variation selectors */
  case 0xFE0F:
  case 0xFEFF: /* Byte order mark */
    return "";
  case 0x2026:
    return "...";
  case 0x2018:
  case 0x2019:
    return "'";
  case 0x201C:
  case 0x201D:
    return "\"";
  case 0x2190:
    return " <-";
  case 0x2192:
    return "->";
  case 0x2212: /* Minus */
  case 0x2500: /* The lines of drawn boxes */
  case 0x2501:
  case 0x2550:
    return "-";
  case 0x2502:
  case 0x2503:
  case 0x2551:
    return "|";
  default:
    if (character >= 0x250C && character <= 0x2570) /* Their corners and joints */
      return "+";
    return g_unichar_isspace(character) ? " " : NULL;
  }
}

/* Returns FALSE if the picture is no cell in this text. */
static gboolean
fold_picture(gsize index, PgLine *line, gboolean seeks_positions, GString *folded)
{
  char cell = pictures[index].cell;

  if (cell == '.')
    line->empty_symbols |= 1 << index;
  if (seeks_positions && pictures[index].position_cell != '\0')
    cell = pictures[index].position_cell;
  if (cell != '\0')
    g_string_append_c(folded, cell);
  return cell != '\0';
}

static gboolean
fold_character(gunichar character, PgLine *line, gboolean seeks_positions, GString *folded)
{
  if (character >= '!' + FULL_WIDTH_OFFSET && character <= '~' + FULL_WIDTH_OFFSET) {
    g_string_append_c(folded, (char)(character - FULL_WIDTH_OFFSET));
    return TRUE;
  }
  for (gsize i = 0; i < G_N_ELEMENTS(pictures); i++) {
    if (pictures[i].character == character)
      return fold_picture(i, line, seeks_positions, folded);
  }

  const char *ascii = find_ascii_form(character);
  if (ascii != NULL)
    g_string_append(folded, ascii);
  return ascii != NULL;
}

static gboolean
fold_name(PgSpan *rest, PgLine *line, gboolean seeks_positions, GString *folded)
{
  for (gsize i = 0; *rest->start == ':' && i < G_N_ELEMENTS(pictures); i++) {
    if (pictures[i].name != NULL && pg_span_starts(*rest, pictures[i].name) &&
        fold_picture(i, line, seeks_positions, folded)) {
      rest->start += strlen(pictures[i].name);
      return TRUE;
    }
  }
  return FALSE;
}

/* A Markdown table may have its row numbers and column letters in bold. */
static gboolean
fold_bold_label(PgSpan *rest, GString *folded)
{
  if (!pg_span_starts(*rest, "**"))
    return FALSE;

  PgSpan label = {rest->start + strlen("**"), rest->start + strlen("**")};
  while (label.end < rest->end && g_ascii_isalnum(*label.end))
    label.end++;
  if (pg_span_is_empty(label) || !pg_span_starts((PgSpan){label.end, rest->end}, "**"))
    return FALSE;
  pg_span_append(label, folded);
  rest->start = label.end + strlen("**");
  return TRUE;
}

/* Double bars also make walls and tables, so they are spoilers only if each pair holds one cell. */
static gboolean
has_spoilers(PgSpan text)
{
  gsize count = 0;

  for (const char *open; (open = pg_span_find(text, SPOILER)) != NULL; count++) {
    if (pg_span_has_any((PgSpan){text.start, open}, "|"))
      return FALSE;

    PgSpan inside = {open + strlen(SPOILER), text.end};
    inside.end = pg_span_find(inside, SPOILER);
    if (inside.end == NULL)
      return FALSE;
    text.start = inside.end + strlen(SPOILER);

    gsize length = pg_span_length(inside);
    PgSpan cell = pg_span_take_token(&inside, " `");
    if (pg_span_is_empty(cell) || length > pg_span_length(cell) + 2 ||
        !(pg_is_one_cell(cell) || *cell.start == ':') || pg_span_is(cell, "|"))
      return FALSE;
  }
  return count > 0 && !pg_span_has_any(text, "|");
}

static void
remove_spoilers(GString *text)
{
  gsize kept = 0;

  for (gsize i = 0; i < text->len; i++) {
    if (!pg_is_among(text->str[i], "|`"))
      text->str[kept++] = text->str[i];
  }
  g_string_truncate(text, kept);
}

static gboolean
needs_folding(PgSpan text)
{
  guchar all_bits = 0;

  for (const char *c = text.start; c < text.end; c++)
    all_bits |= *c;
  return all_bits >= 0x80 || pg_span_has_any(text, ":|\\");
}

gboolean
pg_fold_characters(PgLine *line, gboolean seeks_positions, GString *folded)
{
  PgSpan rest = pg_line_span(line);

  if (!needs_folding(rest))
    return FALSE;

  gboolean is_table = pg_span_count(rest, "|") > 2 && !pg_span_starts(pg_span_trim(rest), "||");
  while (!pg_span_is_empty(rest)) {
    /* Markdown escapes its stars. */
    rest.start += pg_span_starts(rest, "\\*");
    if (is_table && *rest.start == '`') {
      rest.start++;
      continue;
    }
    if (fold_name(&rest, line, seeks_positions, folded) ||
        (is_table && fold_bold_label(&rest, folded)))
      continue;

    const char *start = rest.start;
    gunichar character = pg_span_take_character(&rest);
    if (character < 0x80 || !g_unichar_validate(character) ||
        !fold_character(character, line, seeks_positions, folded))
      pg_span_append((PgSpan){start, rest.start}, folded);
  }
  if (has_spoilers((PgSpan){folded->str, folded->str + folded->len})) {
    remove_spoilers(folded);
    line->flags |= PG_LINE_SPOILERS;
  }
  return TRUE;
}

gboolean
pg_is_one_cell(PgSpan token)
{
  if (pg_span_length(token) <= 1 || pg_span_is(token, "-1"))
    return !pg_span_is_empty(token);
  pg_span_take_character(&token);
  return pg_span_is_empty(token);
}

void
pg_append_cell(GString *row, PgSpan token)
{
  if (pg_span_length(token) == 1)
    g_string_append_c(row, *token.start);
  else if (pg_span_is(token, "-1"))
    g_string_append_c(row, '*');
  else
    pg_span_append(token, row);
}

gsize
pg_count_characters(PgSpan text)
{
  gsize count = 0;

  for (; !pg_span_is_empty(text); count++)
    pg_span_take_character(&text);
  return count;
}

gboolean
pg_is_all_cells(PgSpan text)
{
  return pg_span_is_all(text, PG_MINES_CELLS) || pg_span_is_all(text, PG_PUYO_CELLS);
}

gboolean
pg_is_spaced_out(PgSpan text)
{
  for (const char *c = text.start; c + 1 < text.end; c++) {
    if (c[0] != ' ' && c[1] != ' ')
      return FALSE;
  }
  return TRUE;
}

gboolean
pg_is_capitalized(PgSpan text)
{
  if (pg_span_length(text) < 2 || !g_ascii_isupper(text.start[0]) ||
      !g_ascii_islower(text.start[1]))
    return FALSE;
  /* Phones put a capital at the start of a row too. */
  if (pg_span_length(text) > 3 && pg_span_is_all(text, "RGBYPrgbyp"))
    return FALSE;
  for (const char *c = text.start + 2; c < text.end; c++) {
    if (g_ascii_isupper(*c) || (pg_is_among(*c, ".*") && c + 1 < text.end))
      return FALSE;
  }
  return TRUE;
}

gboolean
pg_starts_with_foreign_letter(PgSpan token)
{
  gunichar first = pg_span_is_empty(token) ? 0 : pg_span_take_character(&token);

  return first >= 0x80 && g_unichar_validate(first) && g_unichar_isalpha(first);
}

/* A word has a vowel or a letter beyond ASCII, and a letter that is no cell. It also repeats its
 * letters less than a row does. */
gboolean
pg_is_word(PgSpan token)
{
  gunichar letters[LONGEST_WORD_SAMPLE];
  guint count = 0, different = 0, mines_cells = 0, puyo_cells = 0, position_cells = 0;
  gboolean voiced = FALSE;

  if (pg_span_length(token) < 2)
    return FALSE;
  if (pg_is_capitalized(token))
    return TRUE;
  for (PgSpan rest = token; !pg_span_is_empty(rest) && count < LONGEST_WORD_SAMPLE;) {
    char first_byte = *rest.start;
    gunichar letter = pg_span_take_character(&rest);
    guint earlier = 0;

    if (!g_unichar_validate(letter))
      letter = (guchar)first_byte;
    else if (letter < 0x80 ? !g_ascii_isalpha(letter) : !g_unichar_isalpha(letter))
      continue;
    voiced |= letter >= 0x80 || pg_is_among(g_ascii_tolower(first_byte), "aeiouy");
    mines_cells += pg_is_among(first_byte, PG_MINES_CELLS "B");
    puyo_cells += pg_is_among(first_byte, PG_PUYO_LETTERS);
    position_cells += pg_is_among(first_byte, "UFuf");
    while (earlier < count && letters[earlier] != letter)
      earlier++;
    different += earlier == count;
    letters[count++] = letter;
  }
  return count >= 2 && voiced && different * 2 > count && MAX(mines_cells, puyo_cells) < count &&
         position_cells < count;
}

gboolean
pg_has_word(PgSpan text)
{
  while (!pg_span_is_empty(text)) {
    if (pg_is_word(pg_span_take_token(&text, " \t,;|")))
      return TRUE;
  }
  return FALSE;
}
