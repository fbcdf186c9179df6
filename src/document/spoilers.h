/* Keeping the answer out of notes that a class reads before it is told. */
#pragma once

#include <glib.h>

/* `notes` with "…" in place of the sentences that state `headline`, such as "8 clicks". Its number
 * and its words may stand anywhere in the sentence, since languages order them differently.
 * `headline` is NULL while the answer is unknown: any sentence with a number may then state it. */
char *pg_notes_without_answer(const char *notes, const char *headline);
