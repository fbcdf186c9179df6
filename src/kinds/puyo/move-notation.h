/* Players' notation for a placed pair, such as "3N" or "34": the pivot's column, and then N, S or
 * the column of the second puyo. */
#pragma once

#include "kinds/puyo/puyo.h"

/* Returned by value, so `pg_puyo_move_name(move).text` needs no freeing. */
typedef struct {
  char text[3];
} PgPuyoMoveName;

PgPuyoMoveName pg_puyo_move_name(PgPuyoMove move);
/* Reads only two characters of `text`. */
gboolean pg_puyo_move_parse(const char *text, PgPuyoMove *move);
