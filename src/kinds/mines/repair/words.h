/* A repair in translated words, for the window and the command line. */
#pragma once

#include "kinds/mines/repair/repair.h"

/* Replaces `*text`, which may be NULL, with itself and then `sentence`. */
void pg_add_sentence(char **text, const char *sentence);

/* Returns a sentence for each part of the goal, which says whether the repaired board meets it. */
char *pg_repair_phrase_outcome(const PgRepair *repair);
