/* One spelling for line ends, spaces and pictures of cells. Bytes of other encodings pass through:
 * they can only be in the text around a board. */
#include "formats/tidy/tidy.h"

#define FULL_WIDTH_OFFSET (0xFF01 - '!')

/* A cell as an emoji, and by the name that chat programs give it. */
static const struct {
  gunichar character;
  char cell;
  const char *name;
} pictures[] = {
    {0x1F4A3, '*', ":bomb:"},
    {0x1F4A5, '*', ":boom:"},
    {0x2B1C, '.', ":white_large_square:"},
    {0x2B1B, '.', ":black_large_square:"},
    {0x1F7E6, '.', ":blue_square:"},
    {0x26AA, '.', ":white_circle:"},
    {0x26AB, '.', ":black_circle:"},
    {0x1F534, 'R', ":red_circle:"},
    {0x1F7E2, 'G', ":green_circle:"},
    {0x1F535, 'B', ":blue_circle:"},
    {0x1F7E1, 'Y', ":yellow_circle:"},
    {0x1F7E3, 'P', ":purple_circle:"},
    {0x1F7E0, '6', ":orange_circle:"},
    {0x1F7E4, '9', ":brown_circle:"},
    {'0', '0', ":zero:"},
    {'1', '1', ":one:"},
    {'2', '2', ":two:"},
    {'3', '3', ":three:"},
    {'4', '4', ":four:"},
    {'5', '5', ":five:"},
    {'6', '6', ":six:"},
    {'7', '7', ":seven:"},
    {'8', '8', ":eight:"},
};

/* What ASCII has for a character, or NULL. Editors turn dots and quotes into finer ones. */
static const char *
find_plain_form(gunichar character)
{
  switch (character) {
  case 0x200B: /* Zero-width space */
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
  case 0x2212:
    return "-";
  case 0x2028:
    return "\n";
  default:
    return g_unichar_isspace(character) ? " " : NULL;
  }
}

static gboolean
append_folded(gunichar character, GString *out)
{
  if (character >= '!' + FULL_WIDTH_OFFSET && character <= '~' + FULL_WIDTH_OFFSET) {
    g_string_append_c(out, (char)(character - FULL_WIDTH_OFFSET));
    return TRUE;
  }
  for (gsize i = 0; i < G_N_ELEMENTS(pictures); i++) {
    if (pictures[i].character == character) {
      g_string_append_c(out, pictures[i].cell);
      return TRUE;
    }
  }

  const char *plain = find_plain_form(character);
  if (plain != NULL)
    g_string_append(out, plain);
  return plain != NULL;
}

/* Returns how many bytes of `text` it has dealt with. */
static gsize
fold_next(PgSpan text, GString *out)
{
  char byte = *text.start;

  if (byte == '\r') {
    /* A file that was converted twice ends its lines in CR CR LF. */
    if (!pg_span_starts(text, "\r\n") && !pg_span_starts(text, "\r\r\n"))
      g_string_append_c(out, '\n');
    return 1;
  }
  /* Spoilers mean Minesweeper, even with no mine, so their zero is a cell that Puyo lacks. */
  if (pg_span_starts(text, "||:zero:") || pg_span_starts(text, "||0")) {
    g_string_append_c(out, 'E');
    return text.start[2] == '0' ? strlen("||0") : strlen("||:zero:");
  }
  if (pg_span_starts(text, "||"))
    return 2;
  for (gsize i = 0; byte == ':' && i < G_N_ELEMENTS(pictures); i++) {
    if (pg_span_starts(text, pictures[i].name)) {
      g_string_append_c(out, pictures[i].cell);
      return strlen(pictures[i].name);
    }
  }
  if ((guchar)byte >= 0x80) {
    gunichar character = g_utf8_get_char_validated(text.start, text.end - text.start);
    if (g_unichar_validate(character) && append_folded(character, out))
      return g_utf8_next_char(text.start) - text.start;
  }
  g_string_append_c(out, byte >= PG_TIDY_SAME_LINE && byte <= PG_TIDY_MOVED ? '?' : byte);
  return 1;
}

void
pg_tidy_characters(const char *start, const char *end, GString *out)
{
  while (start < end)
    start += fold_next((PgSpan){start, end}, out);
  g_string_append_c(out, '\n');
}
