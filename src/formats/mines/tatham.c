/* Game IDs of Simon Tatham's Mines, such as 5x5:3,4,u1001080: the size, the column and row of the
 * first click, and the cells in hex. After "m" in place of "u" they are masked against peeking. */
#include "formats/mines/formats.h"

#include "base/error.h"
#include "formats/links.h"
#include "formats/mines/layout.h"

#include <glib/gi18n.h>
#include <string.h>

#define HEX_DIGITS "0123456789abcdefABCDEF"
#define WEB_PAGE "/mines.html#"

enum {
  CELLS_IN_A_DIGIT = 4,
  SHA1_BYTES = 20,
  /* Mines checks an ID as if a tenth of its cells were mines, whatever the layout is, and wants at
   * least one mine and nine safe cells. */
  MIN_CELLS = 10,
  TELLING_DIGITS = 6, /* This many digits tell an ID from a heading such as "9x9:10" or "9x9#2". */
};

typedef struct {
  int width, height;
  gboolean has_start, is_masked;
  gboolean is_unplayed; /* A seed, or a game before its first click: the mines are not laid yet. */
  PgPoint start;
  const char *digits;
} GameId;

/* Each of these moves `text` past what it finds. */
static gboolean
take(const char **text, char wanted)
{
  gboolean found = **text == wanted;

  *text += found;
  return found;
}

static gboolean
take_number(const char **text, int *number)
{
  const char *start = *text;

  for (*number = 0; g_ascii_isdigit(**text); (*text)++)
    *number = MIN(*number * 10 + (**text - '0'), G_MAXUINT16);
  return *text > start;
}

static gboolean
take_pair(const char **text, char separator, int *first, int *second)
{
  const char *p = *text;

  if (!take_number(&p, first) || !take(&p, separator) || !take_number(&p, second))
    return FALSE;
  *text = p;
  return TRUE;
}

/* Whether the link is meant as an ID. Its digits may yet be wrong. */
static gboolean
parse_id(const PgLink *link, GameId *id)
{
  const char *page = strstr(link->rest, WEB_PAGE);
  const char *p = page != NULL ? page + strlen(WEB_PAGE) : link->text;
  int ignored;

  *id = (GameId){.digits = ""};
  if (!take_pair(&p, 'x', &id->width, &id->height))
    return FALSE;

  gboolean has_count = take(&p, 'n') && take_number(&p, &ignored);
  take(&p, 'a');
  if (take(&p, '#')) {
    id->is_unplayed = TRUE;
    return has_count || strlen(p) >= TELLING_DIGITS;
  }
  if (!take(&p, ':'))
    return FALSE;
  if (take(&p, 'r')) {
    id->is_unplayed = TRUE;
    return take_number(&p, &ignored) && take(&p, ',');
  }

  id->has_start = take_pair(&p, ',', &id->start.x, &id->start.y);
  if (id->has_start)
    take(&p, ',');
  id->is_masked = take(&p, 'm');

  gboolean has_letter = id->is_masked || take(&p, 'u');
  gsize digits = strspn(p, HEX_DIGITS);
  gboolean fits = digits == pg_layout_count_units(id->width, id->height, CELLS_IN_A_DIGIT);
  id->digits = p;
  return id->has_start || digits >= TELLING_DIGITS ||
         (digits > 0 && !g_ascii_isalpha(p[digits]) && (has_letter || (fits && digits > 2)));
}

static gboolean
recognize_id(const PgLink *link)
{
  return parse_id(link, &(GameId){0});
}

/* XORs `target` with SHA1(key + "0"), SHA1(key + "1") and so on. */
static void
apply_mask(guint8 *target, gsize length, const guint8 *key, gsize key_length)
{
  g_autoptr(GChecksum) keyed = g_checksum_new(G_CHECKSUM_SHA1);

  g_checksum_update(keyed, key, (gssize)key_length);
  for (gsize offset = 0; offset < length; offset += SHA1_BYTES) {
    g_autoptr(GChecksum) block = g_checksum_copy(keyed);
    g_autofree char *counter = g_strdup_printf("%u", (guint)(offset / SHA1_BYTES));
    guint8 mask[SHA1_BYTES];

    g_checksum_update(block, (const guchar *)counter, -1);
    g_checksum_get_digest(block, mask, &(gsize){sizeof mask});
    for (gsize i = 0; i < MIN(sizeof mask, length - offset); i++)
      target[offset + i] ^= mask[i];
  }
}

