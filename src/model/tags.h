/* A puzzle keeps its tags as the line that a user types: `week 3, easy`. A tag that has a comma is
 * put in quotation marks, within which two marks stand for one. */
#pragma once

#include "model/puzzle.h"

/* Returns the tags of any line, without the space around them. None of them is empty. */
GStrv pg_tags_split(const char *line);
/* Returns the line that pg_tags_split() turns back into those of `tags` that are not empty. */
char *pg_tags_join(const char *const *tags);

/* Returns the line of the tags that all of `puzzles` have. There must be at least one puzzle. */
char *pg_tags_in_common(const GPtrArray *puzzles);
/* Returns `puzzle` with the tags of `added`, and without those that only `removed` has. */
PgPuzzle *pg_puzzle_retag(const PgPuzzle *puzzle, const char *removed, const char *added);
