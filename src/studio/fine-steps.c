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
  PgStepSource source = {PG_STEPS_ALGORITHM, _("Algorithm"), PG_LIFETIME_LASTING, explain_finely};

  if (wanted != pg_analysis_has_source(analysis, PG_STEPS_ALGORITHM))
    pg_analysis_show_steps(analysis, wanted ? source : PG_ANSWER_SOURCE);
}

gboolean
pg_fine_steps_shown(PgAnalysis *analysis)
{
  const PgTimeline *timeline = pg_analysis_get_timeline(analysis);

  return timeline != NULL ? pg_trace_of(timeline) != NULL
                          : pg_analysis_has_source(analysis, PG_STEPS_ALGORITHM);
}
