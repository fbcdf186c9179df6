/* Turns a finished chain into a Nazo puzzle by taking pairs off its top, the last pair first. */
#pragma once

#include "core/random.h"
#include "puyo/generator.h"
#include "puyo/generator/field.h"

enum {
  PG_PAIRS_MAX = 12
};

/* A puzzle with the wish's pairs, whose only solution rebuilds `field`; or NULL. `field` is from
 * pg_chain_build(). */
PgPuzzle *pg_pairs_lift(const PgPuyoBitboard *field, const PgPuyoWish *wish, PgRandom *random,
                        const PgDeadline *deadline);
