/* What a .popgrid file holds of a Puyo field besides its rows. */
#include "formats/popgrid/popgrid.h"

#include "base/words.h"
#include "formats/puyo-json.h"

#include <glib/gi18n.h>

enum {
  RULES,
  PAIRS,
  GOAL
};

/* Moves the unknown members of a nested object, if there are any, to those of the puzzle. */
static void
keep_nested(GString *unknown, const char *key, GString *members)
{
  if (members->len == 0)
    return;
  pg_json_begin_member(unknown);
  g_string_append_printf(unknown, "\"%s\": {%s}", key, members->str);
  g_string_truncate(members, 0);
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
    if (!pg_puyo_json_read_turn(entry, &turn, g_string_truncate(members, 0), error))
      return FALSE;
    turn.source = members->len > 0 ? turns->len + 1 : 0;
    g_array_append_val(turns, turn);
    any_unknown |= members->len > 0;
    pg_json_begin_member(entries);
    g_string_append_printf(entries, "{%s}", members->str);
  }
  if (any_unknown) {
    pg_json_begin_member(unknown);
    g_string_append_printf(unknown, "\"pairs\": [%s]", entries->str);
  }
  return TRUE;
}

static PgPuzzle *
read_details(const PgGrid *grid, const PgJson *details, GString *unknown, GError **error)
{
  g_autoptr(GString) members = g_string_new(NULL);
  PgPuyoSetup setup = {0};

  if (!pg_puyo_json_read_rules(details[RULES], grid->height, &setup.rules, members, error))
    return NULL;
  keep_nested(unknown, "rules", members);

  g_autoptr(PgPuzzle) field = pg_puyo_new(grid, setup.rules);
  if (details[PAIRS].start == NULL && details[GOAL].start == NULL)
    return g_steal_pointer(&field);

  g_autoptr(GArray) turns = g_array_new(FALSE, FALSE, sizeof(PgPuyoTurn));
  if (!read_turns(details[PAIRS], turns, unknown, error) ||
      (details[GOAL].start != NULL &&
       !pg_puyo_json_read_goal(details[GOAL], &setup.goal, members, error)))
    return NULL;
  keep_nested(unknown, "goal", members);

  setup.n_turns = turns->len;
  setup.turns = (gpointer)turns->data;
  return pg_puyo_with_setup(field, &setup);
}

/* Ends an object with the members of `unknown`, an object that may be absent. */
static void
close_object(GString *json, PgJson unknown)
{
  if (pg_json_length(unknown) > 0) {
    g_string_append(json, ", ");
    g_string_append_len(json, unknown.start + 1, unknown.end - unknown.start - 2);
  }
  g_string_append_c(json, '}');
}

static void
write_turns(const PgPuyoSetup *setup, PgJson unknown, GString *json)
{
  g_autofree PgJson *by_source = g_new0(PgJson, 1 + pg_json_length(unknown));
  guint n_sources = 0;

  for (PgJson entry = {0}; pg_json_next(unknown, &entry);)
    by_source[++n_sources] = entry;

  g_string_append(json, PG_POPGRID_INDENT "\"pairs\": [");
  for (guint i = 0; i < setup->n_turns; i++) {
    guint source = setup->turns[i].source;

    g_string_append_printf(json, "%s\n" PG_POPGRID_INDENT "\t{", i > 0 ? "," : "");
    pg_puyo_json_append_turn(json, &setup->turns[i]);
    close_object(json, by_source[source <= n_sources ? source : 0]);
  }
  g_string_append(json, "\n" PG_POPGRID_INDENT "]" PG_POPGRID_END);
}

static void
write_details(const PgPuzzle *puzzle, const PgJson *unknown, GString *json)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);

  if (!pg_puyo_rules_equal(setup->rules, PG_PUYO_CLASSIC) || unknown[RULES].start != NULL) {
    g_string_append(json, PG_POPGRID_INDENT "\"rules\": {");
    pg_puyo_json_append_rules(json, setup->rules);
    close_object(json, unknown[RULES]);
    g_string_append(json, PG_POPGRID_END);
  }
  if (setup->n_turns > 0)
    write_turns(setup, unknown[PAIRS], json);
  if (setup->goal.kind != PG_PUYO_GOAL_NONE) {
    g_string_append(json, PG_POPGRID_INDENT "\"goal\": {");
    pg_puyo_json_append_goal(json, &setup->goal);
    close_object(json, unknown[GOAL]);
    g_string_append(json, PG_POPGRID_END);
  }
}

const PgPopgridKind pg_popgrid_puyo = {
    .kind = &pg_puyo_kind,
    .keys = {PG_POPGRID_PUZZLE_KEYS, "rules", "pairs", "goal"},
    .read = read_details,
    .write = write_details,
};
