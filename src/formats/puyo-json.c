#include "formats/puyo-json.h"

#include "base/json/fields.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *const goal_kinds[] = {
    [PG_PUYO_GOAL_CHAIN] = "chain",
    [PG_PUYO_GOAL_COLORS] = "colors",
    [PG_PUYO_GOAL_COUNT] = "count",
    [PG_PUYO_GOAL_PLACES] = "places",
    [PG_PUYO_GOAL_CONNECT] = "connect",
    [PG_PUYO_GOAL_TOTAL_COLORS] = "total_colors",
    [PG_PUYO_GOAL_TOTAL_COUNT] = "total_count",
    [PG_PUYO_GOAL_CLEAR] = "clear",
};

static const char *const comparisons[] = {[FALSE] = "==", [TRUE] = ">="};

static const char *const targets[] = {
    [PG_PUYO_RED] = "R",          [PG_PUYO_GREEN] = "G",
    [PG_PUYO_BLUE] = "B",         [PG_PUYO_YELLOW] = "Y",
    [PG_PUYO_PURPLE] = "P",       [PG_PUYO_ORANGE] = "6",
    [PG_PUYO_TEAL] = "7",         [PG_PUYO_PINK] = "8",
    [PG_PUYO_BROWN] = "9",        [PG_PUYO_GARBAGE] = "garbage",
    [PG_PUYO_TARGET_ANY] = "any", [PG_PUYO_TARGET_COLORED] = "colored",
};

gboolean
pg_puyo_json_read_rules(PgJson object, int height, PgPuyoRules *rules, GString *unknown,
                        GError **error)
{
  enum {
    POP,
    HIDDEN_ROWS,
    FALL_FIRST
  };
  static const char *const keys[] = {"pop", "hidden_rows", "fall_first", NULL};
  PgJson values[G_N_ELEMENTS(keys)];

  *rules = PG_PUYO_CLASSIC;
  if (!pg_json_read_object(object, keys, values, unknown, error) ||
      !pg_json_read_bounded(values[POP], 1, PG_PUYO_MAX_POP, &rules->pop, error) ||
      !pg_json_read_bounded(values[HIDDEN_ROWS], 0, PG_PUYO_MAX_HIDDEN_ROWS, &rules->hidden_rows,
                            error) ||
      !pg_json_read_boolean(values[FALL_FIRST], &rules->fall_first, error))
    return FALSE;
  return rules->hidden_rows < height ||
         pg_json_fail(error, values[HIDDEN_ROWS], _("Every row of this field would be hidden"));
}

void
pg_puyo_json_append_rules(GString *json, PgPuyoRules rules)
{
  g_string_append_printf(json, "\"pop\": %d, \"hidden_rows\": %d, \"fall_first\": %s", rules.pop,
                         rules.hidden_rows, rules.fall_first ? "true" : "false");
}

static PgCell
color_of(char symbol)
{
  const char *found = memchr(pg_puyo_kind.symbols, symbol, 1 + PG_PUYO_N_COLORS);

  return found != NULL ? (PgCell)(found - pg_puyo_kind.symbols) : PG_CELL_EMPTY;
}

static gboolean
parse_pair(const char *text, PgPuyoTurn *turn)
{
  if (text == NULL || strlen(text) != 2)
    return FALSE;
  turn->pivot = color_of(text[0]);
  turn->second = color_of(text[1]);
  return pg_puyo_is_color(turn->pivot) && pg_puyo_is_color(turn->second);
}

/* Players' notation: the pivot's column, then N, S or the column of the second puyo. */
static char
move_suffix(PgPuyoMove move)
{
  if (move.direction == PG_PUYO_UP || move.direction == PG_PUYO_DOWN)
    return move.direction == PG_PUYO_UP ? 'N' : 'S';
  return (char)('1' + move.column + (move.direction == PG_PUYO_RIGHT ? 1 : -1));
}

static gboolean
is_column(char digit)
{
  return digit >= '1' && digit < '1' + PG_PUYO_WIDTH;
}

