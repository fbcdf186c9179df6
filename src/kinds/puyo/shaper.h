/* Edits that give a Puyo field the size and rules of a standard game. */
#pragma once

#include "kinds/puyo/puyo.h"

/* Gives a Puyo field these rules, 6 columns and `height` rows, from its bottom left corner. */
PgReshape pg_reshape_to_standard(const PgPuzzle *field, const PgPuyoRules *rules, int height);

/* Whether a Puyo field is 13 x 6 under Tsu's rules, with any size of group that pops. */
gboolean pg_field_is_tsu(const PgPuzzle *field);
/* Converts a field to Tsu. Show pg_reshape_describe_losses() before the result replaces it. */
PgPuzzle *pg_field_to_tsu(const PgPuzzle *field);
