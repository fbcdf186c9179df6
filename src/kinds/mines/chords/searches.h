/* The search for the fewest clicks with flags and chords, as it follows a board that is drawn. */
#pragma once

#include "kinds/mines/chords/chords.h"
#include "model/search.h"
#include "model/step-source.h"

/* Every edit starts the search, so it must not keep the processor for long. */
enum {
  PG_CHORD_SEARCH_SECONDS = 5,
};

/* A board of more cells than 512 × 512 is heavy. */
extern const PgSearch pg_chord_search;

/* What that search has so far. The paths are borrowed, and are NULL until ZiNi's is
 * there. */
typedef struct {
  PgSearchState state;
  guint plain_clicks; /* 3BV. */
  const PgChordPath *zini, *best;
} PgChordReport;

PgChordReport pg_chord_report(PgSearchState state, gpointer findings, const PgChordPath *result);
gboolean pg_chord_report_is_proved(const PgChordReport *report);

/* "11 clicks with chords". Only a proved figure is ever given without "at most". */
char *pg_chord_report_phrase(const PgChordReport *report);
/* "3BV 28 · ZiNi 12 · Efficiency 255%"; NULL without a path. */
char *pg_chord_report_phrase_figures(const PgChordReport *report);
/* Why a search that has ended proves nothing; or NULL. Static. */
const char *pg_chord_report_phrase_doubt(const PgChordReport *report);

#define PG_STEPS_CHORDS "chords"

/* The clicks of `path` as steps. The source holds a reference to the path. */
PgStepSource pg_chord_steps_source(const PgChordPath *path, const char *title);
