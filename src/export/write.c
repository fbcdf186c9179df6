/* Writes the files of a plan: either all of them, or none. */
#include "export/plan.h"

#include <string.h>

/* The number gets zeros in front, so that the names sort in order. */
static void
append_number(GString *name, guint number, guint greatest)
{
  g_string_append_printf(name, "-%0*u", g_snprintf(NULL, 0, "%u", greatest), number);
}

GFile *
pg_pictures_get_file(const PgPages *pages, GFile *file, guint index)
{
  const PgPlan *plan = (const PgPlan *)pages;
  g_autoptr(GFile) folder = g_file_get_parent(file);

  if (!plan->numbered || folder == NULL)
    return g_object_ref(file);

  guint puzzle = pg_plan_find_series(plan, index);
  const PgSeries *series = pg_plan_get_series(plan, puzzle);
  g_autofree char *given = g_file_get_basename(file);
  const char *dot = strrchr(given, '.');
  const char *extension = dot != NULL ? dot : given + strlen(given);
  g_autoptr(GString) name = g_string_new_len(given, extension - given);

  if (plan->series->len > 1 || series->timeline == NULL)
    append_number(name, plan->puzzles_before + puzzle + 1,
                  plan->puzzles_before + plan->series->len);
  if (series->timeline != NULL)
    append_number(name, series->first_step + index - series->first_panel, series->timeline->length);
  g_string_append(name, extension);
  return g_file_get_child(folder, name->str);
}

static PgSafeFile *
encode_file(const PgPlan *plan, GFile *file, guint page, PgProgress *progress,
            GCancellable *cancellable, GError **error)
{
  g_autoptr(PgSink) sink = pg_sink_new(file, cancellable, error);

  if (sink == NULL)
    return NULL;
  if (plan->format == PG_PICTURE_GIF)
    pg_encode_gif(plan, sink, progress);
  else if (plan->format == PG_PICTURE_SVG)
    pg_encode_svg(&plan->pages, page, sink, progress);
  else
    pg_encode_png(&plan->pages, page, sink, progress);
  return pg_sink_finish(sink, error) ? g_steal_pointer(&sink->file) : NULL;
}

gboolean
pg_pictures_write(const PgPages *pages, GFile *file, PgProgress *progress,
                  GCancellable *cancellable, GError **error)
{
  const PgPlan *plan = (const PgPlan *)pages;
  guint n_files = plan->numbered ? pages->count : 1;
  g_autoptr(GPtrArray) safe_files =
      g_ptr_array_new_with_free_func((GDestroyNotify)pg_safe_file_free);

  if (plan->format == PG_PICTURE_PDF)
    return pg_pages_write_pdf(pages, file, progress, cancellable, error);

  for (guint i = 0; i < n_files; i++) {
    g_autoptr(GFile) target = pg_pictures_get_file(pages, file, i);
    PgSafeFile *safe_file = encode_file(plan, target, i, progress, cancellable, error);

    if (safe_file == NULL) {
      g_autofree char *base = g_file_get_basename(target);
      g_autofree char *name = g_filename_display_name(base);

      if (plan->numbered && !g_cancellable_is_cancelled(cancellable))
        g_prefix_error(error, "%s: ", name);
      return FALSE;
    }
    g_ptr_array_add(safe_files, safe_file);
  }
  for (guint i = 0; i < n_files; i++) {
    if (!pg_safe_file_commit(safe_files->pdata[i], error))
      return FALSE;
  }
  return TRUE;
}
