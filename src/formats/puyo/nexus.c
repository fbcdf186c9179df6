/* Links of the Puyo Nexus chain simulator: ?w=W&h=H&hr=HR&chain=CELLS, or ??(W,H,HR)CELLS. */
#include "formats/puyo/site.h"

#include <glib/gi18n.h>
#include <string.h>

#define CELLS "047568    1A32BC"

enum {
  WIDTH,
  VISIBLE_ROWS,
  HIDDEN_ROWS,
  N_SIZES,
};

static const struct {
  const char *key;
  int least, most, usual;
} sizes[N_SIZES] = {
    [WIDTH] = {"w", 3, 16, PG_PUYO_WIDTH},
    [VISIBLE_ROWS] = {"h", 6, 26, PG_PUYO_CLASSIC_HEIGHT},
    [HIDDEN_ROWS] = {"hr", 1, 2, 1},
};

static gboolean
is_saved_chain(const PgLink *link)
{
  return strstr(link->rest, "/chain/") != NULL || strstr(link->rest, "/image/") != NULL ||
         strstr(link->rest, "?id=") != NULL;
}

static gboolean
recognize(const PgLink *link)
{
  return g_str_equal(link->host, "puyonexus.com") && g_str_has_prefix(link->rest, "/chainsim") &&
         (strchr(link->rest, '?') != NULL || is_saved_chain(link));
}

/* The site takes its usual size in place of one that it does not have. */
static int
read_size(const PgLink *link, int which, const char *text)
{
  gint64 size = sizes[which].usual;

  if (text != NULL &&
      !g_ascii_string_to_signed(text, 10, sizes[which].least, sizes[which].most, &size, NULL))
    pg_reader_note(link->reader, link->line,
                   _("“%s=%.20s” is not from %d to %d, so it was read as %d, as the site does"),
                   sizes[which].key, text, sizes[which].least, sizes[which].most,
                   sizes[which].usual);
  return (int)size;
}

/* `chain` may start with sizes in brackets, which take the place of those in `values`. */
static PgPuzzle *
read_chain(const PgLink *link, const char **values, const char *chain, GError **error)
{
  const char *close = *chain == '(' ? strchr(chain, ')') : NULL;
  g_autofree char *inside = close != NULL ? g_strndup(chain + 1, close - chain - 1) : g_strdup("");
  g_auto(GStrv) listed = g_strsplit(inside, ",", N_SIZES);

  for (int i = 0; listed[i] != NULL; i++)
    values[i] = listed[i];

  g_autoptr(PgSiteParts) parts = pg_site_parts_new();
  int width = read_size(link, WIDTH, values[WIDTH]);
  int visible_rows = read_size(link, VISIBLE_ROWS, values[VISIBLE_ROWS]);

  parts->rules.hidden_rows = read_size(link, HIDDEN_ROWS, values[HIDDEN_ROWS]);
  pg_grid_unref(parts->grid);
  parts->grid = pg_grid_new(width, visible_rows + parts->rules.hidden_rows, pg_puyo_kind.depth);
  if (!pg_site_parts_read_cells(parts, close != NULL ? close + 1 : chain, CELLS, error))
    return NULL;
  return pg_site_parts_finish(parts);
}

static PgPuzzle *
read_link(const PgLink *link, GError **error)
{
  static const char *const keys[] = {"w", "h", "hr", "chain", NULL};
  g_autofree char *query = pg_site_query(link);
  const char *values[G_N_ELEMENTS(keys)] = {NULL};

  if (is_saved_chain(link)) {
    pg_fail(error, PG_ERROR_UNSUPPORTED, 0,
            _("This Puyo Nexus link is only a key into the site’s database, and links are never "
              "fetched; ask for its “?chain=” form"));
    return NULL;
  }
  if (*query == '?')
    return read_chain(link, values, query + 1, error);

  if (!pg_site_split_query(query, keys, values, error))
    return NULL;
  if (values[N_SIZES] == NULL) {
    pg_fail(error, PG_ERROR_INVALID, 0, _("This Puyo Nexus link has no “chain=”"));
    return NULL;
  }
  return read_chain(link, values, values[N_SIZES], error);
}

static void
append_link(PgSiteWriter *writer)
{
  GString *text = writer->text;

  g_string_append_printf(text, "https://puyonexus.com/chainsim/?w=%d&h=%d", writer->grid->width,
                         writer->grid->height - writer->hidden_rows);
  if (writer->hidden_rows != sizes[HIDDEN_ROWS].usual)
    g_string_append_printf(text, "&hr=%d", writer->hidden_rows);
  g_string_append(text, "&chain=");
  pg_site_append_cells(writer, CELLS, 1);
  /* The site requires a value. */
  if (text->str[text->len - 1] == '=')
    g_string_append_c(text, CELLS[PG_CELL_EMPTY]);
}

static GBytes *
write_links(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
            GError **error)
{
  const PgSite site = {
      .spelling = CELLS,
      .min_width = sizes[WIDTH].least,
      .max_width = sizes[WIDTH].most,
      .min_visible_rows = sizes[VISIBLE_ROWS].least,
      .max_visible_rows = sizes[VISIBLE_ROWS].most,
      .max_hidden_rows = sizes[HIDDEN_ROWS].most,
      .append_link = append_link,
  };

  return pg_site_write(&site, collection, losses, cancellable, error);
}

const PgFormat pg_format_nexus = {
    .id = "nexus",
    .name = N_("Puyo Nexus link"),
    .extension = "txt",
    .kind = &pg_puyo_kind,
    .write = write_links,
    .recognize_link = recognize,
    .read_link = read_link,
};
