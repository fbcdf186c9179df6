/* Links of ishikawapuyo and IPS: /simu/PAGE.html?FIELD_STEPS__GOAL. */
#include "formats/puyo/site.h"

#include <glib/gi18n.h>
#include <string.h>

#define DIGITS PG_SITE_DIGITS ".-"
#define CELLS "012345    6987"

enum {
  MAX_DIGIT = 63,
  /* A step's first digit is 2 * (pivot + STRIDE * second); its second is the same of column and
   * direction, or UNPLACED. A drop has the pivot DROP and, as its second, the whole rows. */
  STRIDE = 6,
  UNPLACED = 1,
  DROP = 5,
  MAX_DROP_ROWS = 4,
};

static const int targets[PG_SITE_N_TARGETS] = {
    PG_PUYO_TARGET_ANY, PG_PUYO_RED,    PG_PUYO_GREEN,   PG_PUYO_BLUE,
    PG_PUYO_YELLOW,     PG_PUYO_PURPLE, PG_PUYO_GARBAGE, PG_PUYO_TARGET_COLORED,
};

typedef struct {
  const char *codes; /* For "exactly", then for "or more". */
  PgPuyoGoalKind kind;
  gboolean clears; /* Whether the colour is what must be cleared. */
} GoalCode;

static const GoalCode goal_codes[] = {
    {"2", PG_PUYO_GOAL_CLEAR, TRUE},         {"ab", PG_PUYO_GOAL_TOTAL_COLORS, FALSE},
    {"cd", PG_PUYO_GOAL_TOTAL_COUNT, FALSE}, {"uv", PG_PUYO_GOAL_CHAIN, FALSE},
    {"wx", PG_PUYO_GOAL_CHAIN, TRUE},        {"EF", PG_PUYO_GOAL_COLORS, FALSE},
    {"GH", PG_PUYO_GOAL_COUNT, FALSE},       {"IJ", PG_PUYO_GOAL_PLACES, FALSE},
    {"QR", PG_PUYO_GOAL_CONNECT, FALSE},
};

static gboolean
recognize(const PgLink *link)
{
  return (g_str_equal(link->host, "ishikawapuyo.net") || g_str_equal(link->host, "ips.karou.jp")) &&
         g_str_has_prefix(link->rest, "/simu/") && strstr(link->rest, ".html") != NULL;
}

/* A row ends after six cells or at a dot, and is filled from the left. */
static gboolean
read_long_field(PgSiteParts *parts, const char *text, GError **error)
{
  g_autoptr(GString) cells = g_string_new(NULL);

  do {
    gsize length = strcspn(text, ".");

    g_string_append_len(cells, text, (gssize)length);
    for (gsize n = length; n == 0 || n % PG_PUYO_WIDTH != 0; n++)
      g_string_append_c(cells, '0');
    text += length;
  } while (*text++ == '.' && cells->len <= (gsize)PG_PUYO_WIDTH * PG_PUYO_TSU_HEIGHT);
  return pg_site_parts_read_cells(parts, cells->str, CELLS, error);
}

static gboolean
decode_step(int first, int second, PgPuyoTurn *turn)
{
  int low = first / 2 % STRIDE;
  int high = first / 2 / STRIDE;

  if (first < 0 || second < 0 || first % 2 != 0 || high >= PG_SITE_N_COLORS)
    return FALSE;
  if (low == DROP) {
    turn->dropped = PG_PUYO_GARBAGE;
    for (int x = 0; x < PG_PUYO_WIDTH; x++)
      turn->counts[x] = high + ((second >> (PG_PUYO_WIDTH - 1 - x)) & 1);
    return TRUE;
  }

  turn->pivot = PG_PUYO_RED + low;
  turn->second = PG_PUYO_RED + high;
  if (second == UNPLACED)
    return TRUE;
  turn->move = (PgPuyoMove){PG_PUYO_UP + second / 2 / STRIDE, second / 2 % STRIDE};
  return second % 2 == 0 && turn->move.direction <= PG_PUYO_LEFT;
}

