/* Notes as a class reads them on a slide, where they must not tell the answer too soon. */
#pragma once

#include <glib.h>

/* The first few screens of `notes`, with line breaks in any run that has no spaces. A label would
 * take seconds to wrap the longest notes. */
char *pg_notes_for_slide(const char *notes);

/* `notes` with "…" in place of the sentences that state `headline`, such as "8 clicks". Its number
 * and its words may stand anywhere in the sentence, since languages order them differently.
 * `headline` is NULL while the answer is unknown: any sentence with a number may then state it. */
char *pg_notes_without_answer(const char *notes, const char *headline);
