#include "studio/fine-steps.h"

#include <glib/gi18n.h>

static PgTimeline *
explain_finely(const PgPuzzle *puzzle, gconstpointer data, GCancellable *cancellable,
               GError **error)
{
  PgTrace *trace;

  if (puzzle->kind->trace == NULL) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                        _("This kind of puzzle has no algorithm to show."));
    return NULL;
  }
  trace = puzzle->kind->trace(puzzle, cancellable, error);
  return trace != NULL ? &trace->timeline : NULL;
}

void
pg_fine_steps_set(PgAnalysis *analysis, gboolean wanted)
{
  if (wanted != pg_fine_steps_wanted(analysis))
    pg_analysis_set_explainer(analysis, wanted ? explain_finely : NULL, NULL, NULL);
}

gboolean
pg_fine_steps_wanted(PgAnalysis *analysis)
{
  return pg_analysis_get_explainer(analysis) == explain_finely;
}

gboolean
pg_fine_steps_shown(PgAnalysis *analysis)
{
  const PgTimeline *timeline = pg_analysis_get_timeline(analysis);

  return timeline != NULL ? pg_trace_of(timeline) != NULL : pg_fine_steps_wanted(analysis);
}
