/* popgrid-cli chords */
#include "kinds/mines/chords/chords.h"
#include "base/json/writer.h"
#include "base/words.h"
#include "cli/search.h"

#include <glib/gi18n.h>

typedef struct {
  guint zini;
  PgChordPath *path;
} Result;

static gpointer
search(const PgSearchTask *task)
{
  PgSearchLimits rest = task->limits;
  gint64 began = g_get_monotonic_time();
  g_autoptr(PgChordPath) zini = pg_mines_zini(task->puzzle->grid, &task->limits);
  double spent = (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
  Result result = {0};

  /* A time limit of zero would mean no limit. */
  if (rest.seconds > 0)
    rest.seconds = MAX(rest.seconds - spent, G_MINDOUBLE);
  if (zini != NULL)
    result = (Result){zini->clicks->len, pg_mines_fewest_clicks(task->puzzle->grid, zini, &rest)};
  return g_memdup2(&result, sizeof result);
}

static void
free_result(gpointer data)
{
  Result *result = data;

  g_clear_pointer(&result->path, pg_chord_path_unref);
  g_free(result);
}

static const char *const click_names[] = {
    [PG_CLICK_OPEN] = "open", [PG_CLICK_FLAG] = "flag", [PG_CLICK_CHORD] = "chord"};

static void
print_json(const Result *result)
{
  const GArray *clicks = result->path->clicks;
  PgJsonWriter json = {pg_cli_output()};

  pg_json_begin(&json, NULL, PG_JSON_OBJECT);
  pg_json_write_integer(&json, "clicks", clicks->len);
  pg_json_write_boolean(&json, "proved", result->path->status == PG_PATH_PROVED);
  pg_json_write_integer(&json, "zini", result->zini);
  pg_json_begin(&json, "moves", PG_JSON_ARRAY);
  for (guint i = 0; i < clicks->len && pg_cli_drain(); i++) {
    PgClick click = g_array_index(clicks, PgClick, i);

    pg_json_begin(&json, NULL, PG_JSON_ARRAY);
    pg_json_write_string(&json, NULL, click_names[click.kind]);
    pg_json_write_integer(&json, NULL, click.y);
    pg_json_write_integer(&json, NULL, click.x);
    pg_json_end(&json);
  }
  pg_json_finish(&json);
}

static void
print_words(const Result *result)
{
  GString *output = pg_cli_output();
  guint count = result->path->clicks->len;
  gboolean proved = result->path->status == PG_PATH_PROVED;

  g_string_append_printf(output,
                         proved ? ngettext("%s click, proved the fewest (ZiNi: %s)",
                                           "%s clicks, proved the fewest (ZiNi: %s)", count)
                                : ngettext("%s click, not proved the fewest (ZiNi: %s)",
                                           "%s clicks, not proved the fewest (ZiNi: %s)", count),
                         pg_numeral(count).text, pg_numeral(result->zini).text);
  g_string_append_c(output, '\n');
  for (guint i = 0; i < count && pg_cli_drain(); i++) {
    PgClick click = g_array_index(result->path->clicks, PgClick, i);

    g_string_append_printf(output, "%s %d,%d\n", click_names[click.kind], click.y, click.x);
  }
}

static gboolean
report(const PgSearchTask *task)
{
  const Result *result = task->result;
  const PgChordPath *path = result->path;

  if (task->json)
    print_json(result);
  else
    print_words(result);
  if (path->status == PG_PATH_OUT_OF_TIME)
    pg_cli_say_gave_up(task->place, &task->limits);
  else if (path->status == PG_PATH_TOO_WIDE)
    pg_cli_say_too_hard(task->place);
  return path->status == PG_PATH_PROVED;
}

static PgExit
run(char **arguments)
{
  static const PgSearchCommand searcher = {
      .command = &pg_command_chords,
      .kind = &pg_mines_kind,
      .report = report,
      .search = search,
      .free_result = free_result,
  };

  return pg_cli_run_search_command(&searcher, NULL, NULL, arguments);
}

const PgCliCommand pg_command_chords = {
    .name = "chords",
    .summary = N_("Print the fewest clicks with flags and chords for each mines board"),
    .examples = (const char *const[]){"expert.mbf", "--json --time-limit 5 boards.popgrid", NULL},
    .run = run,
};
