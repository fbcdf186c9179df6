/* popgrid-cli testdata */
#include "cli/cli.h"

#include "cli/choices.h"
#include "cli/job.h"
#include "cli/options.h"
#include "judge/testdata.h"

#include <glib/gi18n.h>

typedef struct {
  PgTestDataRequest request;
  PgTestData *data;
  GError *error;
} Writing;

static void
write_set(gpointer data, GCancellable *cancellable, PgProgress *progress)
{
  Writing *writing = data;

  writing->data = pg_test_data_write(&writing->request, cancellable, progress, &writing->error);
}

static PgExit
write_and_report(const PgTestDataRequest *request)
{
  Writing writing = {*request};

  pg_cli_run_job(&(PgCliJob){write_set, &writing});

  g_autoptr(PgTestData) data = writing.data;
  g_autoptr(GError) error = writing.error;
  g_autofree char *table = NULL;

  if (data == NULL) {
    pg_cli_say(request->folder, 0, "%s", error->message);
    return PG_EXIT_BAD_INPUT;
  }
  for (guint i = 0; i < data->notes->len; i++)
    pg_cli_say(NULL, 0, "%s", (char *)data->notes->pdata[i]);
  table = pg_test_data_tabulate(data);
  g_string_append(pg_cli_output(), table);
  return PG_EXIT_DONE;
}

static gboolean
make_request(const char *problem, const char *seed, PgTestDataRequest *request)
{
  guint64 number = PG_INPUTS_DEFAULT_SEED;

  request->problem = pg_cli_choose_problem(problem);
  if (request->problem == NULL)
    return FALSE;
  if (request->folder == NULL || *request->folder == '\0' || g_str_equal(request->folder, "-")) {
    pg_cli_say(NULL, 0, _("-o is needed, with the name of a folder"));
    return FALSE;
  }
  if (!pg_cli_parse_number("--seed", seed, 0, G_MAXUINT32, &number))
    return FALSE;
  request->seed = (guint32)number;
  return TRUE;
}

static PgExit
run(char **arguments)
{
  g_autofree char *problem = NULL;
  g_autofree char *folder = NULL;
  g_autofree char *seed = NULL;
  const GOptionEntry entries[] = {
      pg_cli_problem_entry(&problem),
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &folder, N_("The folder in which to make “data”"),
       N_("FOLDER")},
      {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_("The same seed gives the same tests"),
       N_("NUMBER")},
      G_OPTION_ENTRY_NULL,
  };
  g_auto(PgInputs) inputs = {0};
  g_autoptr(PgReading) reading = NULL;
  PgTestDataRequest request = {0};
  PgExit status;

  if (!pg_cli_parse(&pg_command_testdata, entries, arguments, &inputs, &status))
    return status;
  request.folder = folder;
  if (!make_request(problem, seed, &request))
    return PG_EXIT_BAD_INPUT;

  if (inputs.names != NULL) {
    reading = pg_cli_read(inputs.names[0], &inputs.options);
    if (reading == NULL)
      return PG_EXIT_BAD_INPUT;
    request.puzzles = reading->collection->puzzles;
  }
  return write_and_report(&request);
}

const PgCliCommand pg_command_testdata = {
    .name = "testdata",
    .summary = N_("Write tests for a judge’s problem; reads puzzles only if INPUT is given"),
    .examples = (const char *const[]){"--problem boj11559 -o puyo --seed 7",
                                      "--problem swea1868 -o mines boards.popgrid", NULL},
    .one_input = TRUE,
    .optional_input = TRUE,
    .run = run,
};
