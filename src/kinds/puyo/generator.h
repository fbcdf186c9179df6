/* Fields with a chain of a given length, and Nazo puzzles with one solution. */
#pragma once

#include "base/search-limits.h"
#include "kinds/puyo/puyo.h"
#include "model/generator.h"

enum {
  PG_PUYO_MAX_GENERATED_PAIRS = 12
};

typedef struct {
  int chains;
  gboolean tsu; /* Otherwise classic. Pairs need it. */
  int colors;   /* Every one of them appears. */
  int pairs;    /* 0 for a field that sets off its chain by itself. */
} PgPuyoGeneratorOptions;

/* Fails with the reason if no puzzle can meet the wish, or it is past a limit. */
gboolean pg_puyo_generator_check(const PgPuyoGeneratorOptions *options, GError **error);

/* `count` different puzzles, the same for a seed on any number of threads. Fails as
 * pg_puyo_generator_check(), with PG_ERROR_GAVE_UP, or when cancelled. */
GPtrArray *pg_puyo_generate(const PgPuyoGeneratorOptions *options, guint count, guint64 seed,
                            const PgSearchLimits *limits, GError **error);

extern const PgGenerator pg_puyo_generator;
