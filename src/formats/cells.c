#include "formats/cells.h"

#include "base/error.h"

#include <glib/gi18n.h>
#include <string.h>

#define EACH_BYTE G_GUINT64_CONSTANT(0x0101010101010101)
/* Multiplying by this gathers the lowest bit of each byte in the highest byte. */
#define GATHER_BITS G_GUINT64_CONSTANT(0x0102040810204080)

void
pg_alphabet_init(PgAlphabet *alphabet, const PgKind *kind)
{
  *alphabet = (PgAlphabet){.kind = kind};
  for (int cell = 0; kind->symbols[cell] != '\0'; cell++)
    alphabet->cells[(guchar)kind->symbols[cell]] = cell + 1;
}

void
pg_alphabet_add_spellings(PgAlphabet *alphabet, const char *spellings, char symbol)
{
  for (const char *c = spellings; *c != '\0'; c++)
    alphabet->cells[(guchar)*c] = alphabet->cells[(guchar)symbol];
}

static gsize
count_leading_cells(const PgAlphabet *alphabet, const char *text, gsize length)
{
  gsize span = 0;

  while (span < length && alphabet->cells[(guchar)text[span]] != 0)
    span++;
  return span;
}

static gboolean
read_bytes(const PgAlphabet *alphabet, const char *text, int width, PgCell *row)
{
  for (int x = 0; x < width; x++) {
    guint8 entry = alphabet->cells[(guchar)text[x]];
    if (entry == 0)
      return FALSE;
    row[x] = entry - 1;
  }
  return TRUE;
}

/* Eight cells at a time. XOR with the empty symbol leaves in each byte either 0 or the difference
 * between the two symbols, and one bit of that difference tells which. */
static gboolean
read_bits(const PgAlphabet *alphabet, const char *text, int width, guint64 *row)
{
  guchar empty = alphabet->kind->symbols[0];
  guint difference = empty ^ (guchar)alphabet->kind->symbols[1];
  int telling_bit = g_bit_nth_lsf(difference, -1);
  int x = 0;

  for (; x + 8 <= width; x += 8) {
    guint64 bytes;
    memcpy(&bytes, text + x, sizeof bytes);
    bytes = GUINT64_FROM_LE(bytes) ^ (EACH_BYTE * empty);

    guint64 filled = (bytes >> telling_bit) & EACH_BYTE;
    if (filled * difference != bytes)
      break; /* These bytes hold another spelling of a cell, or something that is no cell. */
    row[x / 64] |= (filled * GATHER_BITS >> 56) << (x % 64);
  }
  for (; x < width; x++) {
    guint8 entry = alphabet->cells[(guchar)text[x]];
    if (entry == 0)
      return FALSE;
    row[x / 64] |= (guint64)(entry - 1) << (x % 64);
  }
  return TRUE;
}

/* A character that is invisible, or a byte that is not text, is named by its number. */
static char *
name_character(const char *text, gsize length)
{
  gunichar character = *text == '\0' ? 0 : g_utf8_get_char_validated(text, (gssize)length);

  if (!g_unichar_validate(character))
    return g_strdup_printf("0x%02X", (guchar)*text);
  if (character != ' ' && (!g_unichar_isgraph(character) || g_unichar_iszerowidth(character)))
    return g_strdup_printf("U+%04X", character);
  return g_strndup(text, g_utf8_next_char(text) - text);
}

static gboolean
refuse_row(const PgAlphabet *alphabet, const char *text, gsize length, int width, GError **error)
{
  guint span = count_leading_cells(alphabet, text, length);

  if (span == length)
    return pg_fail(error, PG_ERROR_INVALID, 0,
                   ngettext("This row has %u cell, but the board is %d wide",
                            "This row has %u cells, but the board is %d wide", span),
                   span, width);

  g_autofree char *character = name_character(text + span, length - span);
  return pg_fail(error, PG_ERROR_INVALID, 0,
                 /* Translators: the last %s lists the characters that are allowed. */
                 _("Unknown character “%s” in column %u; a cell is one of “%s”"), character,
                 span + 1, alphabet->kind->symbols);
}

gboolean
pg_alphabet_read_row(const PgAlphabet *alphabet, const char *text, gsize length, int width,
                     PgGrid *grid, int y, GError **error)
{
  g_assert(width <= grid->width);

  void *row = pg_grid_edit_row(grid, y);
  gboolean read = length == (gsize)width &&
                  (grid->depth == PG_GRID_BITS ? read_bits(alphabet, text, width, row)
                                               : read_bytes(alphabet, text, width, row));

  return read || refuse_row(alphabet, text, length, width, error);
}
