/* The searches that follow a Nazo puzzle as it is drawn. */
#pragma once

#include "model/search.h"

/* Whether it is a Puyo field with pairs and a goal. It may be of any kind. */
gboolean pg_nazo_is_puzzle(const PgPuzzle *puzzle);

/* Its findings are a PgNazoSolutions. */
extern const PgSearch pg_nazo_solutions_search;
/* On demand. Its result is the GPtrArray of pg_nazo_reorder(). */
extern const PgSearch pg_nazo_reorder_search;

/* "One solution". Only a complete search is ever said to have an exact count, or none. */
char *pg_nazo_phrase_count(guint64 count, PgSearchState state);
