#include "cli/report.h"

#include "base/words.h"
#include "cli/cli.h"
#include "model/kind-json.h"

static void
report_words(const PgPuzzle *puzzle, PgJsonWriter *json)
{
  pg_words_use_english();

  g_autoptr(PgAnswer) answer = puzzle->kind->solve(puzzle, NULL);

  pg_json_write_string(json, "answer", answer->headline);
  pg_json_begin(json, "figures", PG_JSON_ARRAY);
  for (guint i = 0; i < answer->n_figures; i++) {
    pg_json_begin(json, NULL, PG_JSON_OBJECT);
    pg_json_write_string(json, "name", answer->figures[i].name);
    pg_json_write_string(json, "value", answer->figures[i].value);
    pg_json_end(json);
  }
  pg_json_end(json);
}

static void
report_caption(const PgTimeline *timeline, guint step, PgJsonWriter *json)
{
  g_auto(PgCaption) caption = pg_timeline_describe(timeline, step);

  pg_json_write_string(json, "text", caption.text);
  pg_json_write_string(json, "figure", pg_caption_get_report_figure(&caption));
}

void
pg_report_json(const PgPuzzle *puzzle, gboolean with_steps)
{
  const PgKindJson *own = pg_kind_get_json(puzzle->kind);
  PgJsonWriter json = {pg_cli_output()};

  pg_json_begin(&json, NULL, PG_JSON_OBJECT);
  pg_json_write_string(&json, "kind", puzzle->kind->id);
  pg_json_write_rows(&json, "rows", puzzle->kind, puzzle->grid);
  (own->report_answer != NULL ? own->report_answer : report_words)(puzzle, &json);

  if (with_steps) {
    g_autoptr(PgTimeline) timeline = puzzle->kind->explain(puzzle, NULL);

    pg_json_begin(&json, "steps", PG_JSON_ARRAY);
    for (guint step = 1; step <= timeline->length && pg_cli_drain(); step++) {
      pg_json_begin(&json, NULL, PG_JSON_OBJECT);
      (own->report_step != NULL ? own->report_step : report_caption)(timeline, step, &json);
      pg_json_end(&json);
    }
  }
  pg_json_finish(&json);
}