void
pg_puyo_move_append(GString *text, PgPuyoMove move)
{
  g_string_append_printf(text, "%d%c", move.column + 1, move_suffix(move));
}

gboolean
pg_puyo_move_parse(const char *text, PgPuyoMove *move)
{
  if (!is_column(text[0]) || (g_ascii_isdigit(text[1]) && !is_column(text[1])))
    return FALSE;

  move->column = text[0] - '1';
  for (move->direction = PG_PUYO_UP; move->direction <= PG_PUYO_LEFT; move->direction++) {
    if (move_suffix(*move) == text[1])
      return TRUE;
  }
  return FALSE;
}

static gboolean
read_drop(PgJson counts, PgPuyoTurn *turn, GError **error)
{
  PgJson value = {0};

  if (pg_json_type(counts) != PG_JSON_ARRAY || pg_json_length(counts) != PG_PUYO_WIDTH)
    return pg_json_fail(error, counts, _("“%s” needs a list of six numbers, one for each column"),
                        counts.name);
  for (int x = 0; pg_json_next(counts, &value); x++) {
    int count = 0;
    if (!pg_json_read_bounded(value, 0, PG_PUYO_MAX_DROP, &count, error))
      return FALSE;
    turn->counts[x] = count;
  }
  return TRUE;
}

gboolean
pg_puyo_json_read_turn(PgJson object, PgPuyoTurn *turn, GString *unknown, GError **error)
{
  enum {
    PAIR,
    GARBAGE,
    HARD,
    MOVE
  };
  static const char *const keys[] = {"pair", "garbage", "hard", "move", NULL};
  PgJson values[G_N_ELEMENTS(keys)];
  g_autofree char *pair = NULL;
  g_autofree char *move = NULL;

  *turn = (PgPuyoTurn){0};
  if (!pg_json_read_object(object, keys, values, unknown, error) ||
      !pg_json_read_text(values[PAIR], &pair, error) ||
      !pg_json_read_text(values[MOVE], &move, error))
    return FALSE;

  gboolean is_garbage = values[GARBAGE].start != NULL;
  gboolean is_hard = values[HARD].start != NULL;
  if ((values[PAIR].start != NULL) + is_garbage + is_hard != 1)
    return pg_json_fail(error, object,
                        _("An entry of “pairs” needs exactly one of “pair”, “garbage” and “hard”"));

  if (is_garbage || is_hard) {
    turn->dropped = is_hard ? PG_PUYO_HARD : PG_PUYO_GARBAGE;
    if (move != NULL)
      return pg_json_fail(error, values[MOVE], _("Only a pair can have a move"));
    return read_drop(values[is_hard ? HARD : GARBAGE], turn, error);
  }
  if (!parse_pair(pair, turn))
    return pg_json_fail(error, values[PAIR], _("%s is not two colours, such as \"RY\""),
                        pg_json_excerpt(values[PAIR]).text);
  return move == NULL || (strlen(move) == 2 && pg_puyo_move_parse(move, &turn->move)) ||
         pg_json_fail(error, values[MOVE], _("%s is not a move, such as \"3N\", \"3S\" or \"34\""),
                      pg_json_excerpt(values[MOVE]).text);
}

void
pg_puyo_json_append_turn(GString *json, const PgPuyoTurn *turn)
{
  if (turn->dropped != PG_CELL_EMPTY) {
    g_string_append(json, turn->dropped == PG_PUYO_HARD ? "\"hard\": [" : "\"garbage\": [");
    for (int x = 0; x < PG_PUYO_WIDTH; x++)
      g_string_append_printf(json, "%d%s", turn->counts[x], x + 1 < PG_PUYO_WIDTH ? ", " : "]");
    return;
  }
  g_string_append_printf(json, "\"pair\": \"%c%c\"", pg_puyo_kind.symbols[turn->pivot],
                         pg_puyo_kind.symbols[turn->second]);
  if (turn->move.direction != PG_PUYO_UNPLACED) {
    pg_puyo_move_append(g_string_append(json, ", \"move\": \""), turn->move);
    g_string_append_c(json, '"');
  }
}

