#include "kinds/mines/chords/searches.h"

#include "base/words.h"
#include "kinds/mines/chords/steps.h"
#include "kinds/mines/solver.h"

#include <glib/gi18n.h>

enum {
  MAX_LIGHT_CELLS = 512 * 512,
  STEPS_SEARCH_SECONDS = 1, /* The list of steps is empty meanwhile, so the search is brief. */
};

typedef struct {
  guint plain_clicks;
  PgChordPath *zini; /* The worker sets this atomically, after `plain_clicks`. */
} Findings;

static gpointer
new_findings(void)
{
  return g_new0(Findings, 1);
}

static void
free_findings(gpointer data)
{
  Findings *findings = data;

  g_clear_pointer(&findings->zini, pg_chord_path_unref);
  g_free(findings);
}

static gboolean
is_large(const PgPuzzle *puzzle)
{
  return puzzle->grid->width * puzzle->grid->height > MAX_LIGHT_CELLS;
}

static gpointer
find_paths(const PgSearchInput *input, gboolean *complete)
{
  const PgPuzzle *puzzle = input->puzzle;
  const PgSearchLimits *limits = input->limits;
  Findings *findings = input->findings;
  PgSearchLimits without_progress = {.threads = limits->threads,
                                     .cancellable = limits->cancellable};
  PgChordPath *zini = pg_mines_zini(puzzle->grid, &without_progress);

  *complete = FALSE;
  if (zini == NULL)
    return NULL;
  findings->plain_clicks = pg_mines_count_clicks(puzzle->grid);
  g_atomic_pointer_set(&findings->zini, zini);

  PgChordPath *best = pg_mines_fewest_clicks(puzzle->grid, zini, limits);

  *complete = best != NULL && best->status != PG_PATH_OUT_OF_TIME;
  return best;
}

const PgSearch pg_chord_search = {
    .suits = pg_is_mines_board,
    .run = find_paths,
    .free_result = (GDestroyNotify)pg_chord_path_unref,
    .new_findings = new_findings,
    .free_findings = free_findings,
    .is_heavy = is_large,
    .seconds = PG_CHORD_SEARCH_SECONDS,
};

PgChordReport
pg_chord_report(PgSearchState state, gpointer search_findings, const PgChordPath *result)
{
  Findings *findings = search_findings;
  PgChordReport report = {.state = state};

  report.zini = findings != NULL ? g_atomic_pointer_get(&findings->zini) : NULL;
  if (report.zini != NULL) {
    report.plain_clicks = findings->plain_clicks;
    report.best = result != NULL ? result : report.zini;
  }
  return report;
}

gboolean
pg_chord_report_is_proved(const PgChordReport *report)
{
  return report->best != NULL && report->best->status == PG_PATH_PROVED;
}

char *
pg_chord_report_phrase(const PgChordReport *report)
{
  if (report->best == NULL) {
    return g_strdup(report->state == PG_SEARCH_RUNNING ? _("Counting with chords…")
                                                       : _("Clicks with chords"));
  }

  guint clicks = report->best->clicks->len;

  if (pg_chord_report_is_proved(report)) {
    return g_strdup_printf(ngettext("%s click with chords", "%s clicks with chords", clicks),
                           pg_numeral(clicks).text);
  }
  /* Translators: a number of clicks that is not proved to be the fewest. */
  return g_strdup_printf(_("At most %s with chords"), pg_numeral(clicks).text);
}

char *
pg_chord_report_phrase_figures(const PgChordReport *report)
{
  if (report->best == NULL)
    return NULL;

  guint64 plain = report->plain_clicks;
  guint clicks = report->best->clicks->len;
  guint64 percent = clicks > 0 ? (100 * plain + clicks / 2) / clicks : 100;

  /* Translators: ZiNi is the players' name for an estimate of the clicks with chords. */
  return g_strdup_printf(_("ZiNi %s\nEfficiency %s%%"), pg_numeral(report->zini->clicks->len).text,
                         pg_numeral((gint64)percent).text);
}

const char *
pg_chord_report_phrase_doubt(const PgChordReport *report)
{
  if (report->best == NULL || report->state == PG_SEARCH_RUNNING ||
      pg_chord_report_is_proved(report))
    return NULL;
  if (report->best->status == PG_PATH_TOO_WIDE)
    return _("The board is too wide or too regular for a proof.");
  return _("Not proved to be the fewest.");
}

static PgTimeline *
explain_path(const PgPuzzle *puzzle, gconstpointer path, GCancellable *cancellable, GError **error)
{
  return pg_mines_chord_steps_new(puzzle, path, cancellable);
}

static PgTimeline *
search_and_explain(const PgPuzzle *puzzle, gconstpointer data, GCancellable *cancellable,
                   GError **error)
{
  PgSearchLimits limits = pg_search_limits_default(cancellable, NULL);
  g_autoptr(PgChordPath) path = NULL;

  limits.seconds = STEPS_SEARCH_SECONDS;
  path = pg_mines_fewest_clicks(puzzle->grid, NULL, &limits);
  return path != NULL ? pg_mines_chord_steps_new(puzzle, path, cancellable) : NULL;
}

PgStepSource
pg_chord_steps_source(const PgChordPath *path)
{
  PgStepSource source = {PG_STEPS_CHORDS, _("Clicks with chords"), PG_LIFETIME_UNTIL_EDIT,
                         search_and_explain};

  if (path != NULL) {
    source.explain = explain_path;
    source.data = pg_chord_path_ref(path);
    source.free_data = (GDestroyNotify)pg_chord_path_unref;
  }
  return source;
}
