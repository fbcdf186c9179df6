/* Fields with a chain of a given length, and Nazo puzzles with one solution. */
#pragma once

#include "core/effort.h"
#include "puyo/puyo.h"

enum {
  PG_PUYO_WISH_MAX_PAIRS = 12
};

typedef struct {
  int chains;
  gboolean tsu; /* Otherwise classic. Pairs need it. */
  int colors;   /* Every one of them appears. */
  int pairs;    /* 0 for a field that sets off its chain by itself. */
} PgPuyoWish;

/* Fails with the reason if no puzzle can meet the wish, or it is past a limit. */
gboolean pg_puyo_wish_check(const PgPuyoWish *wish, GError **error);

/* `count` different puzzles, the same for a seed on any number of threads. Fails as
 * pg_puyo_wish_check(), with PG_ERROR_GAVE_UP, or when cancelled. */
GPtrArray *pg_puyo_generate(const PgPuyoWish *wish, guint count, guint64 seed,
                            const PgEffort *effort, GError **error);
