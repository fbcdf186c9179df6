/* Links of puyop.com: /s/FIELD_MOVES. */
#include "formats/puyo/site.h"

#include <glib/gi18n.h>
#include <string.h>

#define DIGITS PG_SITE_DIGITS "[]"
#define CELLS "012345    6789"
#define PATH "/s/"

/* A move is two digits, the low one first. Its low bits are the colours; above them are the
 * direction and then the column from 1, or 0 for a pair that is not placed. */
enum {
  BASE = 64,
  COLOR_VALUES = 128,
  DIRECTIONS = 4,
};

static gboolean
recognize(const PgLink *link)
{
  return g_str_equal(link->host, "puyop.com") && g_str_has_prefix(link->rest, PATH);
}

static gboolean
read_moves(PgSiteParts *parts, const char *text, GError **error)
{
  for (; *text != '\0'; text += 2) {
    int low = pg_site_index(DIGITS, text[0]);
    int high = pg_site_index(DIGITS, text[1]);
    int colors = (low + BASE * high) % COLOR_VALUES;
    int place = (low + BASE * high) / COLOR_VALUES;

    if (low < 0 || high < 0 || colors >= PG_SITE_N_COLORS * PG_SITE_N_COLORS)
      return pg_fail(error, PG_ERROR_INVALID, 0,
                     _("Step %u of this link, “%.2s”, is not a pair; Popgrid cannot read the drops "
                       "and goals of puyop"),
                     parts->turns->len + 1, text);

    PgPuyoTurn turn = {.pivot = PG_PUYO_RED + colors / PG_SITE_N_COLORS,
                       .second = PG_PUYO_RED + colors % PG_SITE_N_COLORS};
    if (place >= DIRECTIONS)
      turn.move = (PgPuyoMove){PG_PUYO_UP + place % DIRECTIONS, place / DIRECTIONS - 1};
    if (!pg_site_parts_add_turn(parts, turn, error))
      return FALSE;
  }
  return TRUE;
}

static PgPuzzle *
read_link(const PgLink *link, GError **error)
{
  const char *start = link->rest + strlen(PATH);
  g_autofree char *path = g_strndup(start, strcspn(start, "?#"));
  gsize field_length = strcspn(path, "_");
  g_autofree char *field = g_strndup(path, field_length);
  const char *moves = path + field_length + (path[field_length] == '_');
  g_autoptr(PgSiteParts) parts = pg_site_parts_new();

  if (!(*field == '=' ? pg_site_parts_read_cells(parts, field + 1, CELLS, error)
                      : pg_site_parts_read_packed(parts, field, error)) ||
      !read_moves(parts, moves, error))
    return NULL;
  return pg_site_parts_finish(parts);
}

static void
append_move(GString *text, const PgPuyoTurn *turn)
{
  int value = PG_SITE_N_COLORS * (turn->pivot - PG_PUYO_RED) + turn->second - PG_PUYO_RED;

  if (turn->move.direction != PG_PUYO_UNPLACED)
    value += COLOR_VALUES *
             (DIRECTIONS * (turn->move.column + 1) + (int)(turn->move.direction - PG_PUYO_UP));
  g_string_append_printf(text, "%c%c", DIGITS[value % BASE], DIGITS[value / BASE]);
}

static void
append_link(PgSiteWriter *writer)
{
  const PgPuyoSetup *setup = writer->setup;

  g_string_append(writer->text, "https://www.puyop.com" PATH);
  if (!pg_site_append_packed(writer)) {
    g_string_append_c(writer->text, '=');
    pg_site_append_cells(writer, CELLS, 1);
  }

  if (setup->n_turns > 0)
    g_string_append_c(writer->text, '_');
  for (guint i = 0; i < setup->n_turns; i++) {
    if (setup->turns[i].dropped != PG_CELL_EMPTY)
      writer->lost[PG_SITE_LOSS_DROPS] = TRUE;
    else
      append_move(writer->text, &setup->turns[i]);
  }
}

static GBytes *
write_links(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
            GError **error)
{
  static const PgSite site = {CELLS, PG_SITE_TSU_FIELD, .holds = PG_HOLDS_PAIRS, append_link};

  return pg_site_write(&site, collection, losses, cancellable, error);
}

const PgFormat pg_format_puyop = {
    .id = "puyop",
    .name = N_("puyop link"),
    .extension = "txt",
    .kind = &pg_puyo_kind,
    .write = write_links,
    .recognize_link = recognize,
    .read_link = read_link,
};