/* Mines masks each half of the bytes with a hash of the other half. */
static void
unmask(guint8 *bytes, gsize length, gsize cells)
{
  gsize half = length / 2;

  apply_mask(bytes + half, length - half, bytes, half);
  bytes[length - 1] &= 0xFF << (length * 8 - cells);
  apply_mask(bytes, half, bytes + half, length - half);
}

static gboolean
read_cells(const GameId *id, PgGrid *grid, GError **error)
{
  gsize wanted = pg_layout_count_units(id->width, id->height, CELLS_IN_A_DIGIT);
  gsize digits = strspn(id->digits, HEX_DIGITS);

  if (id->digits[digits] != '\0')
    return pg_fail(error, PG_ERROR_INVALID, 0,
                   _("Digit %u of the mines in this game ID is “%c”, which is not hexadecimal"),
                   (guint)digits + 1, id->digits[digits]);
  if (digits != wanted)
    return pg_fail(error, PG_ERROR_INVALID, 0,
                   _("The length of the mines in this game ID is %u, but a board of %d x %d cells "
                     "needs %u"),
                   (guint)digits, id->width, id->height, (guint)wanted);

  gsize length = (digits + 1) / 2;
  g_autofree guint8 *bytes = g_malloc0(length);
  for (gsize i = 0; i < digits; i++)
    bytes[i / 2] |= g_ascii_xdigit_value(id->digits[i]) << (i % 2 == 0 ? 4 : 0);
  if (id->is_masked)
    unmask(bytes, length, (gsize)id->width * id->height);
  for (gsize i = 0; i < length; i++) {
    if (!pg_layout_unpack(grid, i, 8, bytes[i]))
      return pg_fail(error, PG_ERROR_INVALID, 0,
                     _("The last digit of this game ID puts a mine past the end of the board"));
  }
  return TRUE;
}

static gboolean
check_id(const GameId *id, GError **error)
{
  if (id->is_unplayed)
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0,
                   _("This seed or game ID does not say where the mines are; open a cell in Mines, "
                     "then copy the game ID"));
  return !id->has_start || (id->start.x < id->width && id->start.y < id->height) ||
         pg_fail(error, PG_ERROR_INVALID, 0,
                 _("The start cell of this game ID lies outside the board"));
}

static PgPuzzle *
read_id(const PgLink *link, GError **error)
{
  GameId id;

  if (!parse_id(link, &id)) {
    pg_fail(error, PG_ERROR_INVALID, 0, _("This is not a game ID of Mines"));
    return NULL;
  }

  g_autoptr(PgGrid) grid = pg_layout_new(link->reader, id.width, id.height, error);
  if (grid == NULL || !check_id(&id, error) || !read_cells(&id, grid, error))
    return NULL;

  g_autoptr(PgPuzzle) puzzle = pg_puzzle_new(&pg_mines_kind, grid, NULL);
  return id.has_start ? pg_mines_with_start(puzzle, &id.start) : g_steal_pointer(&puzzle);
}

static void
append_id(GString *output, const PgPuzzle *puzzle)
{
  PgPoint start;

  g_string_append_printf(output, "%dx%d:", puzzle->grid->width, puzzle->grid->height);
  if (pg_mines_get_start(puzzle, &start))
    g_string_append_printf(output, "%d,%d,", start.x, start.y);
  g_string_append_c(output, 'u');
  pg_layout_append_digits(output, puzzle->grid, CELLS_IN_A_DIGIT);
  g_string_append_c(output, '\n');
}

static GBytes *
write_ids(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
          GError **error)
{
  static const PgLayoutWriter writer = {&pg_format_tatham,   PG_MINES_MAX_SIDE,
                                        .holds_many = TRUE,  .holds = PG_HOLDS_START,
                                        .append = append_id, .min_cells = MIN_CELLS};

  return pg_layout_write(&writer, collection, losses, cancellable, error);
}

const PgFormat pg_format_tatham = {
    .id = "tatham",
    .name = N_("Game ID for Simon Tatham’s Mines"),
    .extension = "txt",
    .kind = &pg_mines_kind,
    .write = write_ids,
    .recognize_link = recognize_id,
    .read_link = read_id,
};
