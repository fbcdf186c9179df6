#include "ui/export/writing.h"

typedef struct {
  PgExport *export;
  GFile *file;
} Writing;

static Writing *
new_writing(PgExport *export, GFile *file)
{
  Writing writing = {pg_export_ref(export), g_object_ref(file)};

  return g_memdup2(&writing, sizeof writing);
}

/* On any thread. */
static void
free_writing(gpointer data)
{
  Writing *writing = data;

  pg_export_unref(writing->export);
  g_object_unref(writing->file);
  g_free(writing);
}

guint
pg_export_count_files(const PgExport *export)
{
  return export->get_file != NULL ? export->pages->count : 1;
}

static GFile *
get_file(const Writing *writing, guint index)
{
  const PgExport *export = writing->export;

  return export->get_file != NULL ? export->get_file(export->pages, writing->file, index)
                                  : g_object_ref(writing->file);
}

static gpointer
run_finding(gconstpointer input, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const Writing *writing = input;
  GPtrArray *taken = g_ptr_array_new_with_free_func(g_object_unref);

  for (guint i = 0; i < pg_export_count_files(writing->export); i++) {
    g_autoptr(GFile) file = get_file(writing, i);

    if (!g_file_equal(file, writing->file) && g_file_query_exists(file, cancellable))
      g_ptr_array_add(taken, g_steal_pointer(&file));
  }
  return taken;
}

void
pg_export_find_taken(PgExport *export, GFile *file, PgRunner *runner, PgJobDone done,
                     gpointer user_data)
{
  static const PgJob job = {run_finding, free_writing, (GDestroyNotify)g_ptr_array_unref};

  pg_runner_start(runner, &job, new_writing(export, file), done, user_data);
}

static gpointer
run_writing(gconstpointer input, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const Writing *writing = input;

  if (!writing->export->write(writing->export->data, writing->file, progress, cancellable, error))
    return NULL;
  return get_file(writing, 0);
}

void
pg_export_write(PgExport *export, GFile *file, PgRunner *runner, PgJobDone done, gpointer user_data)
{
  static const PgJob job = {run_writing, free_writing, g_object_unref, .writes_files = TRUE};

  pg_runner_start(runner, &job, new_writing(export, file), done, user_data);
}
