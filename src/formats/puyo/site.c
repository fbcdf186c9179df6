#include "formats/puyo/site.h"

#include "base/words.h"

#include <glib/gi18n.h>
#include <string.h>

PgSiteParts *
pg_site_parts_new(void)
{
  PgSiteParts *parts = g_new0(PgSiteParts, 1);

  parts->grid = pg_grid_new(PG_PUYO_WIDTH, PG_PUYO_TSU_HEIGHT, pg_puyo_kind.depth);
  parts->rules = PG_PUYO_TSU;
  parts->turns = g_array_new(FALSE, FALSE, sizeof(PgPuyoTurn));
  return parts;
}

void
pg_site_parts_free(PgSiteParts *parts)
{
  pg_grid_unref(parts->grid);
  g_array_unref(parts->turns);
  g_free(parts);
}

int
pg_site_index(const char *alphabet, char c)
{
  const char *found = c != '\0' && c != ' ' ? strchr(alphabet, c) : NULL;

  return found != NULL ? (int)(found - alphabet) : -1;
}

static gboolean
fail_on_cell(char c, GError **error)
{
  return pg_fail(error, PG_ERROR_INVALID, 0,
                 _("The field in this link has “%c”, which stands for no known piece"), c);
}

gboolean
pg_site_parts_read_cells(PgSiteParts *parts, const char *text, PgSpelling spelling, GError **error)
{
  int width = parts->grid->width;
  int n_cells = width * parts->grid->height;

  if (strlen(text) > (gsize)n_cells)
    return pg_fail(error, PG_ERROR_INVALID, 0,
                   _("This link has more cells than fit its field of %d columns and %d rows"),
                   width, parts->grid->height);

  for (int i = n_cells - (int)strlen(text); *text != '\0'; i++, text++) {
    int cell = pg_site_index(spelling, *text);
    if (cell < 0)
      return fail_on_cell(*text, error);
    pg_grid_set(parts->grid, i % width, i / width, cell);
  }
  return TRUE;
}

gboolean
pg_site_parts_read_packed(PgSiteParts *parts, const char *text, GError **error)
{
  g_autoptr(GString) octal = g_string_new(NULL);

  for (; *text != '\0'; text++) {
    int value = pg_site_index(PG_SITE_DIGITS, *text);
    if (value < 0 || value / 8 == 7 || value % 8 == 7)
      return fail_on_cell(*text, error);
    g_string_append_c(octal, '0' + value / 8);
    g_string_append_c(octal, '0' + value % 8);
  }
  return pg_site_parts_read_cells(parts, octal->str, "012345    6", error);
}

gboolean
pg_site_parts_add_turn(PgSiteParts *parts, PgPuyoTurn turn, GError **error)
{
  int left = turn.move.column - (turn.move.direction == PG_PUYO_LEFT);
  int right = turn.move.column + (turn.move.direction == PG_PUYO_RIGHT);

  if (left < 0 || right >= PG_PUYO_WIDTH)
    return pg_fail(error, PG_ERROR_INVALID, 0, _("Step %u of this link is outside the field"),
                   parts->turns->len + 1);
  if (parts->turns->len == PG_PUYO_MAX_TURNS)
    return pg_fail(error, PG_ERROR_LIMIT, 0, _("This puzzle has more than the limit of %s pairs"),
                   pg_numeral(PG_PUYO_MAX_TURNS).text);
  g_array_append_val(parts->turns, turn);
  return TRUE;
}

PgPuzzle *
pg_site_parts_finish(const PgSiteParts *parts)
{
  g_autoptr(PgPuzzle) field = pg_puyo_new(parts->grid, parts->rules);
  PgPuyoSetup setup = {parts->rules, parts->goal, parts->turns->len, (gpointer)parts->turns->data};
  PgPuyoGoalKind kind = setup.goal.kind;

  if (kind == PG_PUYO_GOAL_CHAIN || kind == PG_PUYO_GOAL_COLORS ||
      kind == PG_PUYO_GOAL_TOTAL_COLORS || kind == PG_PUYO_GOAL_CLEAR)
    setup.goal.color = PG_PUYO_TARGET_NONE;
  return pg_puyo_with_setup(field, &setup);
}

char *
pg_site_query(const PgLink *link)
{
  static const char *const endings[] = {"#", "&utm_", "&fbclid="};
  const char *mark = strchr(link->rest, '?');
  char *query = g_strdup(mark != NULL ? mark + 1 : "");

  for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
    char *ending = strstr(query, endings[i]);
    if (ending != NULL)
      *ending = '\0';
  }
  return query;
}

gboolean
pg_site_split_query(char *query, const char *const *keys, const char **values, GError **error)
{
  for (char *key = query, *next; *key != '\0'; key = next) {
    char *end = key + strcspn(key, "&");
    char *equals = key + strcspn(key, "=&");
    int i = 0;

    next = end + (*end != '\0');
    *end = *equals = '\0';
    if (key == end)
      continue;
    while (keys[i] != NULL && !g_str_equal(keys[i], key))
      i++;
    if (keys[i] == NULL)
      return pg_fail(error, PG_ERROR_INVALID, 0, _("This link has the unknown key “%.20s”"), key);
    if (values[i] != NULL)
      return pg_fail(error, PG_ERROR_INVALID, 0, _("This link has the key “%s” twice"), key);
    values[i] = equals < end ? equals + 1 : end;
  }
  return TRUE;
}

static const char *const sentences[PG_SITE_N_LOSSES] = {
    [PG_SITE_LOSS_SIZE] =
        N_("The site has no field of this size, so empty rows or columns are added."),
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
