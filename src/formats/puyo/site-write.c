/* The half of site.h that writes links. */
#include "formats/puyo/site.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *const sentences[PG_SITE_N_LOSSES] = {
    [PG_SITE_LOSS_SIZE] = N_("Fields gain empty rows or columns, to a size that the site has."),
    [PG_SITE_LOSS_RULES] = N_("Puyo rules are left out. On the site, groups of four pop, the top "
                              "row is hidden, and floating puyos fall first."),
    [PG_SITE_LOSS_DROPS] = N_("Drops of garbage and of hard puyos are left out."),
    [PG_SITE_LOSS_ODD_DROPS] = N_("Drops are left out if they are of hard puyos, deeper than five, "
                                  "or uneven by more than one."),
    [PG_SITE_LOSS_ODD_GOALS] =
        N_("Goals with a colour or a number that the site lacks are left out."),
    [PG_SITE_LOSS_CLEARS] = N_("Clearing is left out of goals that are not about a chain."),
};

static PgCell
cell_at(const PgGrid *grid, int index)
{
  return pg_grid_get(grid, index % grid->width, index / grid->width);
}

/* The first cell to write, or the end. */
static int
skip_empty(const PgGrid *grid, int unit)
{
  int index = 0;

  while (index < grid->width * grid->height && cell_at(grid, index) == PG_CELL_EMPTY)
    index++;
  return index - index % unit;
}

void
pg_site_append_cells(PgSiteWriter *writer, PgSpelling spelling, int unit)
{
  const PgGrid *grid = writer->grid;

  for (int i = skip_empty(grid, unit); i < grid->width * grid->height; i++)
    g_string_append_c(writer->text, spelling[cell_at(grid, i)]);
}

static int
packed_value(PgCell cell)
{
  return cell == PG_PUYO_GARBAGE ? 6 : cell;
}

gboolean
pg_site_append_packed(PgSiteWriter *writer)
{
  const PgGrid *grid = writer->grid;
  gsize start = writer->text->len;

  for (int i = skip_empty(grid, 2); i < grid->width * grid->height; i += 2) {
    PgCell left = cell_at(grid, i);
    PgCell right = cell_at(grid, i + 1);

    if (MAX(left, right) > PG_PUYO_GARBAGE) {
      g_string_truncate(writer->text, start);
      return FALSE;
    }
    g_string_append_c(writer->text, PG_SITE_DIGITS[8 * packed_value(left) + packed_value(right)]);
  }
  return TRUE;
}

static gboolean
check_piece(const PgSite *site, PgCell cell, guint number, GError **error)
{
  return (cell < strlen(site->spelling) && site->spelling[cell] != ' ') ||
         pg_fail(error, PG_ERROR_UNSUPPORTED, 0,
                 _("Puzzle %u has a piece that these links cannot hold: %s"), number,
                 _(pg_puyo_kind.cell_names[cell]));
}

static gboolean
check_pairs(const PgSite *site, const PgPuyoSetup *setup, guint number, GError **error)
{
  for (guint i = 0; (site->holds & PG_HOLDS_PAIRS) && i < setup->n_turns; i++) {
    if (!check_piece(site, MAX(setup->turns[i].pivot, setup->turns[i].second), number, error))
      return FALSE;
  }
  return TRUE;
}

/* The cells at the bottom left of the smallest field of the site that has room for them. */
static PgGrid *
fit_field(const PgSite *site, const PgGrid *grid, int hidden_rows, int site_hidden_rows,
          guint number, GError **error)
{
  int width = CLAMP(grid->width, site->min_width, site->max_width);
  int height = site_hidden_rows +
               CLAMP(grid->height - hidden_rows, site->min_visible_rows, site->max_visible_rows);

  if (grid->width > width || grid->height > height) {
    pg_fail(error, PG_ERROR_UNSUPPORTED, 0,
            _("Puzzle %u does not fit these links, whose field has at most %d columns and %d rows"),
            number, site->max_width, site->max_visible_rows + site_hidden_rows);
    return NULL;
  }

  g_autoptr(PgGrid) fitted = pg_grid_new(width, height, grid->depth);
  for (int y = 0; y < grid->height; y++) {
    for (int x = 0; x < grid->width; x++) {
      PgCell cell = pg_grid_get(grid, x, y);
      if (!check_piece(site, cell, number, error))
        return NULL;
      pg_grid_set(fitted, x, y + height - grid->height, cell);
    }
  }
  return g_steal_pointer(&fitted);
}

static gboolean
write_puzzle(const PgSite *site, PgSiteWriter *writer, const PgPuzzle *puzzle, guint number,
             GError **error)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);
  PgPuyoRules rules = PG_PUYO_TSU;
  rules.hidden_rows = CLAMP(setup->rules.hidden_rows, 1, site->max_hidden_rows);

  g_autoptr(PgGrid) grid =
      fit_field(site, puzzle->grid, setup->rules.hidden_rows, rules.hidden_rows, number, error);
  if (grid == NULL || !check_pairs(site, setup, number, error))
    return FALSE;

  writer->lost[PG_SITE_LOSS_SIZE] |= !pg_grid_same_size(grid, puzzle->grid);
  writer->lost[PG_SITE_LOSS_RULES] |= !pg_puyo_rules_equal(rules, setup->rules);

  writer->grid = grid;
  writer->hidden_rows = rules.hidden_rows;
  writer->setup = setup;
  site->append_link(writer);
  g_string_append_c(writer->text, '\n');
  return TRUE;
}

GBytes *
pg_site_write(const PgSite *site, const PgCollection *collection, GPtrArray *losses,
              GCancellable *cancellable, GError **error)
{
  g_autoptr(GPtrArray) fields = pg_text_pick(collection, &pg_puyo_kind, losses, error);
  g_autoptr(GString) text = g_string_new(NULL);
  PgSiteWriter writer = {.text = text};

  if (fields == NULL)
    return NULL;
  for (guint i = 0; i < fields->len; i++) {
    const PgPuzzle *field = g_ptr_array_index(fields, i);
    if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
        (field != NULL && !write_puzzle(site, &writer, field, i + 1, error)))
      return NULL;
  }

  pg_text_name_losses(collection, fields, site->holds, losses);
  for (PgSiteLoss loss = 0; loss < PG_SITE_N_LOSSES; loss++) {
    if (writer.lost[loss])
      g_ptr_array_add(losses, g_strdup(_(sentences[loss])));
  }
  return g_string_free_to_bytes(g_steal_pointer(&text));
}

int
pg_site_find_target(const int targets[PG_SITE_N_TARGETS], int target)
{
  for (int i = 0; i < PG_SITE_N_TARGETS; i++) {
    if (targets[i] == target)
      return i;
  }
  return target == PG_PUYO_TARGET_NONE ? 0 : -1;
}
