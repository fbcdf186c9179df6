/* Prepares a puzzle's notes for a slide, where they must not tell the answer too soon. */
#pragma once

#include <glib.h>

/* Returns the first few screens of `notes`, with line breaks in any long run without spaces. A
 * label would take seconds to wrap the longest notes. */
char *pg_notes_for_slide(const char *notes);

/* Returns `notes` with "…" in place of the sentences that state `headline`, such as "8 clicks". The
 * headline's number and words may stand anywhere in a sentence, since languages order them
 * differently. While the answer is unknown, `headline` is NULL and every sentence with a number is
 * left out. */
char *pg_notes_without_answer(const char *notes, const char *headline);
