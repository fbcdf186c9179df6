#include "kinds/mines/logic/searches.h"

#include "base/error.h"
#include "base/words.h"
#include "kinds/mines/logic/deductions.h"
#include "kinds/mines/mines.h"
#include "model/numbering.h"

#include <glib/gi18n.h>

static void
report_free(gpointer data)
{
  PgLogicReport *report = data;

  g_clear_pointer(&report->deductions, pg_timeline_unref);
  g_free(report);
}

static PgLogicReport
choose_start(const PgPuzzle *puzzle, const PgSearchLimits *limits)
{
  PgNoGuess found;
  PgPoint start;

  if (pg_mines_get_start(puzzle, &start)) {
    gboolean on_mine = pg_grid_get(puzzle->grid, start.x, start.y) == PG_MINE;

    return (PgLogicReport){PG_LOGIC_STUCK, on_mine ? PG_START_ON_MINE : PG_START_GIVEN, start};
  }
  found = pg_mines_check_no_guess(puzzle->grid, NULL, limits);
  return (PgLogicReport){found.verdict, found.has_start ? PG_START_FOUND : PG_START_NONE,
                         found.start};
}

/* An unknown verdict is final if the check reached a cap, since more time would not help. */
static gboolean
is_final(PgLogicVerdict verdict, const PgDeadline *deadline)
{
  return verdict != PG_LOGIC_UNKNOWN || !pg_deadline_has_passed(deadline);
}

/* Returns NULL only when cancelled. */
static PgLogicReport *
make_report(const PgPuzzle *puzzle, const PgSearchLimits *limits)
{
  PgDeadline deadline = pg_deadline_start(limits);
  PgLogicReport report = choose_start(puzzle, limits);

  if (g_cancellable_is_cancelled(limits->cancellable))
    return NULL;
  report.n_rows = puzzle->grid->height;
  if (report.origin == PG_START_GIVEN ||
      (report.origin == PG_START_FOUND && is_final(report.verdict, &deadline))) {
    PgProof *proof = pg_mines_prove_with_chances(puzzle->grid, report.start, limits);

    if (proof == NULL)
      return NULL;
    /* One failed start proves nothing about the starts that the search did not finish. */
    if (report.verdict != PG_LOGIC_UNKNOWN || proof->verdict == PG_LOGIC_CLEARS)
      report.verdict = proof->verdict;
    report.n_covered = proof->n_covered;
    report.level = pg_proof_get_level(proof);
    report.deductions = pg_mines_deductions_new(puzzle, proof, limits->cancellable);
    if (report.deductions == NULL)
      return NULL;
  }
  return g_memdup2(&report, sizeof report);
}

static gpointer
check(const PgSearchInput *input, gboolean *complete)
{
  PgDeadline deadline = pg_deadline_start(input->limits);
  PgLogicReport *report = make_report(input->puzzle, input->limits);

  *complete = report != NULL && is_final(report->verdict, &deadline);
  return report;
}

const PgSearch pg_logic_search = {
    .suits = pg_is_mines_board, .run = check, .free_result = report_free};

static gpointer
find_start(const PgSearchInput *input, gboolean *complete)
{
  PgDeadline deadline = pg_deadline_start(input->limits);
  PgNoGuess found = pg_mines_check_no_guess(input->puzzle->grid, NULL, input->limits);

  *complete = is_final(found.verdict, &deadline);
  return g_memdup2(&found, sizeof found);
}

const PgSearch pg_start_search = {
    .suits = pg_is_mines_board,
    .run = find_start,
    .free_result = g_free,
    .on_demand = TRUE,
};

const char *
pg_logic_phrase_verdict(const PgLogicReport *report)
{
  if (report->origin == PG_START_ON_MINE)
    return _("The start lies on a mine");
  if (report->verdict == PG_LOGIC_UNKNOWN)
    return _("May need a guess");
  if (report->origin == PG_START_NONE)
    return _("No safe cell to start from");
  return report->verdict == PG_LOGIC_CLEARS ? _("No guessing needed") : _("Needs a guess");
}

