/* The query ?b=SIZE&m=CELLS, which PTTACGfans' calculator began and other sites have taken up. */
#include "formats/mines/formats.h"

#include "base/error.h"
#include "formats/links.h"
#include "formats/mines/layout.h"

#include <glib/gi18n.h>
#include <string.h>

#define ADDRESS "https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/"
#define SEPARATORS "?&#"

enum {
  CELLS_IN_A_DIGIT = 5,
  MAX_SIDE = 100, /* The sites' limit. Larger boards are read, but not written. */
};

/* What b=1, b=2 and b=3 stand for. */
static const struct {
  int width, height;
} levels[] = {{9, 9}, {16, 16}, {30, 16}};

/* Where the value starts, or NULL. A query may stand alone, or after the "#" of an address. */
static const char *
find_value(const PgLink *link, char key)
{
  for (const char *p = link->rest; *p != '\0'; p += strspn(p, SEPARATORS)) {
    if (p[0] == key && p[1] == '=')
      return p + 2;
    p += strcspn(p, SEPARATORS);
  }
  return NULL;
}

static gboolean
recognize_ptt(const PgLink *link)
{
  static const char *const hosts[] = {"pttacgfans.github.io", "llamasweeper.com",
                                      "davidnhill.github.io", NULL};
  const char *size = find_value(link, 'b'), *cells = find_value(link, 'm');

  if (g_strv_contains(hosts, link->host) || *link->text == '?')
    return size != NULL || cells != NULL;
  return size != NULL && cells != NULL && g_ascii_isdigit(*size);
}

static PgGrid *
new_grid(const PgLink *link, GError **error)
{
  const char *size = find_value(link, 'b');
  gsize length = size != NULL ? strcspn(size, SEPARATORS) : 0;
  guint width, height;

  if (length == 1 && *size >= '1' && *size <= '3')
    return pg_layout_new(link->reader, levels[*size - '1'].width, levels[*size - '1'].height,
                         error);
  if (length < 2 || !pg_span_read_number((PgSpan){size, size + length / 2}, &width) ||
      !pg_span_read_number((PgSpan){size + length / 2, size + length}, &height)) {
    pg_fail(error, PG_ERROR_INVALID, 0,
            _("The link needs “b=” with 1, 2, 3, or the digits of a width and a height"));
    return NULL;
  }
  return pg_layout_new(link->reader, width, height, error);
}

static gboolean
read_cells(const PgLink *link, PgGrid *grid, GError **error)
{
  const char *cells = find_value(link, 'm');

  /* The sites link to an empty board by its size alone. */
  if (cells == NULL) {
    pg_reader_note(link->reader, link->line, _("The link has no “m=”, so its board has no mines"));
    return TRUE;
  }

  gsize length = strcspn(cells, SEPARATORS);
  gsize wanted = pg_layout_count_units(grid->width, grid->height, CELLS_IN_A_DIGIT);
  for (gsize i = 0; i < length; i++) {
    char digit = g_ascii_tolower(cells[i]);

    if (!g_ascii_isalnum(digit) || digit > 'v')
      return pg_fail(error, PG_ERROR_INVALID, 0,
                     _("Character %u after “m=” is “%c”, which is not one of 0-9 and a-v"),
                     (guint)i + 1, cells[i]);
    if (i >= wanted ||
        !pg_layout_unpack(grid, i, CELLS_IN_A_DIGIT, digit >= 'a' ? digit - 'a' + 10 : digit - '0'))
      return pg_fail(error, PG_ERROR_INVALID, 0,
                     _("Character %u after “m=” goes past the end of a board of %d x %d cells"),
                     (guint)i + 1, grid->width, grid->height);
  }
  /* The sites also take missing cells as safe, but do not say so. */
  if (length < wanted)
    pg_reader_note(link->reader, link->line,
                   _("The link may be cut short: the length of “m=” is %u and not %u, so the "
                     "remaining cells were taken as safe"),
                   (guint)length, (guint)wanted);
  if (find_value(link, 'c') != NULL)
    pg_reader_note(link->reader, link->line, _("The clicks in this link were skipped"));
  return TRUE;
}

static PgPuzzle *
read_ptt(const PgLink *link, GError **error)
{
  g_autoptr(PgGrid) grid = new_grid(link, error);

  if (grid == NULL || !read_cells(link, grid, error))
    return NULL;
  return pg_puzzle_new(&pg_mines_kind, grid, NULL);
}

static int
count_digits(int side)
{
  return 1 + (side >= 10) + (side >= 100);
}

/* A reader splits the digits in the middle, and gives an odd one to the height. */
static void
append_size(GString *output, int width, int height)
{
  int width_digits = count_digits(width), height_digits = count_digits(height);

  for (guint i = 0; i < G_N_ELEMENTS(levels); i++) {
    if (levels[i].width == width && levels[i].height == height) {
      g_string_append_printf(output, "%u", i + 1);
      return;
    }
  }
  if (height_digits > width_digits + 1)
    width_digits = height_digits;
  g_string_append_printf(output, "%0*d%0*d", width_digits, width, width_digits, height);
}

static void
append_ptt(GString *output, const PgPuzzle *puzzle)
{
  g_string_append(output, ADDRESS "?b=");
  append_size(output, puzzle->grid->width, puzzle->grid->height);
  g_string_append(output, "&m=");
  pg_layout_append_digits(output, puzzle->grid, CELLS_IN_A_DIGIT);
  g_string_append_c(output, '\n');
}

static GBytes *
write_ptt(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
          GError **error)
{
  static const PgLayoutWriter writer = {&pg_format_ptt, MAX_SIDE, .holds_many = TRUE,
                                        .append = append_ptt};

  return pg_layout_write(&writer, collection, losses, cancellable, error);
}

const PgFormat pg_format_ptt = {
    .id = "ptt",
    .name = N_("PTTACGfans link"),
    .extension = "txt",
    .kind = &pg_mines_kind,
    .write = write_ptt,
    .recognize_link = recognize_ptt,
    .read_link = read_ptt,
};
