/* Links of Pon!通 since its version 1.0: ?field=RULE_CELLS&steps=STEPS&goal=GOAL. */
#include "formats/puyo/site.h"

#include "kinds/puyo/move-notation.h"

#include <glib/gi18n.h>
#include <string.h>

#define CELLS ".rgbyp    oh"

static const int targets[PG_SITE_N_TARGETS] = {
    PG_PUYO_TARGET_ANY, PG_PUYO_GARBAGE, PG_PUYO_TARGET_COLORED, PG_PUYO_RED,
    PG_PUYO_GREEN,      PG_PUYO_BLUE,    PG_PUYO_YELLOW,         PG_PUYO_PURPLE,
};

/* The site numbers the kinds of goal from 0 in Popgrid's order. */
G_STATIC_ASSERT(PG_PUYO_GOAL_TOTAL_COUNT - PG_PUYO_GOAL_CHAIN == 6);

static gboolean
recognize(const PgLink *link)
{
  return g_str_equal(link->host, "24ik.github.io") && g_str_has_prefix(link->rest, "/pon2/") &&
         (strchr(link->rest, '?') != NULL || strstr(link->rest, "/studio") != NULL);
}

static gboolean
refuse_rule(const char *name, GError **error)
{
  return pg_fail(error, PG_ERROR_UNSUPPORTED, 0,
                 _("This link uses the %s rule, which Popgrid does not have"), _(name));
}

static gboolean
read_field(PgSiteParts *parts, const char *text, GError **error)
{
  static const char *const other_rules[] = {N_("spinner"), N_("cross spinner"), N_("water")};

  if (text == NULL || *text == '\0')
    return TRUE;
  if (pg_site_index("0123", text[0]) < 0 || text[1] != '_')
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0,
                   _("The field in this link does not start with a known rule; links from before "
                     "Pon!通 1.0 cannot be read"));
  if (text[0] != '0')
    return refuse_rule(other_rules[text[0] - '1'], error);
  return pg_site_parts_read_cells(parts, text + 2, CELLS, error);
}

/* Moves `text` past a number and the character `ending`, which may be the final NUL. */
static gboolean
take_number(const char **text, int most, char ending, int *number)
{
  char *end;
  guint64 value = g_ascii_strtoull(*text, &end, 10);

  if (!g_ascii_isdigit(**text) || value > (guint64)most || *end != ending)
    return FALSE;
  *number = (int)value;
  *text = end + (ending != '\0');
  return TRUE;
}

/* "o0_1_0_0_0_1o" */
static gboolean
take_drop(const char **text, PgPuyoTurn *turn)
{
  char bracket = *(*text)++;

  turn->dropped = pg_site_index(CELLS, bracket);
  for (int x = 0; x < PG_PUYO_WIDTH; x++) {
    int count;
    if (!take_number(text, G_MAXINT, (char)(x + 1 < PG_PUYO_WIDTH ? '_' : bracket), &count))
      return FALSE;
    turn->counts[x] = MIN(count, G_MAXUINT8);
  }
  return TRUE;
}

/* "ry", "ry3N" or "ry34" */
static gboolean
take_pair(const char **text, PgPuyoTurn *turn)
{
  const char *step = *text;

  turn->pivot = pg_site_index(CELLS, step[0]);
  turn->second = pg_site_index(CELLS, step[1]);
  if (!pg_puyo_is_color(turn->pivot) || !pg_puyo_is_color(turn->second))
    return FALSE;

  *text += 2;
  if (!g_ascii_isdigit(step[2]))
    return TRUE;
  if (!pg_puyo_move_parse(step + 2, &turn->move))
    return FALSE;
  *text += 2;
  return TRUE;
}

static gboolean
read_steps(PgSiteParts *parts, const char *text, GError **error)
{
  while (text != NULL && *text != '\0') {
    const char *step = text;
    PgPuyoTurn turn = {0};

    if (*step == 'R' || *step == 'C')
      return refuse_rule(*step == 'R' ? N_("spinner") : N_("cross spinner"), error);
    if (!(*step == 'o' || *step == 'h' ? take_drop(&text, &turn) : take_pair(&text, &turn)))
      return pg_fail(error, PG_ERROR_INVALID, 0,
                     _("Step %u of this link, at “%.13s”, is neither a pair nor a drop"),
                     parts->turns->len + 1, step);

    for (int x = 0; x < PG_PUYO_WIDTH; x++) {
      if (turn.counts[x] > PG_PUYO_MAX_DROP)
        return pg_fail(error, PG_ERROR_LIMIT, 0,
                       _("A drop in this link is past the limit of %d pieces a column"),
                       PG_PUYO_MAX_DROP);
    }
    if (!pg_site_parts_add_turn(parts, turn, error))
      return FALSE;
  }
  return TRUE;
}

