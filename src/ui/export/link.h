/* The link that Copy Link gives: one that opens the puzzle in a browser. */
#pragma once

#include "formats/formats.h"

/* Returns the puzzle as a collection to write. It lacks the texts, which no link holds, and any
 * stored solution, which the site would show. */
PgCollection *pg_link_collection_new(const PgPuzzle *puzzle);
/* Returns the site whose link loses least of the puzzle, or NULL if no site takes it. This is quick
 * enough to ask after each edit. */
const PgFormat *pg_link_choose_format(const PgPuzzle *puzzle);
/* Returns the site, such as "puyop.com", of a link in the format that was chosen. */
char *pg_link_name_site(GBytes *link);
