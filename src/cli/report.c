#include "cli/report.h"

#include "cli/cli.h"
#include "formats/puyo-json.h"
#include "kinds/mines/clicks.h"
#include "kinds/mines/mines.h"
#include "kinds/mines/solver.h"
#include "kinds/puyo/links.h"
#include "kinds/puyo/solver.h"

typedef struct {
  const PgKind *kind;
  void (*append_figures)(GString *json, const PgPuzzle *puzzle);
  /* The timeline is the one that the kind explains a puzzle with. */
  void (*append_step)(GString *json, const PgTimeline *timeline, guint step);
} Reporter;

static const char *
separator(guint index)
{
  return index > 0 ? ", " : "";
}

/* No symbol of a cell needs an escape. */
static void
append_rows(GString *json, const char *key, const PgKind *kind, const PgGrid *grid)
{
  g_string_append_printf(json, ", \"%s\": [\"", key);
  for (int y = 0; y < grid->height; y++) {
    pg_kind_append_row(kind, grid, y, json);
    g_string_append(json, y + 1 < grid->height ? "\", \"" : "\"]");
  }
}

static void
append_mines_figures(GString *json, const PgPuzzle *puzzle)
{
  PgMinesFigures figures;

  pg_mines_solve(puzzle->grid, &figures, NULL);
  g_string_append_printf(json, ", \"clicks\": %u, \"openings\": %u, \"islands\": %u, \"mines\": %u",
                         figures.clicks, figures.openings, figures.islands, figures.mines);
}

static void
append_click(GString *json, const PgTimeline *clicks, guint step)
{
  PgMinesClick click = pg_mines_clicks_get(clicks, step);

  g_string_append_printf(json, "{\"row\": %d, \"column\": %d, \"revealed\": %u}", click.cell.y,
                         click.cell.x, click.revealed);
}

static void
append_setup(GString *json, const PgPuyoSetup *setup)
{
  if (setup->n_turns > 0)
    pg_puyo_json_append_turns(g_string_append(json, ", \"pairs\": "), setup);
  if (setup->goal.kind != PG_PUYO_GOAL_NONE) {
    g_string_append(json, ", \"goal\": {");
    pg_puyo_json_append_goal(json, &setup->goal);
    g_string_append_c(json, '}');
  }
}

static void
append_puyo_figures(GString *json, const PgPuzzle *puzzle)
{
  PgPuyoOutcome outcome;
  g_autoptr(PgGrid) final = NULL;

  pg_puyo_solve(puzzle, &outcome, &final, NULL);
  g_string_append_printf(
      json, ", \"chains\": %u, \"score\": %" G_GINT64_FORMAT ", \"garbage\": %" G_GINT64_FORMAT,
      outcome.chains, outcome.score, outcome.garbage);
  g_string_append_printf(json, ", \"all_clear\": %s", outcome.all_clear ? "true" : "false");
  append_rows(json, "final", puzzle->kind, final);
  append_setup(json, pg_puyo_get_setup(puzzle));
}

static void
append_group(GString *json, const PgPuyoGroup *group)
{
  g_string_append_printf(json, "{\"color\": \"%c\", \"cells\": [",
                         pg_puyo_kind.symbols[group->color]);
  for (guint i = 0; i < group->cells->len; i++) {
    PgPoint cell = g_array_index(group->cells, PgPoint, i);
    g_string_append_printf(json, "%s[%d, %d]", separator(i), cell.y, cell.x);
  }
  g_string_append(json, "]}");
}

static void
append_link(GString *json, const PgTimeline *links, guint step)
{
  g_autoptr(PgPuyoLink) link = pg_puyo_links_get(links, step);

  g_string_append(json, "{\"groups\": [");
  for (guint i = 0; i < link->groups->len; i++) {
    g_string_append(json, separator(i));
    append_group(json, &g_array_index(link->groups, PgPuyoGroup, i));
  }
  g_string_append_printf(json, "], \"score\": %" G_GINT64_FORMAT, link->score);
  append_rows(json, "rows", &pg_puyo_kind, link->after);
  g_string_append_c(json, '}');
}

static const Reporter *
find_reporter(const PgKind *kind)
{
  static const Reporter reporters[] = {
      {&pg_mines_kind, append_mines_figures, append_click},
      {&pg_puyo_kind, append_puyo_figures, append_link},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(reporters); i++) {
    if (reporters[i].kind == kind)
      return &reporters[i];
  }
  g_assert_not_reached();
}

void
pg_report_json(const PgPuzzle *puzzle, gboolean with_steps)
{
  const Reporter *reporter = find_reporter(puzzle->kind);
  GString *json = pg_cli_output();

  g_string_append_printf(json, "{\"kind\": \"%s\"", puzzle->kind->id);
  append_rows(json, "rows", puzzle->kind, puzzle->grid);
  reporter->append_figures(json, puzzle);

  if (with_steps) {
    g_autoptr(PgTimeline) timeline = puzzle->kind->explain(puzzle, NULL);
    g_string_append(json, ", \"steps\": [");
    for (guint i = 0; i < timeline->length && pg_cli_drain(); i++) {
      g_string_append(json, separator(i));
      reporter->append_step(json, timeline, i + 1);
    }
    g_string_append_c(json, ']');
  }
  g_string_append(json, "}\n");
}
