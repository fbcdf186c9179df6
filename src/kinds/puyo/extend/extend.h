/* Makes a field's chain longer by adding puyos. The author's links stay as one unbroken run, and
 * each pops the same puyos in the same groups. The author's pieces keep their columns and their
 * order, and as few of them are raised as the search can manage. */
#pragma once

#include "kinds/puyo/extend/growth.h"

typedef struct {
  guint chains;
  PgChainEnds ends;
  guint64 seed;
} PgExtendOptions;

typedef struct {
  PgGrowth *growth; /* The longest that was found; NULL if nothing could be added. */
  guint old_chains, wanted_chains;
  gboolean can_be_fired; /* As pg_growth_can_be_fired() says of the growth. */
  gboolean finished;     /* Whether the search ended before its deadline. */
} PgExtension;

/* `field` has no pairs. One in which nothing pops is first set off, with the longest chain that a
 * few puyos on top can start. The result never has more chains than were asked for. It is the best
 * so far if the deadline passes; otherwise it depends only on `field` and `options`. */
PgExtension *pg_puyo_extend(const PgPuzzle *field, const PgExtendOptions *options,
                            const PgSearchLimits *limits);
void pg_extension_free(PgExtension *extension);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgExtension, pg_extension_free)

guint pg_extension_count_chains(const PgExtension *extension);
/* A translated sentence on why there are too few chains; NULL if there are enough. */
char *pg_extension_phrase_shortfall(const PgExtension *extension);

/* No chain can be longer on a field of this size and these rules. */
guint pg_puyo_count_most_chains(const PgPuzzle *field);
