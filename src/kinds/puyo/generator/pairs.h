/* Turns a finished chain into a Nazo puzzle by taking pairs off its top, the last pair first. */
#pragma once

#include "base/random.h"
#include "kinds/puyo/generator.h"
#include "kinds/puyo/generator/field.h"

/* A puzzle with the wish's pairs, whose only solution rebuilds `field`; or NULL. `field` is from
 * pg_chain_build(). `from_well` takes every pair from two columns, where pairs appear. */
PgPuzzle *pg_pairs_lift(const PgPuyoBitboard *field, const PgPuyoGeneratorOptions *options,
                        gboolean from_well, PgRandom *random, const PgDeadline *deadline);
