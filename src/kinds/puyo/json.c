#include "kinds/puyo/json.h"

#include "base/json/fields.h"
#include "base/words.h"
#include "kinds/puyo/links.h"
#include "kinds/puyo/move-notation.h"
#include "kinds/puyo/solver.h"

#include <glib/gi18n.h>
#include <string.h>

/* The order of PgKindJson.keys. */
enum {
  RULES,
  PAIRS,
  GOAL
};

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

static gboolean
read_rules(PgJson object, int height, PgPuyoRules *rules, GString *unknown, GError **error)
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

static gboolean
read_turn(PgJson object, PgPuyoTurn *turn, GString *unknown, GError **error)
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

static gboolean
goal_has_color(PgPuyoGoalKind kind)
{
  return kind == PG_PUYO_GOAL_COUNT || kind == PG_PUYO_GOAL_PLACES ||
         kind == PG_PUYO_GOAL_CONNECT || kind == PG_PUYO_GOAL_TOTAL_COUNT;
}

/* A key that this kind of goal does not use is an error, because ignoring it changes the goal. */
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

static gboolean
read_goal(PgJson object, PgPuyoGoal *goal, GString *unknown, GError **error)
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

/* Adds a container with `items` to `unknown`, and empties `items`. */
static void
nest_unknown(GString *unknown, const char *key, PgJsonType type, GString *items)
{
  PgJsonWriter json = pg_json_resume(unknown);

  pg_json_begin(&json, key, type);
  pg_json_copy_items(&json, items->str, items->len);
  pg_json_end(&json);
  g_string_truncate(items, 0);
}

static gboolean
read_turns(PgJson list, GArray *turns, GString *unknown, GError **error)
{
  g_autoptr(GString) entries = g_string_new(NULL);
  g_autoptr(GString) members = g_string_new(NULL);
  gboolean any_unknown = FALSE;

  if (!pg_json_expect(list, PG_JSON_ARRAY, error))
    return FALSE;
  if (pg_json_length(list) > PG_PUYO_MAX_TURNS)
    return pg_fail(error, PG_ERROR_LIMIT, pg_json_line(list),
                   _("This puzzle has more than the limit of %s pairs"),
                   pg_numeral(PG_PUYO_MAX_TURNS).text);

  for (PgJson entry = {0}; pg_json_next(list, &entry);) {
    PgPuyoTurn turn;
    if (!read_turn(entry, &turn, members, error))
      return FALSE;
    turn.source = members->len > 0 ? turns->len + 1 : 0;
    g_array_append_val(turns, turn);
    any_unknown |= members->len > 0;
    nest_unknown(entries, NULL, PG_JSON_OBJECT, members);
  }
  if (any_unknown)
    nest_unknown(unknown, "pairs", PG_JSON_ARRAY, entries);
  return TRUE;
}

static PgPuzzle *
read_details(const PgGrid *grid, const PgJson *values, GString *unknown, GError **error)
{
  g_autoptr(GString) members = g_string_new(NULL);
  PgPuyoSetup setup = {0};

  if (!read_rules(values[RULES], grid->height, &setup.rules, members, error))
    return NULL;
  if (members->len > 0)
    nest_unknown(unknown, "rules", PG_JSON_OBJECT, members);

  g_autoptr(PgPuzzle) field = pg_puyo_new(grid, setup.rules);
  if (values[PAIRS].start == NULL && values[GOAL].start == NULL)
    return g_steal_pointer(&field);

  g_autoptr(GArray) turns = g_array_new(FALSE, FALSE, sizeof(PgPuyoTurn));
  if (!read_turns(values[PAIRS], turns, unknown, error) ||
      (values[GOAL].start != NULL && !read_goal(values[GOAL], &setup.goal, members, error)))
    return NULL;
  if (members->len > 0)
    nest_unknown(unknown, "goal", PG_JSON_OBJECT, members);

  setup.n_turns = turns->len;
  setup.turns = (gpointer)turns->data;
  return pg_puyo_with_setup(field, &setup);
}

/* Ends an object with the members of `unknown`, an object that may be absent. */
static void
end_object(PgJsonWriter *json, PgJson unknown)
{
  if (unknown.start != NULL)
    pg_json_copy_items(json, unknown.start + 1, unknown.end - unknown.start - 2);
  pg_json_end(json);
}

static void
write_turn(PgJsonWriter *json, const PgPuyoTurn *turn, PgJson unknown)
{
  const char *symbols = pg_puyo_kind.symbols;

  pg_json_begin(json, NULL, PG_JSON_OBJECT);
  if (turn->dropped != PG_CELL_EMPTY) {
    pg_json_begin(json, turn->dropped == PG_PUYO_HARD ? "hard" : "garbage", PG_JSON_ARRAY);
    for (int x = 0; x < PG_PUYO_WIDTH; x++)
      pg_json_write_integer(json, NULL, turn->counts[x]);
    pg_json_end(json);
  } else {
    pg_json_write_string(json, "pair", (char[]){symbols[turn->pivot], symbols[turn->second], '\0'});
    if (turn->move.direction != PG_PUYO_UNPLACED)
      pg_json_write_string(json, "move", pg_puyo_move_name(turn->move).text);
  }
  end_object(json, unknown);
}