char *
pg_logic_phrase_remark(const PgLogicReport *report)
{
  int row = pg_row_number(report->start.y, report->n_rows);
  int column = pg_column_number(report->start.x);
  guint left = report->n_covered;

  if (report->origin == PG_START_ON_MINE)
    return g_strdup_printf(_("It is at row %d, column %d."), row, column);
  if (report->verdict == PG_LOGIC_UNKNOWN)
    return g_strdup(_("The check reached its limit."));
  if (report->origin == PG_START_NONE)
    return NULL;
  if (report->verdict == PG_LOGIC_CLEARS)
    return g_strdup_printf(_("From row %d, column %d, logic opens every safe cell."), row, column);
  if (report->origin == PG_START_GIVEN) {
    return g_strdup_printf(ngettext("From row %d, column %d, %s safe cell stays covered.",
                                    "From row %d, column %d, %s safe cells stay covered.", left),
                           row, column, pg_numeral(left).text);
  }
  return g_strdup_printf(
      ngettext("The best start, row %d, column %d, leaves %s safe cell covered.",
               "The best start, row %d, column %d, leaves %s safe cells covered.", left),
      row, column, pg_numeral(left).text);
}

static PgTimeline *
hand_over(const PgPuzzle *puzzle, gconstpointer deductions, GCancellable *cancellable,
          GError **error)
{
  return pg_timeline_ref(deductions);
}

static PgTimeline *
check_and_explain(const PgPuzzle *puzzle, gconstpointer data, GCancellable *cancellable,
                  GError **error)
{
  PgSearchLimits limits = pg_search_limits_default(cancellable, NULL);
  PgLogicReport *report = make_report(puzzle, &limits);
  PgTimeline *deductions;

  if (report == NULL)
    return NULL;
  deductions = g_steal_pointer(&report->deductions);
  if (deductions == NULL) {
    /* Translators: %s says why there are no deductions, as in "The start lies on a mine". */
    pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("%s. These are the fewest clicks instead."),
            pg_logic_phrase_verdict(report));
  }
  report_free(report);
  return deductions;
}

PgStepSource
pg_deduction_steps_source(const PgTimeline *deductions)
{
  PgStepSource source = {PG_STEPS_DEDUCTIONS, _("Deductions"), PG_LIFETIME_UNTIL_EDIT,
                         check_and_explain};

  if (deductions != NULL) {
    source.explain = hand_over;
    source.data = pg_timeline_ref(deductions);
    source.free_data = (GDestroyNotify)pg_timeline_unref;
  }
  return source;
}

static PgTimeline *
explain_hard(const PgPuzzle *puzzle, gconstpointer data, GCancellable *cancellable, GError **error)
{
  g_autoptr(PgTimeline) all = check_and_explain(puzzle, NULL, cancellable, error);

  return all != NULL ? pg_mines_deductions_keep_hard(all) : NULL;
}

PgStepSource
pg_hard_deduction_steps_source(const PgPuzzle *puzzle)
{
  return (PgStepSource){PG_STEPS_HARD_DEDUCTIONS, _("Hard deductions"), PG_LIFETIME_UNTIL_EDIT,
                        explain_hard};
}

PgScene *
pg_logic_guesses_scene(const PgPuzzle *puzzle, const PgSearchLimits *limits, char **summary)
{
  PgLogicReport *report = make_report(puzzle, limits);
  PgScene *scene;

  if (report == NULL)
    return NULL;
  if (report->deductions != NULL) {
    scene = pg_timeline_scene(report->deductions, 0, 1);
    *summary = g_strdup(pg_mines_deductions_get_legend(report->deductions));
  } else {
    scene = puzzle->kind->sketch(puzzle);
    *summary = g_strdup(pg_logic_phrase_verdict(report));
  }
  report_free(report);
  return scene;
}
