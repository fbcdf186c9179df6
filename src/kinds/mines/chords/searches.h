/* The PgSearch that keeps the fewest clicks with chords up to date while a board is drawn. */
#pragma once

#include "kinds/mines/chords/chords.h"
#include "model/search.h"
#include "model/step-source.h"

/* Every edit starts the search, so it must not keep the processor for long. */
enum {
  PG_CHORD_SEARCH_SECONDS = 5,
};

/* The result is a PgChordPath. A board of more than 512 × 512 cells is heavy. */
extern const PgSearch pg_chord_search;

/* What pg_chord_search has found so far. The paths are borrowed, and NULL until ZiNi has ended. */
typedef struct {
  PgSearchState state;
  guint plain_clicks; /* The fewest clicks without chords, or 3BV. */
  const PgChordPath *zini, *best;
} PgChordReport;

PgChordReport pg_chord_report(PgSearchState state, gpointer findings, const PgChordPath *result);
gboolean pg_chord_report_is_proved(const PgChordReport *report);

/* Returns a phrase such as "11 clicks with chords". A figure that is not proved says "at most". */
char *pg_chord_report_phrase(const PgChordReport *report);
/* Returns the ZiNi and efficiency in words, or NULL if there is no path yet. */
char *pg_chord_report_phrase_figures(const PgChordReport *report);
/* Returns a static sentence on why a search that has ended proves nothing, or NULL. */
const char *pg_chord_report_phrase_doubt(const PgChordReport *report);

#define PG_STEPS_CHORDS "chords"

/* The clicks of `path` as steps. The source holds a reference to the path. If that is NULL, the
 * source makes a short search of its own. */
PgStepSource pg_chord_steps_source(const PgChordPath *path);
