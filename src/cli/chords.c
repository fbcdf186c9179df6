/* popgrid-cli chords */
#include "kinds/mines/chords/chords.h"
#include "base/words.h"
#include "cli/search.h"

#include <glib/gi18n.h>

typedef struct {
  guint zini;
  PgChordPath *path;
} Result;

static gpointer
search(const PgCase *task)
{
  PgSearchLimits rest = task->limits;
  gint64 began = g_get_monotonic_time();
  g_autoptr(PgChordPath) zini = pg_mines_zini(task->puzzle->grid, &task->limits);
  double spent = (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
  Result result = {0};

  /* No seconds at all would mean no limit. */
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

static void
print_head(const Result *result, gboolean json)
{
  GString *output = pg_cli_output();
  guint count = result->path->clicks->len;
  gboolean proved = result->path->standing == PG_PATH_PROVED;

  if (json) {
    g_string_append_printf(output, "{\"clicks\": %u, \"proved\": %s, \"zini\": %u, \"moves\": [",
                           count, proved ? "true" : "false", result->zini);
    return;
  }
  g_string_append_printf(output,
                         proved ? ngettext("%s click, proved the fewest (ZiNi: %s)",
                                           "%s clicks, proved the fewest (ZiNi: %s)", count)
                                : ngettext("%s click, not proved the fewest (ZiNi: %s)",
                                           "%s clicks, not proved the fewest (ZiNi: %s)", count),
                         pg_numeral(count).text, pg_numeral(result->zini).text);
  g_string_append_c(output, '\n');
}

static gboolean
report(const PgCase *task)
{
  static const char *const names[] = {
      [PG_CLICK_OPEN] = "open", [PG_CLICK_FLAG] = "flag", [PG_CLICK_CHORD] = "chord"};
  const Result *result = task->result;
  const PgChordPath *path = result->path;
  GString *output = pg_cli_output();

  print_head(result, task->json);
  for (guint i = 0; i < path->clicks->len && pg_cli_drain(); i++) {
    PgClick click = g_array_index(path->clicks, PgClick, i);

    g_string_append(output, task->json && i > 0 ? ", " : "");
    g_string_append_printf(output, task->json ? "[\"%s\", %d, %d]" : "%s %d,%d\n",
                           names[click.kind], click.y, click.x);
  }
  g_string_append(output, task->json ? "]}\n" : "");
  if (path->standing == PG_PATH_OUT_OF_TIME)
    pg_cli_say_gave_up(task->place, &task->limits);
  else if (path->standing == PG_PATH_TOO_WIDE)
    pg_cli_say_too_hard(task->place);
  return path->standing == PG_PATH_PROVED;
}

static PgExit
run(char **arguments)
{
  static const PgSurvey survey = {
      .command = &pg_command_chords,
      .kind = &pg_mines_kind,
      .report = report,
      .search = search,
      .free_result = free_result,
  };

  return pg_cli_survey(&survey, NULL, NULL, arguments);
}

const PgCliCommand pg_command_chords = {
    .name = "chords",
    .summary = N_("Print the fewest clicks with flags and chords for each mines board"),
    .examples = (const char *const[]){"expert.mbf", "--json --time-limit 5 boards.popgrid", NULL},
    .run = run,
};
