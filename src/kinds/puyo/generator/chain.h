/* Builds a chain backwards, from its last link to its first. */
#pragma once

#include "base/random.h"
#include "kinds/puyo/generator.h"
#include "kinds/puyo/generator/field.h"

/* With two colours a link must lie wholly among the other, so a long chain has few places. */
static inline gboolean
pg_chain_is_cramped(const PgPuyoGeneratorOptions *options)
{
  return options->colors == 2 && options->chains >= 10;
}

/* Adds the wish's links to `field`, in which nothing pops and which is what the chain will leave.
 * Each link is one group of four, the first has a puyo at the top of a column, and colours that the
 * field lacks are all used if there are links enough. `width` fields are kept at each link: more
 * are slower, and fail less often. A failure leaves `field` as it was. */
gboolean pg_chain_build(PgPuyoBitboard *field, const PgPuyoGeneratorOptions *options, guint width,
                        PgRandom *random, const PgDeadline *deadline);