static gboolean
read_steps(PgSiteParts *parts, const char *text, GError **error)
{
  for (; *text != '\0'; text += 2) {
    PgPuyoTurn turn = {0};

    if (!decode_step(pg_site_index(DIGITS, text[0]), pg_site_index(DIGITS, text[1]), &turn))
      return pg_fail(error, PG_ERROR_INVALID, 0,
                     _("Step %u of this link, “%.2s”, is neither a pair nor a drop"),
                     parts->turns->len + 1, text);
    if (!pg_site_parts_add_turn(parts, turn, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_goal(PgSiteParts *parts, const char *text, GError **error)
{
  if (*text == '\0')
    return TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS(goal_codes) && strlen(text) == 3; i++) {
    const GoalCode *code = &goal_codes[i];
    int or_more = pg_site_index(code->codes, text[0]);
    int target = pg_site_index("01234567", text[1]);
    int n = pg_site_index(DIGITS, text[2]);

    if (or_more >= 0 && target >= 0 && n >= 0) {
      parts->goal = (PgPuyoGoal){code->kind, code->kind != PG_PUYO_GOAL_CLEAR ? n : 0, or_more,
                                 targets[target], code->clears ? targets[target] : 0};
      return TRUE;
    }
  }
  return pg_fail(error, PG_ERROR_INVALID, 0, _("“%.20s” in this link is not a known goal"), text);
}

/* Ends a string at `separator`, and returns what followed. */
static const char *
cut(char *separator, gsize length)
{
  if (separator == NULL)
    return "";
  *separator = '\0';
  return separator + length;
}

static PgPuzzle *
read_link(const PgLink *link, GError **error)
{
  const char *page = link->rest + strlen("/simu/");

  if (page[0] != 'p' || pg_site_index("esvn", page[1]) < 0 ||
      !g_str_has_prefix(page + 2, ".html")) {
    pg_fail(error, PG_ERROR_UNSUPPORTED, 0,
            _("Popgrid reads only the pages pe, ps, pv and pn of this simulator, and has no Fever "
              "rules"));
    return NULL;
  }

  g_autoptr(PgSiteParts) parts = pg_site_parts_new();
  g_autofree char *field = pg_site_query(link);
  const char *goal = cut(g_strrstr(field, "__"), 2);
  const char *steps = cut(strchr(field, '_'), 1);
  gboolean is_long = *field == '~';

  if (!(is_long ? read_long_field(parts, field + 1, error)
                : pg_site_parts_read_packed(parts, field, error)) ||
      !read_steps(parts, steps, error) || !read_goal(parts, goal, error))
    return NULL;

  if (is_long && strchr(field, '.') == NULL && strlen(field + 1) % PG_PUYO_WIDTH != 0)
    pg_reader_note(link->reader, link->line,
                   _("The last row of this link is short and was filled from the left; some "
                     "programs mean the first row to be the short one"));
  return pg_site_parts_finish(parts);
}

static void
append_drop(PgSiteWriter *writer, const PgPuyoTurn *turn)
{
  int rows = MAX_DROP_ROWS;
  int mask = 0;

  for (int x = 0; x < PG_PUYO_WIDTH; x++)
    rows = MIN(rows, turn->counts[x]);
  for (int x = 0; x < PG_PUYO_WIDTH; x++) {
    if (turn->dropped != PG_PUYO_GARBAGE || turn->counts[x] > rows + 1) {
      writer->lost[PG_SITE_LOSS_ODD_DROPS] = TRUE;
      return;
    }
    mask = 2 * mask + turn->counts[x] - rows;
  }

  int first = 2 * (DROP + STRIDE * rows);
  g_string_append_printf(writer->text, "%c%c", DIGITS[first], DIGITS[mask]);
}

static void
append_pair(PgSiteWriter *writer, const PgPuyoTurn *turn)
{
  int first = 2 * (turn->pivot - PG_PUYO_RED + STRIDE * (turn->second - PG_PUYO_RED));
  int second = UNPLACED;

  if (turn->move.direction != PG_PUYO_UNPLACED)
    second = 2 * (turn->move.column + STRIDE * (int)(turn->move.direction - PG_PUYO_UP));
  g_string_append_printf(writer->text, "%c%c", DIGITS[first], DIGITS[second]);
}

static void
append_goal(PgSiteWriter *writer, const PgPuyoGoal *goal)
{
  gboolean clears = goal->clear != PG_PUYO_TARGET_NONE &&
                    (goal->kind == PG_PUYO_GOAL_CHAIN || goal->kind == PG_PUYO_GOAL_CLEAR);
  int target = pg_site_find_target(targets, clears ? goal->clear : goal->color);
  const GoalCode *code = goal_codes;

  if (target < 0 || goal->n > MAX_DIGIT) {
    writer->lost[PG_SITE_LOSS_ODD_GOALS] = TRUE;
    return;
  }
  writer->lost[PG_SITE_LOSS_CLEARS] |= goal->clear != PG_PUYO_TARGET_NONE && !clears;

  while (code->kind != goal->kind || code->clears != clears)
    code++;
  g_string_append_printf(writer->text, "__%c%d%c", code->codes[goal->or_more != FALSE], target,
                         DIGITS[goal->n]);
}

static void
append_link(PgSiteWriter *writer)
{
  const PgPuyoSetup *setup = writer->setup;
  gboolean has_goal = setup->goal.kind != PG_PUYO_GOAL_NONE;
  const char *page = setup->n_turns > 0 ? "ps" : "pe";

  g_string_append_printf(writer->text, "https://ishikawapuyo.net/simu/%s.html?",
                         has_goal ? "pn" : page);
  if (!pg_site_append_packed(writer)) {
    /* Programs disagree on short rows, so only whole ones are written. */
    g_string_append_c(writer->text, '~');
    pg_site_append_cells(writer, CELLS, PG_PUYO_WIDTH);
  }

  if (has_goal || setup->n_turns > 0)
    g_string_append_c(writer->text, '_');
  for (guint i = 0; i < setup->n_turns; i++) {
    if (setup->turns[i].dropped != PG_CELL_EMPTY)
      append_drop(writer, &setup->turns[i]);
    else
      append_pair(writer, &setup->turns[i]);
  }
  if (has_goal)
    append_goal(writer, &setup->goal);
}

static GBytes *
write_links(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
            GError **error)
{
  static const PgSite site = {CELLS, PG_SITE_TSU_FIELD, .holds = PG_HOLDS_PAIRS | PG_HOLDS_GOAL,
                              append_link};

  return pg_site_write(&site, collection, losses, cancellable, error);
}

const PgFormat pg_format_ishikawa = {
    .id = "ishikawa",
    .name = N_("ishikawapuyo link"),
    .extension = "txt",
    .kind = &pg_puyo_kind,
    .write = write_links,
    .recognize_link = recognize,
    .read_link = read_link,
};