void
pg_puyo_json_append_turns(GString *json, const PgPuyoSetup *setup)
{
  g_string_append_c(json, '[');
  for (guint i = 0; i < setup->n_turns; i++) {
    pg_puyo_json_append_turn(g_string_append(json, i > 0 ? ", {" : "{"), &setup->turns[i]);
    g_string_append_c(json, '}');
  }
  g_string_append_c(json, ']');
}

static gboolean
goal_has_color(PgPuyoGoalKind kind)
{
  return kind == PG_PUYO_GOAL_COUNT || kind == PG_PUYO_GOAL_PLACES ||
         kind == PG_PUYO_GOAL_CONNECT || kind == PG_PUYO_GOAL_TOTAL_COUNT;
}

/* To pass over such a key would be to read another goal than the one that was meant. */
static gboolean
check_unused(PgJson value, PgPuyoGoalKind kind, GError **error)
{
  return value.start == NULL || pg_json_fail(error, value, _("A goal of the kind “%s” has no “%s”"),
                                             goal_kinds[kind], value.name);
}

static gboolean
read_target(PgJson value, int *target, GError **error)
{
  return pg_json_read_choice(value, targets, G_N_ELEMENTS(targets), target, error);
}

gboolean
pg_puyo_json_read_goal(PgJson object, PgPuyoGoal *goal, GString *unknown, GError **error)
{
  enum {
    KIND,
    N,
    OP,
    COLOR,
    CLEAR
  };
  static const char *const keys[] = {"kind", "n", "op", "color", "clear", NULL};
  PgJson values[G_N_ELEMENTS(keys)];
  int kind = PG_PUYO_GOAL_NONE;

  if (!pg_json_read_object(object, keys, values, unknown, error) ||
      !pg_json_require(object, "kind", values[KIND], error) ||
      !pg_json_read_choice(values[KIND], goal_kinds, G_N_ELEMENTS(goal_kinds), &kind, error))
    return FALSE;

  *goal = (PgPuyoGoal){
      .kind = kind,
      .color = goal_has_color(kind) ? PG_PUYO_TARGET_ANY : PG_PUYO_TARGET_NONE,
      .clear = kind == PG_PUYO_GOAL_CLEAR ? PG_PUYO_TARGET_ANY : PG_PUYO_TARGET_NONE,
  };
  if (!(goal_has_color(kind) || check_unused(values[COLOR], kind, error)) ||
      !read_target(values[COLOR], &goal->color, error) ||
      !read_target(values[CLEAR], &goal->clear, error))
    return FALSE;
  if (kind == PG_PUYO_GOAL_CLEAR)
    return check_unused(values[N], kind, error) && check_unused(values[OP], kind, error);
  return pg_json_require(object, "n", values[N], error) &&
         pg_json_read_bounded(values[N], 0, G_MAXINT, &goal->n, error) &&
         pg_json_read_choice(values[OP], comparisons, G_N_ELEMENTS(comparisons), &goal->or_more,
                             error);
}

void
pg_puyo_json_append_goal(GString *json, const PgPuyoGoal *goal)
{
  g_string_append_printf(json, "\"kind\": \"%s\"", goal_kinds[goal->kind]);
  if (goal->kind != PG_PUYO_GOAL_CLEAR)
    g_string_append_printf(json, ", \"n\": %d, \"op\": \"%s\"", goal->n,
                           comparisons[goal->or_more != FALSE]);
  if (goal->color != PG_PUYO_TARGET_NONE)
    g_string_append_printf(json, ", \"color\": \"%s\"", targets[goal->color]);
  if (goal->clear != PG_PUYO_TARGET_NONE)
    g_string_append_printf(json, ", \"clear\": \"%s\"", targets[goal->clear]);
}
