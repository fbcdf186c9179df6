/* What a chain leaves behind, and so what it is built on. Nothing pops in these fields. They leave
 * room for the wish's links, and hold the colours for which it has too few of them. */
#pragma once

#include "base/random.h"
#include "kinds/puyo/generator.h"
#include "kinds/puyo/generator/field.h"

/* A few puyos, or none. */
PgPuyoBitboard pg_leftovers_scatter(const PgPuyoGeneratorOptions *options, PgRandom *random);
/* Nearly as many as fit, piled up at the sides. */
PgPuyoBitboard pg_leftovers_pack(const PgPuyoGeneratorOptions *options, PgRandom *random);
