/* Lists the ways in which a link might be added to a growth. Only playing the chain shows which of
 * them work. */
#pragma once

#include "base/random.h"
#include "kinds/puyo/extend/growth.h"

/* Returns the joined shapes of up to `pop` puyos; of the many that a large `pop` has, a sample. */
GArray *pg_list_link_shapes(int pop, PgRandom *random);

/* The runs of `insertion` have no colours yet, and the function may paint them. `colors` has a bit
 * for each colour that is worth a try. */
typedef void (*PgInsertionFunc)(PgInsertion *insertion, guint colors, gpointer data);

/* `end` is the head or the tail. A growth without a chain has only a tail. */
void pg_list_insertions(const PgGrowth *growth, PgChainEnds end, const GArray *shapes,
                        PgRandom *random, PgInsertionFunc visit, gpointer data);
