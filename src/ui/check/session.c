#include "ui/check/session.h"

#include "base/runner.h"
#include "base/signals.h"

#include <glib/gi18n.h>

struct _PgCheckSession {
  GObject parent_instance;

  PgDocument *document;
  PgRunner *runner;
  PgCheckStatus *status; /* This is reference-counted: a stopped worker may outlive the session. */
  PgCheckResult *result;
  char *error;
};

G_DEFINE_FINAL_TYPE(PgCheckSession, pg_check_session, G_TYPE_OBJECT)

static guint changed_signal, progress_signal, finished_signal;

static gpointer
run_check(gconstpointer request, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  return pg_check(request, cancellable, progress, error);
}

/* The request of a job owns what its fields point to. */
static void
free_request(gpointer data)
{
  PgCheckRequest *request = data;

  g_free((char *)request->source_path);
  g_strfreev((GStrv)request->command);
  g_ptr_array_unref((GPtrArray *)request->puzzles);
  g_atomic_rc_box_release(request->status);
  g_free(request);
}

static const PgJob check_job = {run_check, free_request, (GDestroyNotify)pg_check_result_free,
                                .writes_files = TRUE};

static void
clear(PgCheckSession *self)
{
  pg_runner_cancel(self->runner);
  g_clear_pointer(&self->status, g_atomic_rc_box_release);
  g_clear_pointer(&self->result, pg_check_result_free);
  g_clear_pointer(&self->error, g_free);
}

static void
finish(PgCheckSession *self, PgCheckResult *result, const char *error)
{
  clear(self);
  self->result = result;
  self->error = error != NULL ? g_utf8_make_valid(error, -1) : NULL;
  g_signal_emit(self, changed_signal, 0);
  g_signal_emit(self, finished_signal, 0);
}

static void
on_checked(gpointer result, const GError *error, gpointer self)
{
  finish(self, result, error != NULL ? error->message : NULL);
}

/* Takes over what `request` points to. */
static void
start(PgCheckSession *self, PgCheckRequest request)
{
  const PgCollection *collection = pg_document_get_collection(self->document);
  GPtrArray *puzzles = pg_puzzle_array_new();

  for (guint i = 0; i < collection->puzzles->len; i++)
    g_ptr_array_add(puzzles, pg_puzzle_ref(pg_collection_get(collection, i)));
  clear(self);
  self->status = g_atomic_rc_box_new0(PgCheckStatus);
  request.status = g_atomic_rc_box_acquire(self->status);
  request.puzzles = puzzles;
  pg_runner_start(self->runner, &check_job, g_memdup2(&request, sizeof request), on_checked, self);
  g_signal_emit(self, changed_signal, 0);
}

void
pg_check_session_start_file(PgCheckSession *self, const PgProblem *problem, GFile *source)
{
  char *path = g_file_get_path(source);

  if (path != NULL)
    start(self, (PgCheckRequest){problem, .source_path = path});
  else
    finish(self, NULL, _("The program must be a file on this computer."));
}

void
pg_check_session_start_command(PgCheckSession *self, const PgProblem *problem, const char *line)
{
  g_autoptr(GError) error = NULL;
  GStrv command = NULL;

  if (g_shell_parse_argv(line, NULL, &command, &error))
    start(self, (PgCheckRequest){problem, .command = (const char *const *)command});
  else if (g_error_matches(error, G_SHELL_ERROR, G_SHELL_ERROR_EMPTY_STRING))
    finish(self, NULL, _("Type the command that runs your program."));
  else
    finish(self, NULL, _("The command has an unclosed quotation, or ends in a backslash."));
}

void
pg_check_session_stop(PgCheckSession *self)
{
  clear(self);
  g_signal_emit(self, changed_signal, 0);
}

gboolean
pg_check_session_is_running(PgCheckSession *self)
{
  return pg_runner_is_running(self->runner);
}

PgCheckStatus
pg_check_session_get_status(PgCheckSession *self)
{
  return (PgCheckStatus){.stage = g_atomic_int_get(&self->status->stage),
                         .runs = g_atomic_int_get(&self->status->runs)};
}

double
pg_check_session_get_progress(PgCheckSession *self)
{
  return pg_runner_get_progress(self->runner);
}

const PgCheckResult *
pg_check_session_get_result(PgCheckSession *self)
{
  return self->result;
}

const char *
pg_check_session_get_error(PgCheckSession *self)
{
  return self->error;
}

static GPtrArray *
add_titles(const GPtrArray *cases)
{
  GPtrArray *titled = pg_puzzle_array_new();

  for (guint i = 0; i < cases->len; i++) {
    g_autofree char *title =
        cases->len == 1 ? g_strdup(_("Counterexample"))
                        : g_strdup_printf(_("Counterexample, case %u of %u"), i + 1, cases->len);

    g_ptr_array_add(titled, pg_puzzle_with_text(cases->pdata[i], PG_TEXT_TITLE, title));
  }
  return titled;
}

/* Finds the last place where the document has `cases` in a row. */
static gboolean
find_cases(PgDocument *document, const GPtrArray *cases, guint *position)
{
  const PgCollection *collection = pg_document_get_collection(document);

  for (guint end = collection->puzzles->len; end >= cases->len; end--) {
    guint first = end - cases->len;
    guint same = 0;

    while (same < cases->len &&
           pg_puzzle_equal(pg_collection_get(collection, first + same), cases->pdata[same]))
      same++;
    if (same == cases->len) {
      *position = first;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
pg_check_session_show_counterexample(PgCheckSession *self)
{
  guint position;

  if (self->result == NULL || self->result->puzzles == NULL || self->result->puzzles->len == 0 ||
      pg_document_get_length(self->document) == 0)
    return FALSE;

  g_autoptr(GPtrArray) cases = add_titles(self->result->puzzles);
  if (find_cases(self->document, cases, &position))
    pg_document_show(self->document, position);
  else
    pg_document_show_scratch(self->document, cases);
  return TRUE;
}

static void
on_progress(PgCheckSession *self)
{
  if (pg_check_session_is_running(self))
    g_signal_emit(self, progress_signal, 0);
}

PgCheckSession *
pg_check_session_new(PgDocument *document)
{
  PgCheckSession *self = g_object_new(PG_TYPE_CHECK_SESSION, NULL);

  self->document = g_object_ref(document);
  pg_listen(document, "reset", pg_check_session_stop, self);
  return self;
}

static void
pg_check_session_finalize(GObject *object)
{
  PgCheckSession *self = PG_CHECK_SESSION(object);

  clear(self);
  g_object_unref(self->runner);
  g_object_unref(self->document);
  G_OBJECT_CLASS(pg_check_session_parent_class)->finalize(object);
}

static void
pg_check_session_class_init(PgCheckSessionClass *class)
{
  G_OBJECT_CLASS(class)->finalize = pg_check_session_finalize;
  changed_signal = pg_signal_new(class, "changed");
  progress_signal = pg_signal_new(class, "progress");
  finished_signal = pg_signal_new(class, "finished");
}

static void
pg_check_session_init(PgCheckSession *self)
{
  self->runner = pg_runner_new();
  pg_listen(self->runner, "progress", on_progress, self);
}
