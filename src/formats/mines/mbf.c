/* MBF, which Arbiter calls ABF: width, height, count and the mines, as bytes or spelled in hex. */
#include "formats/mines/formats.h"

#include "base/error.h"
#include "formats/mines/binary.h"
#include "formats/mines/layout.h"
#include "formats/position/view.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  HEADER_BYTES = 4,
  MAX_BYTES = HEADER_BYTES + 2 * G_MAXUINT16,
};

static gboolean
read_board(PgBinary file, PgReader *reader, GError **error)
{
  PgMineList list = pg_mine_list_at(file, 0, 0);

  if (!pg_mine_list_read(&list, file, reader, error))
    return FALSE;
  return file.size == pg_mine_list_end(&list) ||
         pg_fail(error, PG_ERROR_INVALID, 0,
                 _("The data should end at byte %u, by its mine count of %u, but it goes on"),
                 (guint)pg_mine_list_end(&list), list.count);
}

static void
append_bytes(GString *output, const PgPuzzle *puzzle)
{
  const PgGrid *grid = puzzle->grid;
  guint count = pg_layout_count_mines(grid);
  guint8 header[HEADER_BYTES] = {grid->width, grid->height, count >> 8, count & 0xFF};

  g_string_append_len(output, (const char *)header, sizeof header);
  /* Column by column, as other programs write it. */
  for (int x = 0; x < grid->width; x++) {
    for (int y = 0; y < grid->height; y++) {
      if (pg_grid_get(grid, x, y) == PG_MINE) {
        g_string_append_c(output, (char)x);
        g_string_append_c(output, (char)y);
      }
    }
  }
}

/* A damaged file is recognised too, so that its fault can be named, if it has the right length or
 * its mines are valid as far as they go. */
static gboolean
recognize_bytes(GBytes *input)
{
  PgBinary file = pg_binary_of(input);
  PgMineList list = pg_mine_list_at(file, 0, 0);
  guint mark = pg_binary_u16(file, 0);

  if (pg_binary_is_mbf(file))
    return TRUE;
  if (!pg_binary_is_not_text(file) || mark == 0xFFFE || mark == 0xFEFF || list.width == 0 ||
      list.height == 0)
    return FALSE;
  if (file.size <= HEADER_BYTES || file.size == pg_mine_list_end(&list))
    return TRUE;
  if (!pg_mine_list_is_plausible(&list))
    return FALSE;

  list.count = MIN(list.count, (file.size - HEADER_BYTES) / 2);
  return pg_mine_list_check(&list, file, NULL);
}

static gboolean
read_bytes(GBytes *input, const PgReadOptions *options, PgReading *reading, GError **error)
{
  PgReader reader = pg_reader_begin(input, options, reading);

  return read_board(pg_binary_of(input), &reader, error);
}

static GBytes *
write_bytes(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
            GError **error)
{
  static const PgLayoutWriter writer = {&pg_format_mbf, G_MAXUINT8, .append = append_bytes};

  return pg_layout_write(&writer, collection, losses, cancellable, error);
}

const PgFormat pg_format_mbf = {
    .id = "mbf",
    .name = N_("MBF board"),
    .extension = "mbf",
    .kind = &pg_mines_kind,
    .binary = TRUE,
    .recognize = recognize_bytes,
    .read = read_bytes,
    .write = write_bytes,
};

/* What the hex at the start of a text looks like. */
typedef struct {
  gboolean is_whole;      /* Whether nothing follows the hex. */
  guint line;             /* The line where the hex stops. */
  guint lines;            /* The number of lines that have bytes. */
  gboolean has_letter;    /* B does not count, because it is also a blue puyo. */
  gboolean only_bits;     /* Every digit is 0 or 1. */
  gboolean is_spaced;     /* The bytes of the header stand apart, two or more on the first line. */
  gboolean stops_at_cell; /* Whether a covered cell of a position ends the hex. */
} HexShape;