/* KIND_COLOUR_N_OP_CLEAR or _CLEAR, where CLEAR may be empty. */
static gboolean
parse_goal(const char *text, PgPuyoGoal *goal)
{
  int kind;
  int target;

  if (*text == '_') {
    text++;
    goal->kind = *text != '\0' ? PG_PUYO_GOAL_CLEAR : PG_PUYO_GOAL_NONE;
  } else if (take_number(&text, PG_PUYO_GOAL_TOTAL_COUNT - PG_PUYO_GOAL_CHAIN, '_', &kind) &&
             take_number(&text, PG_SITE_N_TARGETS - 1, '_', &target) &&
             take_number(&text, G_MAXINT, '_', &goal->n) &&
             take_number(&text, TRUE, '_', &goal->or_more)) {
    goal->kind = PG_PUYO_GOAL_CHAIN + kind;
    goal->color = targets[target];
  } else {
    return FALSE;
  }

  if (*text == '\0')
    return TRUE;
  if (!take_number(&text, PG_SITE_N_TARGETS - 1, '\0', &target))
    return FALSE;
  goal->clear = targets[target];
  return TRUE;
}

static PgPuzzle *
read_link(const PgLink *link, GError **error)
{
  enum {
    FIELD,
    STEPS,
    GOAL
  };
  static const char *const keys[] = {"field", "steps", "goal", "mode", NULL};
  const char *values[G_N_ELEMENTS(keys)] = {NULL};
  g_autofree char *query = pg_site_query(link);
  g_autoptr(PgSiteParts) parts = pg_site_parts_new();

  if (!pg_site_split_query(query, keys, values, error) ||
      !read_field(parts, values[FIELD], error) || !read_steps(parts, values[STEPS], error))
    return NULL;
  if (values[GOAL] != NULL && *values[GOAL] != '\0' && !parse_goal(values[GOAL], &parts->goal)) {
    pg_fail(error, PG_ERROR_INVALID, 0, _("“%.20s” in this link is not a known goal"),
            values[GOAL]);
    return NULL;
  }
  return pg_site_parts_finish(parts);
}

static void
append_step(GString *text, const PgPuyoTurn *turn)
{
  if (turn->dropped == PG_CELL_EMPTY) {
    g_string_append_printf(text, "%c%c", CELLS[turn->pivot], CELLS[turn->second]);
    if (turn->move.direction != PG_PUYO_UNPLACED)
      g_string_append(text, pg_puyo_move_name(turn->move).text);
    return;
  }
  for (int x = 0; x < PG_PUYO_WIDTH; x++)
    g_string_append_printf(text, "%c%d", x == 0 ? CELLS[turn->dropped] : '_', turn->counts[x]);
  g_string_append_c(text, CELLS[turn->dropped]);
}

static void
append_goal(PgSiteWriter *writer, const PgPuyoGoal *goal)
{
  int color = pg_site_find_target(targets, goal->color);
  int clear = pg_site_find_target(targets, goal->clear);

  if (color < 0 || clear < 0) {
    writer->lost[PG_SITE_LOSS_ODD_GOALS] = TRUE;
    return;
  }
  g_string_append(writer->text, "&goal=");
  if (goal->kind != PG_PUYO_GOAL_CLEAR)
    g_string_append_printf(writer->text, "%d_%d_%d_%d", (int)goal->kind - PG_PUYO_GOAL_CHAIN, color,
                           goal->n, goal->or_more != FALSE);
  g_string_append_c(writer->text, '_');
  if (goal->clear != PG_PUYO_TARGET_NONE)
    g_string_append_printf(writer->text, "%d", clear);
}

static void
append_link(PgSiteWriter *writer)
{
  const PgPuyoSetup *setup = writer->setup;

  g_string_append(writer->text, "https://24ik.github.io/pon2/stable/studio/?field=0_");
  pg_site_append_cells(writer, CELLS, 1);
  if (setup->n_turns > 0)
    g_string_append(writer->text, "&steps=");
  for (guint i = 0; i < setup->n_turns; i++)
    append_step(writer->text, &setup->turns[i]);
  if (setup->goal.kind != PG_PUYO_GOAL_NONE)
    append_goal(writer, &setup->goal);
  /* The mode comes last, because a final dot would be taken for the end of a sentence and shift
   * every cell. */
  g_string_append(writer->text, "&mode=0");
}

static GBytes *
write_links(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
            GError **error)
{
  static const PgSite site = {CELLS, PG_SITE_TSU_FIELD, .holds = PG_HOLDS_PAIRS | PG_HOLDS_GOAL,
                              append_link};

  return pg_site_write(&site, collection, losses, cancellable, error);
}

const PgFormat pg_format_pon2 = {
    .id = "pon2",
    .name = N_("Pon!通 link"),
    .extension = "txt",
    .kind = &pg_puyo_kind,
    .write = write_links,
    .recognize_link = recognize,
    .read_link = read_link,
};
