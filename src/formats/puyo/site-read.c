/* The half of site.h that reads links. */
#include "formats/puyo/site.h"

#include "base/words.h"

#include <glib/gi18n.h>
#include <string.h>

PgSiteDraft *
pg_site_draft_new(void)
{
  PgSiteDraft *draft = g_new0(PgSiteDraft, 1);

  draft->grid = pg_grid_new(PG_PUYO_WIDTH, PG_PUYO_TSU_HEIGHT, pg_puyo_kind.depth);
  draft->rules = PG_PUYO_TSU;
  draft->turns = g_array_new(FALSE, FALSE, sizeof(PgPuyoTurn));
  return draft;
}

void
pg_site_draft_free(PgSiteDraft *draft)
{
  pg_grid_unref(draft->grid);
  g_array_unref(draft->turns);
  g_free(draft);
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
pg_site_draft_read_cells(PgSiteDraft *draft, const char *text, PgSpelling spelling, GError **error)
{
  int width = draft->grid->width;
  int n_cells = width * draft->grid->height;

  if (strlen(text) > (gsize)n_cells)
    return pg_fail(error, PG_ERROR_INVALID, 0,
                   _("This link has more cells than fit its field of %d columns and %d rows"),
                   width, draft->grid->height);

  for (int i = n_cells - (int)strlen(text); *text != '\0'; i++, text++) {
    int cell = pg_site_index(spelling, *text);
    if (cell < 0)
      return fail_on_cell(*text, error);
    pg_grid_set(draft->grid, i % width, i / width, cell);
  }
  return TRUE;
}

gboolean
pg_site_draft_read_packed(PgSiteDraft *draft, const char *text, GError **error)
{
  g_autoptr(GString) octal = g_string_new(NULL);

  for (; *text != '\0'; text++) {
    int value = pg_site_index(PG_SITE_DIGITS, *text);
    if (value < 0 || value / 8 == 7 || value % 8 == 7)
      return fail_on_cell(*text, error);
    g_string_append_c(octal, '0' + value / 8);
    g_string_append_c(octal, '0' + value % 8);
  }
  return pg_site_draft_read_cells(draft, octal->str, "012345    6", error);
}

gboolean
pg_site_draft_add_turn(PgSiteDraft *draft, PgPuyoTurn turn, GError **error)
{
  int left = turn.move.column - (turn.move.direction == PG_PUYO_LEFT);
  int right = turn.move.column + (turn.move.direction == PG_PUYO_RIGHT);

  if (left < 0 || right >= PG_PUYO_WIDTH)
    return pg_fail(error, PG_ERROR_INVALID, 0, _("Step %u of this link is outside the field"),
                   draft->turns->len + 1);
  if (draft->turns->len == PG_PUYO_MAX_TURNS)
    return pg_fail(error, PG_ERROR_LIMIT, 0, _("This puzzle has more than the limit of %s pairs"),
                   pg_numeral(PG_PUYO_MAX_TURNS).text);
  g_array_append_val(draft->turns, turn);
  return TRUE;
}

PgPuzzle *
pg_site_draft_finish(const PgSiteDraft *draft)
{
  g_autoptr(PgPuzzle) field = pg_puyo_new(draft->grid, draft->rules);
  PgPuyoSetup setup = {draft->rules, draft->goal, draft->turns->len, (gpointer)draft->turns->data};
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
