/* What `solve` prints about a puzzle. None of it changes with the locale. */
#pragma once

#include "core/kind.h"

/* What a judge asks for: the clicks or the chains. */
guint pg_report_answer(const PgPuzzle *puzzle);
/* Writes a Puyo field as it is after its chain, in the digits of Mooyo Mooyo. */
void pg_report_final_digits(const PgPuzzle *puzzle);
/* Writes one line of JSON to the output. */
void pg_report_json(const PgPuzzle *puzzle, gboolean with_steps);
