/* A repair in translated words, for the window and the command line. */
#pragma once

#include "kinds/mines/repair/repair.h"

/* Returns a sentence for each part of the goal, which says whether the repaired board meets it. */
char *pg_repair_phrase_outcome(const PgRepair *repair);