/* The length of the space at `text`. A paste adds no-break spaces, quotes and code fences. */
static gsize
match_space(const char *text, const char *end)
{
  if (end - text >= 2 && memcmp(text, "\xC2\xA0", 2) == 0)
    return 2;
  return g_ascii_isspace(*text) || *text == '`' || *text == '"';
}

/* Stops a byte past the longest MBF. */
static HexShape
decode_hex(GBytes *input, GByteArray *bytes)
{
  PgSpan text = pg_span_of_bytes(input);
  const char *p = text.start, *end = text.end, *after_byte = NULL;
  HexShape shape = {.line = 1, .only_bits = TRUE, .is_spaced = TRUE};
  guint last_line = 0;

  while (p < end && bytes->len <= MAX_BYTES) {
    if (match_space(p, end) > 0) {
      shape.line += *p == '\n' || (*p == '\r' && (p + 1 == end || p[1] != '\n'));
      p += match_space(p, end);
      continue;
    }
    if (end - p < 2 || !g_ascii_isxdigit(p[0]) || !g_ascii_isxdigit(p[1]))
      break;

    int high = g_ascii_xdigit_value(p[0]), low = g_ascii_xdigit_value(p[1]);
    shape.lines += shape.line != last_line;
    shape.has_letter |= (high > 9 && high != 0xB) || (low > 9 && low != 0xB);
    shape.only_bits &= high <= 1 && low <= 1;
    if ((bytes->len < HEADER_BYTES && p == after_byte) || (bytes->len == 1 && shape.lines > 1))
      shape.is_spaced = FALSE;
    g_byte_array_append(bytes, &(guint8){high << 4 | low}, 1);
    last_line = shape.line;
    after_byte = p += 2;
  }
  shape.is_whole = p == end;
  shape.stops_at_cell = pg_span_has_any((PgSpan){p, p + MIN(end - p, 2)}, PG_COVERED_SPELLINGS ".");
  return shape;
}

/* Rows of digits are boards too, so without spaces between its bytes hex needs more proof. */
static gboolean
recognize_hex(GBytes *input)
{
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  HexShape shape = decode_hex(input, bytes);
  PgBinary file = {bytes->data, bytes->len};
  PgMineList list = pg_mine_list_at(file, 0, 0);

  if (file.size < HEADER_BYTES || list.width == 0 || list.height == 0)
    return FALSE;
  if (shape.is_whole && pg_binary_is_mbf(file))
    return shape.is_spaced || shape.has_letter || (shape.lines == 1 && !shape.only_bits);
  if (shape.is_spaced)
    return shape.is_whole || pg_mine_list_is_plausible(&list);
  return shape.has_letter && !shape.stops_at_cell && pg_mine_list_is_plausible(&list);
}

static gboolean
read_hex(GBytes *input, const PgReadOptions *options, PgReading *reading, GError **error)
{
  PgReader reader = pg_reader_begin(input, options, reading);
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  HexShape shape = decode_hex(input, bytes);

  if (!shape.is_whole && bytes->len <= MAX_BYTES)
    return pg_fail(error, PG_ERROR_INVALID, shape.line,
                   _("Byte %u of this MBF board is not two hexadecimal digits"), bytes->len);
  return read_board((PgBinary){bytes->data, bytes->len}, &reader, error);
}

static void
append_hex(GString *output, const PgPuzzle *puzzle)
{
  g_autoptr(GString) bytes = g_string_new(NULL);

  append_bytes(bytes, puzzle);
  for (gsize i = 0; i < bytes->len; i++)
    g_string_append_printf(output, "%02x%c", (guint8)bytes->str[i],
                           i + 1 < bytes->len ? ' ' : '\n');
}

static GBytes *
write_hex(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
          GError **error)
{
  static const PgLayoutWriter writer = {&pg_format_mbf_hex, G_MAXUINT8, .append = append_hex};

  return pg_layout_write(&writer, collection, losses, cancellable, error);
}

const PgFormat pg_format_mbf_hex = {
    .id = "mbf-hex",
    .name = N_("MBF board in hexadecimal"),
    .extension = "txt",
    .kind = &pg_mines_kind,
    .recognize = recognize_hex,
    .read = read_hex,
    .write = write_hex,
};
