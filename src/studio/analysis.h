/* Solves a puzzle on a worker: the answer first, then the steps.
 *
 * Most puzzles are solved by the next frame, and views that emptied themselves meanwhile would
 * flicker on every edit. So the outgoing results stay for a moment, and are withdrawn if the new
 * ones take any longer. A result that arrives for an earlier puzzle is never given out. */
#pragma once

#include "model/kind.h"

/* Signal "changed": the answer, the timeline, the explainer or the variation is different. */
#define PG_TYPE_ANALYSIS (pg_analysis_get_type())
G_DECLARE_FINAL_TYPE(PgAnalysis, pg_analysis, PG, ANALYSIS, GObject)

PgAnalysis *pg_analysis_new(void);
/* `puzzle` may be NULL. Returns FALSE, and solves nothing, if it is the same problem as before. */
gboolean pg_analysis_set_puzzle(PgAnalysis *self, const PgPuzzle *puzzle);
/* Withdraws outgoing results at once, for when they are of another board altogether. */
void pg_analysis_withdraw(PgAnalysis *self);

/* Each may be NULL. */
const PgAnswer *pg_analysis_get_answer(PgAnalysis *self);
const PgTimeline *pg_analysis_get_timeline(PgAnalysis *self);
/* Whether both are there and belong to the present puzzle. */
gboolean pg_analysis_is_complete(PgAnalysis *self);

/* Gives other steps than the kind's own. It runs on a worker, so `data` must not change. Returns
 * NULL with an error, in words for the user, if it does not suit the puzzle, or without one when
 * cancelled. */
typedef PgTimeline *(*PgExplainer)(const PgPuzzle *puzzle, gconstpointer data,
                                   GCancellable *cancellable, GError **error);

/* Has `explainer` give the steps of this puzzle and of every later one; NULL goes back to the
 * kind's own. The steps on show stay until the new ones come. Takes over `data`, which may be
 * freed on any thread; `free_data` may be NULL. */
void pg_analysis_set_explainer(PgAnalysis *self, PgExplainer explainer, gpointer data,
                               GDestroyNotify free_data);
PgExplainer pg_analysis_get_explainer(PgAnalysis *self);
/* Why the timeline is the kind's own in spite of an explainer; or NULL. */
const char *pg_analysis_get_fallback_reason(PgAnalysis *self);
/* Whether the timeline, though of the present puzzle, is about to give way to other steps. */
gboolean pg_analysis_is_switching(PgAnalysis *self);

/* A variation is other steps for the present problem only, such as one of its solutions. It takes
 * the place of any explainer, and lasts until the problem changes or another explainer is set. The
 * transport, presenter and exports play it, and the Steps page shows `title` with a way back.
 * Playback starts at step 0, and whatever is asked of it meanwhile is done when the steps come.
 * There must be a puzzle. The other arguments are as for pg_analysis_set_explainer(). */
void pg_analysis_show_variation(PgAnalysis *self, const char *title, PgExplainer explainer,
                                gpointer data, GDestroyNotify free_data);
/* Back to the kind's own steps. Does nothing without a variation. */
void pg_analysis_leave_variation(PgAnalysis *self);
/* Its title; NULL if there is none. pg_analysis_get_explainer() tells whose it is. */
const char *pg_analysis_get_variation(PgAnalysis *self);
/* There must be one. Its steps, and the place in them, stay. */
void pg_analysis_rename_variation(PgAnalysis *self, const char *title);