void
pg_puyo_json_write_turns(PgJsonWriter *json, const char *key, const PgPuyoSetup *setup,
                         PgJson unknown)
{
  g_autofree PgJson *by_source = g_new0(PgJson, 1 + pg_json_length(unknown));
  guint n_sources = 0;

  for (PgJson entry = {0}; pg_json_next(unknown, &entry);)
    by_source[++n_sources] = entry;

  pg_json_begin_lines(json, key, PG_JSON_ARRAY);
  for (guint i = 0; i < setup->n_turns; i++) {
    guint source = setup->turns[i].source;

    write_turn(json, &setup->turns[i], by_source[source <= n_sources ? source : 0]);
  }
  pg_json_end(json);
}

static void
write_pairs_and_goal(PgJsonWriter *json, const PgPuyoSetup *setup, const PgJson *unknown)
{
  const PgPuyoGoal *goal = &setup->goal;

  if (setup->n_turns > 0)
    pg_puyo_json_write_turns(json, "pairs", setup, unknown[PAIRS]);
  if (goal->kind == PG_PUYO_GOAL_NONE)
    return;

  pg_json_begin(json, "goal", PG_JSON_OBJECT);
  pg_json_write_string(json, "kind", goal_kinds[goal->kind]);
  if (goal->kind != PG_PUYO_GOAL_CLEAR) {
    pg_json_write_integer(json, "n", goal->n);
    pg_json_write_string(json, "op", comparisons[goal->or_more != FALSE]);
  }
  if (goal->color != PG_PUYO_TARGET_NONE)
    pg_json_write_string(json, "color", targets[goal->color]);
  if (goal->clear != PG_PUYO_TARGET_NONE)
    pg_json_write_string(json, "clear", targets[goal->clear]);
  end_object(json, unknown[GOAL]);
}

static void
write_details(const PgPuzzle *puzzle, const PgJson *unknown, PgJsonWriter *json)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);

  if (!pg_puyo_rules_equal(setup->rules, PG_PUYO_CLASSIC) || unknown[RULES].start != NULL) {
    pg_json_begin(json, "rules", PG_JSON_OBJECT);
    pg_json_write_integer(json, "pop", setup->rules.pop);
    pg_json_write_integer(json, "hidden_rows", setup->rules.hidden_rows);
    pg_json_write_boolean(json, "fall_first", setup->rules.fall_first);
    end_object(json, unknown[RULES]);
  }
  write_pairs_and_goal(json, setup, unknown);
}

static void
report_outcome(const PgPuzzle *puzzle, PgJsonWriter *json)
{
  static const PgJson no_unknown[GOAL + 1];
  PgPuyoOutcome outcome;
  g_autoptr(PgGrid) final = NULL;

  pg_puyo_solve(puzzle, &outcome, &final, NULL);
  pg_json_write_integer(json, "chains", outcome.chains);
  pg_json_write_integer(json, "score", outcome.score);
  pg_json_write_integer(json, "garbage", outcome.garbage);
  pg_json_write_boolean(json, "all_clear", outcome.all_clear);
  pg_json_write_rows(json, "final", &pg_puyo_kind, final);
  write_pairs_and_goal(json, pg_puyo_get_setup(puzzle), no_unknown);
}

static void
report_link(const PgTimeline *links, guint step, PgJsonWriter *json)
{
  g_autoptr(PgPuyoLink) link = pg_puyo_links_get(links, step);

  pg_json_begin(json, "groups", PG_JSON_ARRAY);
  for (guint i = 0; i < link->groups->len; i++) {
    const PgPuyoGroup *group = &g_array_index(link->groups, PgPuyoGroup, i);

    pg_json_begin(json, NULL, PG_JSON_OBJECT);
    pg_json_write_string(json, "color", (char[]){pg_puyo_kind.symbols[group->color], '\0'});
    pg_json_begin(json, "cells", PG_JSON_ARRAY);
    for (guint k = 0; k < group->cells->len; k++)
      pg_json_write_point(json, NULL, g_array_index(group->cells, PgPoint, k));
    pg_json_end(json);
    pg_json_end(json);
  }
  pg_json_end(json);
  pg_json_write_integer(json, "score", link->score);
  pg_json_write_rows(json, "rows", &pg_puyo_kind, link->after);
}

const PgKindJson pg_puyo_json = {
    .keys = {"rules", "pairs", "goal"},
    .read = read_details,
    .write = write_details,
    .report_answer = report_outcome,
    .report_step = report_link,
};
